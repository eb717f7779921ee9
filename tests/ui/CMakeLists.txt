estaminet_test(art estaminet_rig Qt6::Svg)
estaminet_test(monkey estaminet_rig)
estaminet_test(table estaminet_rig)
