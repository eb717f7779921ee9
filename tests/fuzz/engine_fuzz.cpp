#include "app/cli/engine.h"

#include <QJsonDocument>

#include <cstdlib>

/// Whatever is asked, the reply is one JSON object on one line.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static estaminet::cli::Engine engine;
    const QByteArray reply = QByteArray::fromStdString(engine.answer({data, size}));
    if (reply.contains('\n') || !QJsonDocument::fromJson(reply).isObject())
        std::abort();
    return 0;
}
