#include "app/pad/sheet_page.h"

#include "app/io/dates.h"
#include "app/pad/pad_dialogs.h"
#include "app/pages/dialogs.h"
#include "ui/document/paper_style.h"
#include "ui/pad/evening_words.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/quiet_list.h"

#include <QDateTime>
#include <QListWidget>
#include <QMenu>

#include <algorithm>

namespace estaminet::app {

SheetPage::SheetPage(const ui::GameKind& kind, std::shared_ptr<KeptEvening> kept, evening::TableId id,
                     const std::vector<const ui::GameKind*>& otherPads, const ui::Theme& theme)
    : FeltPage(theme),
      m_kind(kind),
      m_kept(std::move(kept)),
      m_id(nearest(id)),
      m_statusLabel(new ui::PaintedLabel(this)),
      m_form(kind.pad->makeForm(theme, this)),
      m_offers(new ui::ButtonRow(theme, this)),
      m_rounds(new ui::QuietList<QListWidget>(this)),
      m_foot(new ui::ButtonRow(theme, this))
{
    addOffers();
    setTabOrder(m_offers->findChildren<ui::TableButton*>().back(), m_rounds);
    addFoot(otherPads);
    guardButtons();
    m_rounds->setAccessibleName(tr("The rounds. Choose one to correct it."));
    m_rounds->setWordWrap(true);
    dressList(*m_rounds);
    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_rounds, chosen, this, [this](const QModelIndex& index) { correct(index.row()); });
    connect(m_form, &ui::PadForm::entered, this, &SheetPage::enter);
    connect(m_kept.get(), &KeptEvening::changed, this,
            [this](std::optional<evening::TableId> about) { turnTo(about.value_or(m_id)); });
    m_pen.setStartValue(0.0);
    m_pen.setEndValue(1.0);
    connect(&m_pen, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (m_pen.state() == QAbstractAnimation::Running)
            m_form->sheet().setPenProgress(progress.toReal());
    });
    refresh();
}

void SheetPage::addOffers()
{
    m_rematch = m_offers->add({}, {}, [this] {
        const evening::Evening next = withSheet(evening(), rematchOf(evening(), m_id.game));
        change(next, {static_cast<int>(next.games.size()) - 1});
        takeFocus();
    });
    m_toTables = m_offers->add(tr("Back to the tables"), {}, [this] { emit leaveWanted(); });
    m_putBack = m_offers->add(tr("Put it back"), {}, [this] { setThrownAway(false); });
    m_erase = m_offers->add(tr("Erase it for good…"), {}, [this] { askToErase(); });
    m_keepRound = m_offers->add(tr("Leave it as it is"), {}, [this] { closeTopmost(); });
    m_removeRound = m_offers->add(tr("Strike it out"), {}, [this] { enter(std::nullopt); });
}

void SheetPage::addFoot(const std::vector<const ui::GameKind*>& otherPads)
{
    m_undo = m_foot->add(tr("Undo"), {}, [this] { make(Move::Undo); });
    m_redo = m_foot->add(tr("Redo"), {}, [this] { make(Move::Redo); });
    m_earlier = m_foot->add(tr("The sheet before"), QKeySequence::Back, [this] { turnTo(*beside(-1)); }, "«");
    m_later = m_foot->add(tr("The sheet after"), QKeySequence::Forward, [this] { turnTo(*beside(1)); }, "»");
    if (!evening().isPad()) {
        m_foot->add(tr("Result or penalty…"), {}, [this] { askForResult(); });
        m_foot->add(tr("Print…"), {}, [this] { emit sheetMenuWanted(); });
        m_foot->add(tr("All tables"), {}, [this] { emit leaveWanted(); });
        return;
    }
    m_foot->add(tr("New sheet…"), {}, [this] { ask(new SheetDialog(m_kind, evening(), {}, this), true); });
    m_thisSheet = m_foot->add(tr("This sheet…"), {}, [this] { showSheetMenu(*m_thisSheet); });
    m_foot->add(tr("Print…"), {}, [this] { emit sheetMenuWanted(); });
    m_foot->add(tr("Standing"), {}, [this] { emit standingWanted(); });
    m_foot->add(tr("Evening with a draw…"), {}, [this] { emit eveningsWanted(); });
    for (const ui::GameKind* const other : otherPads)
        m_foot->add(other->words().title, {}, [this, other] { emit otherPadWanted(*other); });
    m_foot->add(tr("Close"), {}, [this] { emit leaveWanted(); });
}

