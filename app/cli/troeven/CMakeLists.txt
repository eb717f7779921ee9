target_sources(estaminet_commands PRIVATE requests.cpp)
