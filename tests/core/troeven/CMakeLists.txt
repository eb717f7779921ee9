estaminet_test(troeven_rules Estaminet::Core)
estaminet_test(troeven_solver Estaminet::Core)
estaminet_test(troeven_players Estaminet::Core)
estaminet_benchmark(troeven_solver Estaminet::Core)
