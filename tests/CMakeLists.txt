set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_compile_definitions(ESTAMINET_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
# A test runs for less time than it would take to optimise.
if(NOT MSVC)
    add_compile_options(-O0)
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
        add_compile_options(-Wno-conversion) # Its QTRY macros raise this warning.
    endif()
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp duel/ui/*.cpp)
add_library(estaminet_rig STATIC ${support})
set_target_properties(estaminet_rig PROPERTIES UNITY_BUILD ${ESTAMINET_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(estaminet_rig PUBLIC Estaminet::App Qt6::Test)

# Every test reads Qt's and the standard library's headers from one precompiled file.
add_library(estaminet_test_headers STATIC project/test_headers.cpp)
target_link_libraries(estaminet_test_headers PUBLIC Qt6::Test Qt6::Widgets Qt6::Svg)
target_precompile_headers(estaminet_test_headers PRIVATE ${ESTAMINET_COMMON_HEADERS}
    <QMainWindow> <QProcess> <QSignalSpy> <QTemporaryDir> <QTest>)
target_precompile_headers(estaminet_rig REUSE_FROM estaminet_test_headers)

set(environment QT_QPA_PLATFORM=offscreen LANGUAGE=en SDL_AUDIODRIVER=dummy QTEST_FUNCTION_TIMEOUT=1200000
    "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks_in_qt.txt'")

# Each NAME_test.cpp is a Qt Test program, linked to the layer that its folder mirrors.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} app/*_test.cpp core/*_test.cpp
    ui/*_test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM program)
    string(REGEX REPLACE _test$ "" name ${program})
    set(layer estaminet_rig)
    if(source MATCHES ^core/)
        set(layer Estaminet::Core)
    elseif(source MATCHES ^app/cli/)
        set(layer estaminet_commands)
    endif()
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE estaminet_test_headers ${layer})
    target_precompile_headers(${program} REUSE_FROM estaminet_test_headers)
    if(WIN32) # Qt is static there, and has only the plugins that are linked.
        qt_import_plugins(${program} INCLUDE Qt6::QOffscreenIntegrationPlugin)
    endif()
    add_test(NAME ${name} COMMAND ${program})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT "${environment}")
endforeach()

add_dependencies(program_test estaminet estaminet-cli)
target_compile_definitions(program_test PRIVATE
    ESTAMINET_PROGRAM="$<TARGET_FILE:estaminet>" ESTAMINET_CLI="$<TARGET_FILE:estaminet-cli>")

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(project)
if(ESTAMINET_SANITIZE_THREADS)
    add_subdirectory(threads)
endif()
