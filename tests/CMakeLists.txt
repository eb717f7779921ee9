set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# estaminet_test(NAME LIBRARY...) makes a Qt Test program from NAME_test.cpp in the calling folder.
function(estaminet_test name)
    add_executable(${name}_test ${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE Qt6::Test ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1200000")
endfunction()

# estaminet_benchmark(NAME LIBRARY...) does the same for Google Benchmark and NAME_bench.cpp, if it is installed.
find_package(benchmark QUIET)
function(estaminet_benchmark name)
    if(benchmark_FOUND)
        add_executable(${name}_bench ${name}_bench.cpp)
        target_link_libraries(${name}_bench PRIVATE benchmark::benchmark ${ARGN})
    endif()
endfunction()

add_compile_definitions(ESTAMINET_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_subdirectory(support)
add_subdirectory(app)
add_subdirectory(bench)
add_subdirectory(coach)
add_subdirectory(core)
add_subdirectory(fuzz)
add_subdirectory(project)
add_subdirectory(ui)
