add_subdirectory(game)
add_subdirectory(troeven)
add_subdirectory(truc)
