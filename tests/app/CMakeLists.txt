estaminet_test(arena estaminet_commands)
estaminet_test(engine estaminet_commands)
estaminet_test(history estaminet_rig)
estaminet_test(program estaminet_rig)
estaminet_test(storage estaminet_rig)
estaminet_test(truc_commands estaminet_commands)
estaminet_test(window estaminet_rig)

add_dependencies(program_test estaminet estaminet-cli)
target_compile_definitions(program_test PRIVATE
    ESTAMINET_PROGRAM="$<TARGET_FILE:estaminet>" ESTAMINET_CLI="$<TARGET_FILE:estaminet-cli>")
