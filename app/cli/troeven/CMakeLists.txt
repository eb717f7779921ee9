target_sources(estaminet_commands PRIVATE requests.cpp train_command.cpp)
