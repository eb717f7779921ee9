#pragma once

#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace estaminet::io {

/// Has the program fail, however it ends, if any of its standard output could not be written.
inline void failOnLostOutput()
{
    static_cast<void>(std::atexit([] {
        if (std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
            return;
        std::cerr << "estaminet: the output could not be written\n";
        std::_Exit(EXIT_FAILURE);
    }));
}

} // namespace estaminet::io
