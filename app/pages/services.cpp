#include "app/pages/services.h"

namespace estaminet::app {

Services::Services(const Folders& where, Settings& remembered, const ui::Theme& look, PageStack& stack)
    : folders(where),
      settings(remembered),
      theme(look),
      pages(stack),
      games(where, writer),
      drills(where.data + "/drills.json", writer)
{
    connect(&writer, &BackgroundWriter::failed, this, [this](const QString& cause) {
        say(tr("Saving in %1 failed: %2. You can play on, and saving will be tried again.")
                .arg(folders.data, cause));
    });
    connect(&writer, &BackgroundWriter::recovered, this, [this] { say(tr("Everything is saved again.")); });
    connect(&files, &FileDialogs::failed, this, &Services::said);
    connect(&settings, &Settings::failed, this, &Services::said);
    connect(&drills, &SharedFile::warned, this, &Services::said);
    connect(&games.seenDeals(), &SharedFile::warned, this, &Services::said);
}

bool Services::mayClose()
{
    if (writer.flush() || std::exchange(m_warnedOfLoss, true))
        return true;
    say(tr("The latest moves are not saved. Use Save As to keep them, or close again to quit without them."));
    return false;
}

void Services::renamePerson(const Person& to)
{
    const Person from = settings.person();
    games.rename(from, to);
    settings.rename(from, to);
    emit renamed(from, to);
    writer.flush(); // The next page reads the history.
}

} // namespace estaminet::app
