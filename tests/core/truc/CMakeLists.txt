estaminet_test(truc_rules Estaminet::Core)