void SheetPage::showSheetMenu(const QAction& at)
{
    QMenu& menu = menuAt(at);
    menu.addAction(tr("Names, dealer and house rules…"), this,
                   [this] { ask(new SheetDialog(m_kind, evening(), m_id.game, this)); });
    menu.addAction(tr("Result or penalty…"), this, &SheetPage::askForResult);
    menu.addAction(tr("Throw this sheet away"), this, [this] { setThrownAway(true); })
        ->setEnabled(!open().isThrownAway);
}

QString SheetPage::title() const
{
    return evening().isPad() ? tr("Score pad for %1").arg(m_kind.words().title)
                             : ui::EveningWords::tableName(m_id);
}

bool SheetPage::can(Move move) const
{
    return (move == Move::Undo && m_kept->changes().undoIsAboutATable()) ||
           (move == Move::Redo && m_kept->changes().redoIsAboutATable());
}

void SheetPage::make(Move move)
{
    if (!can(move))
        return;
    if (move == Move::Undo)
        m_kept->undo();
    else
        m_kept->redo();
    takeFocus();
}

bool SheetPage::closeTopmost()
{
    if (!m_correcting)
        return false;
    turnTo(m_id);
    return true;
}

void SheetPage::takeFocus()
{
    const QList<QAction*> offers = m_offers->actions();
    if (m_form->isHidden())
        m_offers->giveFocusTo(*std::ranges::find_if(offers, &QAction::isVisible));
    else
        m_form->setFocus();
}

std::optional<evening::TableId> SheetPage::beside(int direction) const
{
    if (evening().isPad()) {
        const std::optional<int> sheet = sheetBeside(evening(), m_id.game, direction);
        return sheet ? std::optional(evening::TableId{*sheet}) : std::nullopt;
    }
    const int table = m_id.table + direction;
    if (table < 0 || table >= std::ssize(evening().games[m_id.game].tables))
        return std::nullopt;
    return evening::TableId{m_id.game, table};
}

void SheetPage::enter(const std::optional<evening::Round>& round)
{
    if (round && !evening().scoring->isPossible(*round)) {
        refuse(m_form->impossibleWords());
        return;
    }
    evening::Evening next = evening();
    evening::ScoreSheet& sheet = next[m_id].sheet;
    const bool isNew = !m_correcting;
    if (isNew && std::ssize(sheet.rounds) >= evening::mostRounds) {
        refuse(tr("A sheet holds %L1 rounds at most. Start a new one.").arg(evening::mostRounds));
        return;
    }
    if (isNew) {
        sheet.rounds.push_back(*round);
        // An earlier sheet that goes on stays in its own evening.
        if (!sheet.written || m_id.game + 1 == std::ssize(next.games))
            sheet.written = io::timeOf(QDateTime::currentDateTime());
    } else if (round) {
        sheet.rounds[*m_correcting] = *round;
    } else {
        sheet.rounds.erase(sheet.rounds.begin() + *m_correcting);
    }
    if (change(next, m_id) && isNew && m_pace.motion > 0) {
        m_form->sheet().setPenProgress(0);
        m_pen.setDuration(qRound(1000 * m_pace.motion));
        m_pen.start();
        emit sounded(ui::Sound::Pen);
    }
}

