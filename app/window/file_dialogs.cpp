#include "app/window/file_dialogs.h"

#include "app/dialogs/opened.h"
#include "app/storage/background_writer.h"

#include <QFileDialog>

namespace estaminet::app {

void FileDialogs::openGame()
{
    auto* const dialog = new QFileDialog(&m_window, tr("Open a game"));
    dialog->setNameFilters({tr("Estaminet games (*.estaminet)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(opened(dialog), &QFileDialog::fileSelected, this, &FileDialogs::gameChosen);
}

void FileDialogs::saveGame(const QString& name, const QByteArray& text)
{
    save(tr("Save the game"), tr("Estaminet games (*.estaminet)"), name + ".estaminet", text);
}

void FileDialogs::saveSheet(const QString& name, const QByteArray& svg)
{
    save(tr("Export the score sheet"), tr("SVG pictures (*.svg)"), name + ".svg", svg);
}

void FileDialogs::save(const QString& title, const QString& filter, const QString& fileName,
                       const QByteArray& bytes)
{
    auto* const dialog = new QFileDialog(&m_window, title, {}, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(fileName).suffix());
    dialog->selectFile(fileName);
    connect(opened(dialog), &QFileDialog::fileSelected, this, [this, bytes](const QString& path) {
        if (const Failure failure = writeAtomically(path, bytes))
            emit failed(tr("%1 could not be saved: %2").arg(path, *failure));
    });
}

} // namespace estaminet::app
