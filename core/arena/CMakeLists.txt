target_sources(estaminet_core PRIVATE estimate.cpp troeven_field.cpp truc_field.cpp)
