#include "app/cli/truc/book_file.h"

#include "app/cli/common/options.h"

#include <QFile>
#include <QSaveFile>

namespace estaminet::cli {
namespace {

constexpr qint64 mostBytes = 64 << 20;

} // namespace

std::string readBookFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw UsageError("cannot read " + path.toStdString() + ": " + file.errorString().toStdString());
    const std::string bytes = file.read(mostBytes).toStdString();
    const auto book = truc::solver::Book::read(bytes);
    if (!book)
        throw UsageError(path.toStdString() + " is not a Le Truc book of this version");
    return book->bytes();
}

void writeBookFile(const QString& path, const std::string& bytes)
{
    QSaveFile file(path);
    // Without the flush, commit() would put a book in place whose last bytes could not be written.
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush() || !file.commit())
        throw UsageError("cannot write " + path.toStdString() + ": " + file.errorString().toStdString());
}

} // namespace estaminet::cli
