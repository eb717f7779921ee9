#pragma once

#include "tests/support/platform.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace estaminet::testing {

/// While it lives no file can grow, as on a full disk. It needs Unix.
class FullDisk {
public:
#ifdef Q_OS_UNIX
    FullDisk()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit little{16, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &little);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
#else
    FullDisk() { throw std::logic_error("a disk cannot be filled here"); }
#endif
};

} // namespace estaminet::testing
