estaminet_test(coach estaminet_commands)
estaminet_test(coach_window estaminet_rig)

# Measures the figures in docs/coach.md.
add_executable(coach_survey EXCLUDE_FROM_ALL coach_survey.cpp)
target_link_libraries(coach_survey PRIVATE Estaminet::Core)
