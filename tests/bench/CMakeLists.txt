set(CMAKE_AUTOMOC OFF)
add_compile_options(-O2)

# Each NAME_survey.cpp measures figures for docs/, and each NAME_solver_bench.cpp is a Google Benchmark.
find_package(benchmark QUIET)
file(GLOB programs CONFIGURE_DEPENDS *_survey.cpp *_solver_bench.cpp)
foreach(source IN LISTS programs)
    cmake_path(GET source STEM program)
    if(program MATCHES _survey$ OR benchmark_FOUND)
        add_executable(${program} EXCLUDE_FROM_ALL ${source})
        target_link_libraries(${program} PRIVATE Estaminet::Core $<TARGET_NAME_IF_EXISTS:benchmark::benchmark>)
    endif()
endforeach()

# These measure whole programs and real windows, so they need a display and are no Google Benchmarks.
find_package(X11 QUIET)
if(NOT X11_Xdamage_FOUND OR NOT X11_Xtst_FOUND OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

add_executable(empty_window EXCLUDE_FROM_ALL empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
add_executable(lean_bench EXCLUDE_FROM_ALL lean_bench.cpp)
target_link_libraries(lean_bench PRIVATE Estaminet::Core Qt6::Core X11::X11 X11::Xdamage X11::Xtst)
add_executable(table_bench EXCLUDE_FROM_ALL table_bench.cpp)
target_link_libraries(table_bench PRIVATE estaminet_rig)
add_executable(review_bench EXCLUDE_FROM_ALL review_bench.cpp)
target_link_libraries(review_bench PRIVATE estaminet_rig)

set(display xvfb-run --auto-servernum "--server-args=-screen 0 1920x1200x24")
add_custom_target(bench USES_TERMINAL VERBATIM
    COMMAND ${display} $<TARGET_FILE:lean_bench> $<TARGET_FILE:empty_window> $<TARGET_FILE:estaminet>
    COMMAND ${display} $<TARGET_FILE:table_bench>)
