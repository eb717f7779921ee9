#include "app/score_pad/score_pad_page.h"

#include <QHBoxLayout>

namespace estaminet::app {

ScorePadPage::ScorePadPage(ui::ScorePad* pad, std::shared_ptr<StoredFile> file)
    : m_pad(pad), m_file(std::move(file))
{
    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pad);
    setFocusProxy(pad);
    connect(pad, &ui::ScorePad::changed, this, [this] {
        m_file->write(m_pad->text());
        emit written();
        emit changed();
    });
    connect(pad, &ui::ScorePad::closeWanted, this, &Page::leaveWanted);
}

bool ScorePadPage::load(QString& warning)
{
    if (!m_file->exists())
        return true;
    const auto text = m_file->read();
    const std::optional<QString> error = text ? m_pad->load(*text) : text.error();
    if (!error)
        return true;
    const std::optional<QString> aside = m_file->setAside();
    warning = tr("The score pad could not be read, and is kept as %1. %2")
                  .arg(aside.value_or(m_file->path()), *error);
    return aside.has_value();
}

void ScorePadPage::make(Move move)
{
    if (move == Move::Undo)
        m_pad->undo();
}

void ScorePadPage::takeOver(const Page& old)
{
    m_pad->takeOver(*dynamic_cast<const ScorePadPage&>(old).m_pad);
}

} // namespace estaminet::app
