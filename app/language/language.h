#pragma once

#include <QStringList>
#include <QTranslator>

namespace estaminet::app {

/// Puts the program, and Qt's own dialogs, into one language for as long as it lives.
class Language {
public:
    /// An empty code follows the system. A language that we lack gives English.
    explicit Language(const QString& code);

    /// The codes of the translations that are built in.
    static QStringList available();
    /// A language as its speakers call it.
    static QString ownName(const QString& code);

private:
    QTranslator m_ours;
    QTranslator m_qts;
};

} // namespace estaminet::app
