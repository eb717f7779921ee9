#pragma once

#include "app/storage/stored_file.h"
#include "core/game/stored_error.h"

namespace estaminet::app {

/// A small file that all windows may change. It is locked only until a change is on the disk.
class SharedFile : public QObject {
    Q_OBJECT

public:
    SharedFile(QString path, BackgroundWriter& writer) : m_path(std::move(path)), m_writer(writer) {}

signals:
    void warned(const QString& message);

protected:
    using Parser = std::function<std::optional<StoredError>(std::string_view)>;

    /// A file that is not understood is set aside, with a warning. Returns the file, if this window may write
    /// it and means to.
    std::shared_ptr<StoredFile> load(const Parser& parse, bool toWrite);

private:
    QString m_path;
    BackgroundWriter& m_writer;
    std::weak_ptr<StoredFile> m_file;
};

/// `Content` has `parse` and `text`.
template <class Content>
class SharedFileOf : public SharedFile {
public:
    using SharedFile::SharedFile;

    Content read()
    {
        Content content;
        load(into(content), false);
        return content;
    }

    void change(const std::function<void(Content&)>& edit)
    {
        Content content;
        if (const std::shared_ptr<StoredFile> file = load(into(content), true)) {
            const std::string before = content.text();
            edit(content);
            if (const std::string after = content.text(); after != before)
                file->write(QByteArray::fromStdString(after));
        }
    }

private:
    static Parser into(Content& content)
    {
        return [&content](std::string_view text) -> std::optional<StoredError> {
            auto parsed = Content::parse(text);
            if (!parsed)
                return parsed.error();
            content = std::move(*parsed);
            return std::nullopt;
        };
    }
};

} // namespace estaminet::app
