#include "app/position/position_page.h"

#include "app/pages/dialogs.h"
#include "app/pages/house_rules_dialog.h"
#include "app/storage/game_file.h"
#include "ui/games.h"
#include "ui/position/deal_strip.h"
#include "ui/position/position_words.h"

#include <QInputDialog>
#include <QMenu>

namespace estaminet::app {
namespace {

using position::Editor;

const ui::GameKind& kindOf(const position::Draft& draft)
{
    return ui::kindOf(*findGameType(draft.position().record().game));
}

/// Where no move has been played, the coach's pick is set against its nearest rival.
ui::WhatIf whatIfAbout(const Record& record, const ui::Comment& comment)
{
    if (comment.verdict)
        return ui::WhatIf::about(record, comment, {});
    const std::array rivals{comment.worse, comment.closeRival, comment.moves[0].rated.action,
                            comment.moves[1].rated.action};
    const auto* const rival = std::ranges::find_if(
        rivals, [&](const std::string& each) { return !each.empty() && each != comment.better; });
    return {record, comment, {*rival, comment.better}};
}

} // namespace

PositionPage::PositionPage(const position::Draft& draft, const ui::Theme& theme)
    : Page(kindOf(draft).patternIn(theme)),
      m_theme(theme),
      m_session(kindOf(draft), Editor(draft)),
      m_coaching(m_session.kind().coaching),
      m_area(new ui::PositionArea(m_session, theme)),
      m_whatIf(m_area->buttons().add(tr("What if?"), {}, [this] { showWhatIf(); })),
      m_playOn(m_area->buttons().add(tr("Play on"), {}, [this] { emit playWanted(); }))
{
    stack(m_area);
    m_area->buttons().add(tr("Keep and send…"), {}, [this] { offerMore(); });
    m_area->buttons().add(tr("Close"), {}, [this] { emit leaveWanted(); });
    connect(m_area, &ui::PositionArea::nextWanted, m_whatIf, &QAction::trigger);
    connect(&m_area->setup(), &ui::SetupPanel::rulesWanted, this, &PositionPage::askForRules);
    connect(&m_session, &ui::PositionSession::changed, this, &PositionPage::follow);
    connect(&m_session.comments(), &ui::StepComments::arrived, this, &PositionPage::follow);
    follow();
}

PositionPage::~PositionPage()
{
    // Before the session and the coaching that they refer to.
    qDeleteAll(findChildren<ui::WhatIfArea*>());
    delete m_area;
}

QString PositionPage::title() const
{
    return tr("%1: %2").arg(m_session.kind().words().title,
                            ui::PositionWords::title(m_session.draft(), m_session.kind()));
}

bool PositionPage::can(Move move) const
{
    const Editor& editor = m_session.editor();
    return !m_whatIfArea &&
           ((move == Move::Undo && editor.canUndo()) || (move == Move::Redo && editor.canRedo()));
}

void PositionPage::make(Move move)
{
    m_session.steer(move == Move::Undo ? &Editor::undo : &Editor::redo);
}

void PositionPage::apply(const Preferences& preferences)
{
    m_pace = ui::paceAt(preferences.speed);
    m_area->setPace(m_pace);
}

bool PositionPage::closeTopmost()
{
    return closeWhatIf() || m_area->closeTopmost();
}

void PositionPage::takeOver(const Page& old)
{
    m_session.resume(dynamic_cast<const PositionPage&>(old).m_session.editor());
}

void PositionPage::takeFocus()
{
    if (m_whatIfArea)
        m_whatIfArea->takeFocus();
    else
        m_area->setFocus();
}

bool PositionPage::hasChoice() const
{
    return m_session.answer() && m_session.answer()->moves.size() > 1;
}

void PositionPage::follow()
{
    const position::Draft& draft = m_session.draft();
    m_whatIf->setEnabled(hasChoice());
    m_playOn->setEnabled(draft.moverAt(m_session.editor().step()) && !draft.position().mentioned().empty());
    emit changed();
}

void PositionPage::offerMore()
{
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Give it a &title…"), this, &PositionPage::askForTitle);
    menu->addAction(tr("Save a picture of the &question…"), this,
                    [this] { emit pictureWanted(ui::PictureOf::Question); });
    menu->addAction(tr("Save a picture with the &answer…"), this,
                    [this] { emit pictureWanted(ui::PictureOf::Answer); })
        ->setEnabled(m_session.answer() != nullptr);
    menu->addAction(tr("Add it to my &drills"), this, &PositionPage::drillWanted)->setEnabled(hasChoice());
    menu->addSeparator();
    menu->addAction(tr("D&elete it…"), this, &PositionPage::deleteWanted);
    const QSize size = menu->sizeHint();
    menu->popup(
        m_area->buttons().mapToGlobal(QPoint(m_area->buttons().width() - size.width(), -size.height())));
}

void PositionPage::askForTitle()
{
    auto* const dialog = new QInputDialog(this);
    dialog->setWindowTitle(m_session.kind().words().title);
    dialog->setLabelText(tr("&Title"));
    dialog->setTextValue(QString::fromStdString(m_session.draft().title()));
    connect(opened(dialog), &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        m_session.change(m_session.draft().withTitle(typed.toStdString()));
    });
}

void PositionPage::askForRules()
{
    auto* const dialog =
        opened(new HouseRulesDialog(m_session.kind(), m_session.draft().position().record().rules, this));
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_session.change(m_session.draft().withRules(dialog->rules())); });
}

void PositionPage::showWhatIf()
{
    closeWhatIf();
    const position::Draft& draft = m_session.draft();
    const ui::GameKind& kind = m_session.kind();
    const ui::Comment& comment = *m_session.answer();
    const bool knowsAllHands = draft.position().knowsAllHands();
    const SavedGame game = draft.gameAt(m_session.editor().step(), drawNumber());
    // Its sentence is about a move that was played, on cards that were really there.
    m_coaching.withOpenHands = knowsAllHands && comment.verdict ? kind.coaching.withOpenHands : nullptr;
    const auto makeAdapter = [&kind, names = m_session.names()](const Record& record) {
        return kind.makeAdapter(record, names);
    };
    auto* const area = new ui::WhatIfArea(whatIfAbout(game.record, comment),
                                          {m_coaching, game.company(), makeAdapter, Secrecy(), draft.asker(),
                                           m_pace, tr("Back to the position")},
                                          m_theme);
    auto* const strip = new ui::DealStrip(knowsAllHands, m_theme);
    connect(strip, &ui::DealStrip::dealWanted, this, &PositionPage::showWhatIf);
    connect(strip, &ui::DealStrip::leaveWanted, this, &PositionPage::closeWhatIf);
    connect(area, &ui::WhatIfArea::closeWanted, this, &PositionPage::closeWhatIf);

    m_area->hide();
    stack(m_dealStrip = strip);
    stack(m_whatIfArea = area);
    takeFocus();
    emit changed();
}

bool PositionPage::closeWhatIf()
{
    if (!m_whatIfArea)
        return false;
    for (QWidget* const part : std::initializer_list<QWidget*>{std::exchange(m_dealStrip, nullptr),
                                                               std::exchange(m_whatIfArea, nullptr)}) {
        part->hide();
        part->deleteLater();
    }
    m_area->show();
    takeFocus();
    emit changed();
    return true;
}

} // namespace estaminet::app
