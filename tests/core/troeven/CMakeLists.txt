estaminet_test(troeven_rules Estaminet::Core)
