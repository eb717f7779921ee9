add_subdirectory(troeven)
add_subdirectory(truc)
