estaminet_test(contract Estaminet::Core)
estaminet_test(record Estaminet::Core)