void SheetPage::correct(int round)
{
    if (round >= std::ssize(open().rounds) || open().isThrownAway)
        return;
    m_correcting = round;
    refresh();
    ui::announce(*this, m_status);
    takeFocus();
}

void SheetPage::setThrownAway(bool isThrownAway)
{
    evening::Evening next = evening();
    next[m_id].sheet.isThrownAway = isThrownAway;
    change(next, m_id);
    takeFocus();
}

void SheetPage::askToErase()
{
    askBefore(
        *this, tr("Erase the sheet"),
        tr("Erase this sheet and its %n round(s) for good?", nullptr, static_cast<int>(open().rounds.size())),
        [this] { change(withoutSheet(evening(), m_id.game), m_id); });
}

void SheetPage::askForResult()
{
    ask(new ResultDialog(evening(), m_id, m_kind.pad->scoreUnit(), this));
}

void SheetPage::ask(EveningDialog* dialog, bool isAboutLastSheet)
{
    connect(opened(dialog), &QDialog::accepted, this, [this, dialog, isAboutLastSheet] {
        const evening::TableId last{static_cast<int>(dialog->evening().games.size()) - 1};
        change(dialog->evening(), isAboutLastSheet ? last : m_id);
        takeFocus();
    });
}

bool SheetPage::change(const evening::Evening& next, evening::TableId about)
{
    const Failure failure = m_kept->change(next, about);
    if (failure)
        refuse(*failure);
    return !failure;
}

void SheetPage::refuse(const QString& reason)
{
    m_status = reason;
    arrange();
    ui::announce(*this, reason);
}

evening::TableId SheetPage::nearest(evening::TableId id) const
{
    const int game = std::min(id.game, static_cast<int>(evening().games.size()) - 1);
    return {game, std::min(id.table, static_cast<int>(evening().games[game].tables.size()) - 1)};
}

void SheetPage::turnTo(evening::TableId id)
{
    m_id = nearest(id);
    m_pen.stop();
    m_form->sheet().setPenProgress(1);
    m_correcting.reset();
    const QWidget* const focused = focusWidget();
    refresh();
    emit changed();
    if (!isVisible())
        return;
    if (!focused || !focused->isEnabled() || !focused->isVisible())
        takeFocus();
    ui::announce(*this, sheet()->accessibleName());
    ui::announce(*this, m_status);
}

void SheetPage::refresh()
{
    const evening::TableResult result = resultOf(evening(), open());
    const ui::SeatNames names(ui::EveningWords(evening()).seatingAt(evening()[m_id]));
    evening::ScoreSheet counted = open();
    counted.rounds.resize(result.rounds);
    const ui::SheetWords words = m_form->present(counted, names);
    const bool isThrownAway = open().isThrownAway;
    const bool isDone = !m_correcting && !isThrownAway && result.isOver;
    m_form->setVisible(!isDone && !isThrownAway);
    m_rematch->setText(tr("Rematch: %1 deals").arg(names.shortened().name(result.dealer)));
    m_rematch->setVisible(isDone && evening().isPad());
    m_toTables->setVisible(isDone && !evening().isPad());
    m_putBack->setVisible(isThrownAway);
    m_erase->setVisible(isThrownAway && evening().isPad());
    for (QAction* const action : {m_keepRound, m_removeRound})
        action->setVisible(m_correcting.has_value());
    m_undo->setEnabled(can(Move::Undo));
    m_redo->setEnabled(can(Move::Redo));
    m_earlier->setEnabled(beside(-1).has_value());
    m_later->setEnabled(beside(1).has_value());
    m_status = statusOf(result, words.nextRound);
    m_footnote = footnote();
    listRounds(words.rounds);
    arrange();
}

