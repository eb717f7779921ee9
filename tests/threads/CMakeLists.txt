# The tests that ./run threads builds. The sanitizer cannot see the locks inside the system's Qt, nor follow its
# way to start a process, so they have no window and no child process.
add_custom_target(threaded_tests)

# threaded_test(PROGRAM [FUNCTION...])
function(threaded_test program)
    add_dependencies(threaded_tests ${program})
    add_test(NAME threads_of_${program} COMMAND ${program} ${ARGN})
    set_tests_properties(threads_of_${program} PROPERTIES LABELS threads
        ENVIRONMENT TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/suppressions.txt)
endfunction()

threaded_test(arena_test theSeedFixesTheResultAndTheThreadsDoNot progressIsToldAndMovesAreTimed
    anIllegalActionEndsTheMatch aLearnerRemembersNoMoreGamesThanAllowed)
threaded_test(coach_test threadsChangeNoVerdictAndAStopEndsTheJudging)

add_executable(job_threads ../ui/background_job_test.cpp ../../ui/adapters/background_job.cpp posted_calls.cpp)
add_executable(writer_threads ../app/background_writer_test.cpp ../../app/storage/background_writer.cpp posted_calls.cpp)
foreach(program job_threads writer_threads)
    target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${program} PRIVATE Qt6::Test)
    target_link_options(${program} PRIVATE
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
    threaded_test(${program})
endforeach()
