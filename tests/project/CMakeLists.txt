add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_test(NAME layers_catch_faults COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_catch_faults.cmake)
add_test(NAME translations COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
    -P ${CMAKE_CURRENT_SOURCE_DIR}/translations.cmake)

set(CMAKE_AUTOMOC OFF)
add_subdirectory(${PROJECT_SOURCE_DIR}/docs/example example EXCLUDE_FROM_ALL) # For clang-tidy.
if(NOT ESTAMINET_SANITIZE) # A sanitized library links only into sanitized programs.
    set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
    add_test(NAME core_installs COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix}
        --component Development)
    add_test(NAME example_links_to_it COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${PROJECT_SOURCE_DIR}/docs/example ${CMAKE_CURRENT_BINARY_DIR}/outside
        --build-generator ${CMAKE_GENERATOR}
        --build-options -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
        --test-command own_player)
    set_tests_properties(core_installs PROPERTIES FIXTURES_SETUP installed)
    set_tests_properties(example_links_to_it PROPERTIES FIXTURES_REQUIRED installed PASS_REGULAR_EXPRESSION " 0( to go|\\.)")
endif()
