#pragma once

#include <QByteArray>

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>
#endif

namespace estaminet::io {

/// Has the standard streams behave on Windows as they do elsewhere: they reach the console or pipe that
/// the program was started from, and carry UTF-8 unchanged.
inline void useStandardStreams()
{
#ifdef Q_OS_WIN
    qputenv("QT_COMMAND_LINE_PARSER_NO_GUI_MESSAGE_BOXES", "1");
    // A program with a window gets no console, and so only the streams that were redirected.
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        for (FILE* const stream : {stdout, stderr}) {
            if (_fileno(stream) < 0)
                std::freopen("CONOUT$", "w", stream);
        }
        return;
    }
    for (FILE* const stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0 && !_isatty(_fileno(stream)))
            _setmode(_fileno(stream), _O_BINARY);
    }
    static const UINT usersCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(usersCodePage); });
#endif
}

/// On Windows, closing a console ends every program that still uses it.
inline void leaveConsole()
{
#ifdef Q_OS_WIN
    FreeConsole();
#endif
}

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
