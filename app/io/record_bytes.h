#pragma once

// How the window and the command line both come by a record's text.

#include "core/game/record.h"

#include <QFileDevice>
#include <QStringDecoder>

namespace estaminet::io {

/// One byte past the limit is enough to refuse a file of any size.
inline QByteArray readUpToLimit(QFileDevice& file)
{
    constexpr qint64 limit = maxRecordBytes;
    return file.read((file.isSequential() ? limit : std::min(file.size(), limit)) + 1);
}

/// The bytes as they are, unless they begin with the mark of UTF-16 or UTF-32.
inline QByteArray asUtf8(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8 || std::cmp_greater(bytes.size(), maxRecordBytes))
        return bytes;
    return QString(QStringDecoder(encoding).decode(bytes)).toUtf8();
}

} // namespace estaminet::io
