#include "app/dialogs/licences_dialog.h"

#include "app/pages/dialogs.h"

#include <QComboBox>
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

    auto* const column = new QVBoxLayout(this);
    column->addWidget(parts);
    column->addWidget(text);
    column->addWidget(buttonsFor(*this, QDialogButtonBox::Close));
    resize(QSize(800, 560).boundedTo(parent->size() - QSize(20, 40)));
}

} // namespace estaminet::app
