target_sources(estaminet_commands PRIVATE book_file.cpp check_command.cpp commands.cpp requests.cpp solve_command.cpp)