QString SheetPage::statusOf(const evening::TableResult& result, const QString& nextRound) const
{
    if (m_correcting)
        return tr("Round %1: enter how it really went.").arg(*m_correcting + 1);
    if (open().isThrownAway)
        return tr("This sheet is thrown away, and does not count.");
    if (!result.isOver)
        return nextRound;
    const ui::SeatNames names =
        ui::SeatNames(ui::EveningWords(evening()).seatingAt(evening()[m_id])).shortened();
    QString status =
        result.winner() ? m_form->winWords(names.teamName(*result.winner())) : tr("The game ends level.");
    if (open().handedIn)
        status += ' ' + tr("Handed in: %1–%2.").arg(result.score[Side::Even]).arg(result.score[Side::Odd]);
    return status;
}

void SheetPage::listRounds(const QStringList& counted)
{
    m_rounds->clear();
    for (int round = 0; round < std::ssize(open().rounds); ++round)
        m_rounds->addItem(tr("%1. %2").arg(round + 1).arg(
            counted.value(round, tr("After the end of the game, so it does not count."))));
    if (m_rounds->count() == 0)
        m_rounds->addItem(tr("The rounds are listed here. Press one to correct it."));
    for (const Side side : bothSides) {
        if (const int penalty = open().penalty[side]; penalty > 0)
            m_rounds->addItem(tr("A penalty of %1 for %2")
                                  .arg(penalty)
                                  .arg(ui::EveningWords(evening()).names(evening()[m_id].peopleOn(side))));
    }
    if (m_correcting)
        m_rounds->setCurrentRow(*m_correcting);
    else
        m_rounds->scrollToBottom();
}

/// The house rules, and under them which sheet this is.
QString SheetPage::footnote() const
{
    QStringList which;
    if (!evening().isPad()) {
        which << ui::EveningWords::tableName(m_id) << ui::EveningWords(evening()).length();
    } else if (evening().games.size() > 1) {
        which << tr("Sheet %1 of %2").arg(m_id.game + 1).arg(evening().games.size());
        if (open().written)
            which << QLocale::system().toString(io::dateTimeOf(*open().written), QLocale::ShortFormat);
    }
    return m_kind.rulesInForce(open().rules).join(" · ") + '\n' + which.join(" · ");
}

void SheetPage::arrange()
{
    const qreal scale = unit();
    const qreal margin = width() / 2.0 - 320 * scale;
    const auto box = [&](qreal left, qreal top, qreal wide, qreal tall) {
        return QRectF(margin + left * scale, top * scale, wide * scale, tall * scale).toRect();
    };
    const qreal bottom = roomAbove(*m_foot).bottom() / scale;
    m_form->sheet().setGeometry(box(4, 2, 218, bottom - 2));
    m_statusLabel->present(
        (m_status + '\n' + m_footnote).trimmed(), box(230, 2, 400, 92),
        [status = m_status, lines = m_footnote.split('\n'), scale](QPainter& painter, const QRectF& room) {
            ui::drawParagraph(painter, room.adjusted(0, 0, 0, -32 * scale), status, ui::titleFont(14 * scale),
                              ui::colour::cream);
            ui::drawLine(painter, {0, 59 * scale, room.width(), 15 * scale}, lines[0],
                         ui::plainFont(10 * scale), ui::colour::faded);
            ui::drawLine(painter, {0, 74 * scale, room.width(), 16 * scale}, lines[1],
                         ui::boldFont(11 * scale), ui::colour::gold);
        });
    const QSizeF plan = ui::PadForm::plan;
    m_form->setGeometry(box(226, 96, plan.width(), plan.height()));
    qreal top = m_form->isHidden() ? 96 : 96 + plan.height();
    m_offers->takeFootOf(box(226, top, 408, 36), 0.9 * scale);
    top += m_form->isHidden() || m_correcting ? 40 : 4;
    m_rounds->setFont(ui::plainFont(11.5 * scale));
    m_rounds->setGeometry(box(229, top, 402, bottom - top - 5));
    m_offers->setVisible(m_form->isHidden() || m_correcting);
}

} // namespace estaminet::app
