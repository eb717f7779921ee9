#include "app/dialogs/licences_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QResource>
#include <QVBoxLayout>

namespace estaminet::app {

LicencesDialog::LicencesDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Licences"));
    auto* const parts = new QComboBox;
    parts->setAccessibleName(tr("Part of the program"));
    auto* const text = new QPlainTextEdit;
    text->setAccessibleName(tr("Its licence"));
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setTabChangesFocus(true);
    connect(parts, &QComboBox::currentIndexChanged, this, [parts, text] {
        text->setPlainText(QString::fromUtf8(QResource(parts->currentData().toString()).uncompressedData()));
    });
    for (const QFileInfo& file : QDir(":/licences").entryInfoList())
        parts->addItem(file.completeBaseName(), file.filePath());
    parts->setCurrentText("Estaminet");

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* const column = new QVBoxLayout(this);
    column->addWidget(parts);
    column->addWidget(text);
    column->addWidget(buttons);
    resize(QSize(800, 560).boundedTo(parent->size() - QSize(20, 40)));
}

} // namespace estaminet::app
