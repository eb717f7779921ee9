#include "app/language/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace estaminet::app {

Language::Language(const QString& code)
{
    const QStringList known = available();
    QString chosen = "en"; // English has a translation too, for its plurals.
    for (const QString& wanted : QStringList(code) + QLocale::system().uiLanguages()) {
        if (const QString language = wanted.section('-', 0, 0); known.contains(language)) {
            chosen = language;
            break;
        }
    }
    // For numbers and lists within sentences. Dates follow the system's region.
    const bool isTheSystems = QLocale::system().language() == QLocale(chosen).language();
    QLocale::setDefault(isTheSystems ? QLocale::system() : QLocale(chosen));
    if (m_ours.load(":/i18n/estaminet_" + chosen))
        QCoreApplication::installTranslator(&m_ours);
    if (m_qts.load(":/qt_i18n/qtbase_" + chosen))
        QCoreApplication::installTranslator(&m_qts);
}

QStringList Language::available()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(":/i18n").entryInfoList())
        codes << file.baseName().section('_', 1);
    return codes;
}

QString Language::ownName(const QString& code)
{
    // Qt calls plain English "American English".
    const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

} // namespace estaminet::app
