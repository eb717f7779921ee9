target_sources(estaminet_commands PRIVATE commands.cpp report.cpp)
