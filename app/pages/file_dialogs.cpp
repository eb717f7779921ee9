#include "app/pages/file_dialogs.h"

#include "app/pages/dialogs.h"
#include "app/storage/background_writer.h"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>

namespace estaminet::app {

void FileDialogs::openGame()
{
    auto* const dialog = new QFileDialog(&m_window, tr("Open a game"), pathFor({}));
    dialog->setNameFilters({tr("Estaminet games (*.estaminet)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(opened(dialog), &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_folder = QFileInfo(path).path();
        emit gameChosen(path);
    });
}

void FileDialogs::saveGame(const QString& name, const QByteArray& text)
{
    save(tr("Save the game"), tr("Estaminet games (*.estaminet)"), name + ".estaminet", text);
}

void FileDialogs::saveSheet(const QString& name, const QByteArray& svg)
{
    save(tr("Export the score sheet"), tr("SVG pictures (*.svg)"), name + ".svg", svg);
}

void FileDialogs::savePicture(const QString& name, const QByteArray& png)
{
    save(tr("Save the picture"), tr("PNG pictures (*.png)"), name + ".png", png);
}

void FileDialogs::savePdf(const QString& name, const QByteArray& pdf)
{
    save(tr("Save as PDF"), tr("PDF documents (*.pdf)"), name + ".pdf", pdf);
}

void FileDialogs::saveCsv(const QString& name, const QByteArray& csv)
{
    save(tr("Save for a spreadsheet"), tr("CSV files (*.csv)"), name + ".csv", csv);
}

void FileDialogs::print(const QString& name, const ui::Printout& printout)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setCreator("Estaminet");
    printer->setDocName(name);
    ui::setUsualPage(*printer);
    if (printer->outputFormat() == QPrinter::PdfFormat) // There is no printer.
        printer->setOutputFileName(pathFor(name + ".pdf"));
    auto* const dialog = new QPrintDialog(printer.get(), &m_window);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, printer, printout] {
        if (!printout(*printer) || printer->printerState() == QPrinter::Error)
            emit failed(tr("Printing has failed. Check the printer, or save the pages as PDF."));
    });
    opened<QDialog>(dialog);
}

QString FileDialogs::pathFor(QString fileName) const
{
    const QDir folder = QDir(m_folder).exists() ? QDir(m_folder) : QDir::home();
    return folder.filePath(fileName.replace(QRegularExpression(R"([/\\:*?"<>|])"), "-"));
}

void FileDialogs::save(const QString& title, const QString& filter, const QString& fileName,
                       const QByteArray& bytes)
{
    auto* const dialog = new QFileDialog(&m_window, title, pathFor(fileName), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // The suffix is added here, since GTK's dialog asks about overwriting before Qt adds a default one.
    const QString suffix = '.' + QFileInfo(fileName).suffix();
    connect(opened(dialog), &QFileDialog::fileSelected, this, [this, suffix, bytes](const QString& typed) {
        const QString path = typed.endsWith(suffix, Qt::CaseInsensitive) ? typed : typed + suffix;
        m_folder = QFileInfo(path).path();
        if (path != typed && QFileInfo::exists(path))
            askBefore(m_window, tr("Replace the file"),
                      tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName()),
                      [this, path, bytes] { write(path, bytes); });
        else
            write(path, bytes);
    });
}

void FileDialogs::write(const QString& path, const QByteArray& bytes)
{
    if (const Failure failure = writeAtomically(path, bytes))
        emit failed(tr("%1 could not be saved: %2").arg(path, *failure));
}

} // namespace estaminet::app
