#pragma once

#include "ui/widgets/printout.h"

#include <QObject>
#include <QStandardPaths>

class QWidget;

namespace estaminet::app {

/// Asks where to open or save, without a nested event loop.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    explicit FileDialogs(QWidget& window) : m_window(window) {}

    void openGame();
    /// `name` is the file name to suggest, without its suffix.
    void saveGame(const QString& name, const QByteArray& text);
    void saveSheet(const QString& name, const QByteArray& svg);
    void savePicture(const QString& name, const QByteArray& png);
    void savePdf(const QString& name, const QByteArray& pdf);
    void saveCsv(const QString& name, const QByteArray& csv);
    /// Through the system's print dialog.
    void print(const QString& name, const ui::Printout& printout);

signals:
    void gameChosen(const QString& path);
    void failed(const QString& message);

private:
    void save(const QString& title, const QString& filter, const QString& fileName, const QByteArray& bytes);
    void write(const QString& path, const QByteArray& bytes);

    QString pathFor(QString fileName) const;

    QWidget& m_window;
    /// Where a file was last opened or saved.
    QString m_folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
};

} // namespace estaminet::app
