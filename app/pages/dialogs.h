#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>

namespace estaminet::app {

/// Shows a dialog over its window without a nested event loop, and deletes it when it closes.
template <class Dialog>
Dialog* opened(Dialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

/// Buttons that accept and reject the dialog.
inline QDialogButtonBox* buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons offered)
{
    auto* const buttons = new QDialogButtonBox(offered);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

/// Asks before something that cannot be undone, and Enter says no. `yes` may name the deed.
inline void askBefore(QWidget& parent, const QString& title, const QString& question,
                      const std::function<void()>& deed, const QString& yes = {})
{
    const auto no = yes.isEmpty() ? QMessageBox::No : QMessageBox::Cancel;
    auto* const box = new QMessageBox(QMessageBox::Question, title, question, no, &parent);
    box->setTextFormat(Qt::PlainText);
    QObject::connect(yes.isEmpty() ? box->addButton(QMessageBox::Yes)
                                   : box->addButton(yes, QMessageBox::AcceptRole),
                     &QPushButton::clicked, &parent, deed);
    box->setDefaultButton(no);
    opened(box);
}

} // namespace estaminet::app
