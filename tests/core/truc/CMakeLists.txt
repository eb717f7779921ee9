estaminet_test(truc_rules Estaminet::Core)
estaminet_test(truc_solver Estaminet::Core)
estaminet_test(truc_players Estaminet::Core)
estaminet_benchmark(truc_solver Estaminet::Core)
