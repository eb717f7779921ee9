add_library(estaminet_rig STATIC rig.cpp)
target_link_libraries(estaminet_rig PUBLIC Estaminet::App Qt6::Test)
