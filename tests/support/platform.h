#pragma once

#include <QTest>

/// Skips a test that needs what only Unix has.
#ifdef Q_OS_UNIX
#define NEEDS_UNIX_FOR(what) static_cast<void>(0)
#else
#define NEEDS_UNIX_FOR(what) QSKIP("Needs Unix for " what)
#endif
