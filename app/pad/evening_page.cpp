#include "app/pad/evening_page.h"

#include "app/pad/pad_dialogs.h"
#include "app/pages/dialogs.h"
#include "core/evening/draw.h"
#include "ui/look/style.h"
#include "ui/pad/evening_prints.h"
#include "ui/pad/evening_words.h"
#include "ui/widgets/announcer.h"

#include <QDateTime>
#include <QGuiApplication>
#include <QMenu>
#include <QScreen>
#include <QShortcut>

#include <algorithm>

namespace estaminet::app {

EveningPage::EveningPage(const ui::GameKind& kind, std::shared_ptr<KeptEvening> kept, std::optional<int> game,
                         const ui::Theme& theme)
    : FeltPage(theme),
      m_kind(kind),
      m_kept(std::move(kept)),
      m_game(game.value_or(gameInPlay(evening()))),
      m_headingLabel(new ui::PaintedLabel(this)),
      m_slips(new ui::TableSlips(this)),
      m_statusLabel(new ui::PaintedLabel(this)),
      m_board(new ui::Chalkboard(theme, this)),
      m_foot(new ui::ButtonRow(theme, this)),
      m_turns(new ui::ButtonRow(theme, this))
{
    addButtons();
    guardButtons();
    m_slips->setAccessibleName(tr("The tables. Choose one to enter or correct its score."));
    connect(m_slips, &ui::TableSlips::opened, this, [this](int row) { openTable(m_tables[row]); });
    connect(m_kept.get(), &KeptEvening::changed, this,
            [this](std::optional<evening::TableId> about) { turnTo(about ? about->game : m_game); });
    refresh();
}

void EveningPage::addButtons()
{
    const bool isPad = evening().isPad();
    m_next = m_foot->add({}, {}, [this] { drawNext(); });
    m_again = m_foot->add(tr("Draw again"), {}, [this] { drawAgain(); });
    m_foot->add(tr("People…"), {}, [this] { ask(new PeopleDialog(evening(), this)); });
    m_change = m_foot->add(tr("This draw…"), {}, [this] {
        QMenu& menu = menuAt(*m_change);
        menu.addAction(tr("Swap two people…"), this,
                       [this] { ask(new SwapDialog(evening(), m_game, this)); });
        menu.addAction(tr("Withdraw it"), this, &EveningPage::withdraw)
            ->setEnabled(m_game > 0 && canWithdraw(evening(), m_game));
    });
    m_change->setVisible(!isPad);
    m_foot->add(tr("On the wall (F5)"), Qt::Key_F5, [this] { showOnWall(); });
    m_papers = m_foot->add(tr("Print…"), QKeySequence::Print, [this] { showPapers(); });
    m_undo = m_foot->add(tr("Undo"), {}, [this] { make(Move::Undo); });
    m_foot->add(tr("Close"), {}, [this] { emit leaveWanted(); });
    m_earlier = m_turns->add(
        isPad ? tr("The evening before") : tr("The game before"), QKeySequence::Back,
        [this] { browse(m_tables.front().game - 1); }, "«");
    m_later = m_turns->add(
        isPad ? tr("The evening after") : tr("The game after"), QKeySequence::Forward,
        [this] { browse(m_tables.back().game + 1); }, "»");
}

QString EveningPage::title() const
{
    return ui::EveningWords(m_ranked).title();
}

bool EveningPage::can(Move move) const
{
    return (move == Move::Undo && m_kept->changes().canUndo()) ||
           (move == Move::Redo && m_kept->changes().canRedo());
}

void EveningPage::make(Move move)
{
    if (move == Move::Undo)
        m_kept->undo();
    else if (move == Move::Redo)
        m_kept->redo();
    takeFocus();
}

void EveningPage::takeFocus()
{
    if (m_next->isVisible() && m_next->isEnabled() && tablesPlaying(evening(), evening().games[m_game]) == 0)
        m_foot->giveFocusTo(m_next);
    else
        m_slips->setFocus();
}

void EveningPage::showPapers()
{
    const ui::EveningWords words(m_ranked);
    const QString name =
        words.title() + (m_ranked.date ? ' ' + QString::fromStdString(toString(*m_ranked.date)) : "");
    QStringList about{m_kind.words().title};
    if (m_ranked.date)
        about.prepend(ui::EveningWords::date(*m_ranked.date));
    const auto printed = [&](const std::vector<ui::Listing>& listings) {
        return ui::EveningPrints::listings(words.title(), about.join(" · "), listings);
    };
    QMenu& menu = menuAt(*m_papers);
    const auto offer = [&](const QString& text, const QString& paper, const ui::Printout& printout) {
        menu.addAction(text, this, [this, paper, printout] { emit printWanted(paper, printout); });
    };
    if (!evening().isPad()) {
        constexpr int mostTablesToSearch = 8;
        std::vector draw{words.draw(m_game)};
        if (std::ssize(m_tables) > mostTablesToSearch)
            draw.push_back(words.whoSitsWhere(m_game));
        offer(tr("Print the draw of game %1…").arg(m_game + 1), draw.front().heading, printed(draw));
        offer(tr("Print its table slips…"), tr("Slips for game %1").arg(m_game + 1),
              ui::EveningPrints::slips(evening(), m_game, *m_kind.pad, theme()));
    }
    const ui::Printout standing = printed({words.standing()});
    offer(tr("Print the standing…"), name, standing);
    menu.addSeparator();
    menu.addAction(tr("Save the standing as PDF…"), this,
                   [this, name, standing] { emit pdfWanted(name, ui::pdfOf(standing)); });
    menu.addAction(tr("Save the standing for a spreadsheet…"), this, [this, name, csv = words.standingCsv()] {
        emit csvWanted(name, QByteArray::fromStdString(csv));
    });
}

void EveningPage::showOnWall()
{
    if (m_wall) {
        m_wall->close();
        return;
    }
    m_wall = new ui::Chalkboard(theme(), this);
    m_wall->setWindowFlag(Qt::Window);
    m_wall->setAttribute(Qt::WA_DeleteOnClose);
    m_wall->setWindowTitle(tr("The wall. Escape closes it."));
    m_wall->setForARoom();
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F5})
        connect(new QShortcut(key, m_wall), &QShortcut::activated, m_wall, &QWidget::close);
    // With a projector, the organiser keeps this screen and goes on entering results.
    const QList<QScreen*> screens = QGuiApplication::screens();
    QScreen* const wall = screens.value(screens.front() == screen() ? 1 : 0, screen());
    m_wall->setScreen(wall);
    m_wall->setGeometry(wall->geometry());
    refresh();
    m_wall->showFullScreen();
    m_wall->setFocus();
}

void EveningPage::openTable(evening::TableId id)
{
    const evening::ScoreSheet& sheet = evening()[id].sheet;
    if (evening().isPad() || sheet.isThrownAway || (!sheet.rounds.empty() && !sheet.handedIn)) {
        emit sheetWanted(id);
        return;
    }
    auto* const dialog = new ResultDialog(evening(), id, m_kind.pad->scoreUnit(), this);
    dialog->offerSheet();
    connect(dialog, &ResultDialog::sheetWanted, this, [this, id] { emit sheetWanted(id); });
    ask(dialog, id);
}

void EveningPage::drawNext()
{
    const int game = m_game + 1;
    if (game == std::ssize(evening().games)) {
        evening::Evening next = evening();
        drawGame(next);
        change(next);
    }
    turnTo(game);
    takeFocus();
}

void EveningPage::drawAgain()
{
    evening::Evening next = evening();
    if (evening::drawAgain(next, m_game))
        change(next);
    else
        say(tr("Too few people are left for a table."));
}

void EveningPage::withdraw()
{
    evening::Evening next = evening();
    next.games.resize(m_game);
    change(next);
}

void EveningPage::ask(EveningDialog* dialog, std::optional<evening::TableId> about)
{
    connect(opened(dialog), &QDialog::accepted, this,
            [this, dialog, about] { change(dialog->evening(), about); });
}

void EveningPage::change(const evening::Evening& next, std::optional<evening::TableId> about)
{
    if (const Failure failure = m_kept->change(next, about))
        say(*failure);
    takeFocus();
}

void EveningPage::say(const QString& words)
{
    m_status = words;
    arrange();
    ui::announce(*this, words);
}

void EveningPage::turnTo(int game)
{
    m_game = game;
    refresh();
    emit changed();
    if (isVisible())
        ui::announce(*this, m_heading + ". " + m_status);
}

void EveningPage::browse(int game)
{
    turnTo(game);
    m_slips->setFocus();
}

void EveningPage::chooseTables()
{
    m_game = std::min(m_game, static_cast<int>(evening().games.size()) - 1);
    m_tables.clear();
    if (!evening().isPad()) {
        m_ranked = evening();
        for (int table = 0; table < std::ssize(evening().games[m_game].tables); ++table)
            m_tables.push_back({m_game, table});
        m_heading = tr("Game %1").arg(m_game + 1);
        return;
    }
    const auto parts =
        eveningsOn(evening(), std::chrono::seconds(QDateTime::currentDateTime().offsetFromUtc()));
    const auto part = std::ranges::upper_bound(parts, m_game, {}, &evening::PadEvening::firstSheet) - 1;
    m_ranked = part->evening;
    for (int sheet = 0; sheet < std::ssize(m_ranked.games); ++sheet)
        m_tables.push_back({part->firstSheet + sheet});
    m_heading = m_ranked.date ? ui::EveningWords::date(*m_ranked.date) : m_kind.words().title;
}

void EveningPage::refresh()
{
    chooseTables();
    std::vector<ui::TableSlips::Slip> slips;
    slips.reserve(m_tables.size());
    for (const evening::TableId id : m_tables)
        slips.push_back(slipOf(id));
    const auto waiting = std::ranges::find(slips, false, &ui::TableSlips::Slip::isDone);
    const int current = waiting == slips.end() ? 0 : static_cast<int>(waiting - slips.begin());
    const bool isPad = evening().isPad();
    const bool isLast = m_tables.back().game + 1 == std::ssize(evening().games);
    const ui::EveningWords words(m_ranked);
    m_board->present({}, {words.standing()});
    if (m_wall)
        m_wall->present(words.titleAndDate(), isPad || waiting == slips.end()
                                                  ? std::vector{words.standing()}
                                                  : std::vector{words.standing(), words.draw(m_game)});
    m_slips->present(std::move(slips));
    m_next->setText((isLast ? tr("Draw game %1") : tr("On to game %1")).arg(m_game + 2));
    m_next->setVisible(!isPad);
    m_next->setEnabled(!isLast || canDraw(evening()));
    m_again->setVisible(canWithdraw(evening(), m_game) && isDrawOutOfDate(evening(), m_game));
    m_undo->setEnabled(can(Move::Undo));
    m_earlier->setEnabled(m_tables.front().game > 0);
    m_later->setEnabled(!isLast);
    m_status = status();
    arrange();
    m_slips->setCurrentRow(current);
}

ui::TableSlips::Slip EveningPage::slipOf(evening::TableId id) const
{
    const ui::EveningWords words(evening());
    const evening::Table& table = evening()[id];
    const evening::TableResult result = resultOf(evening(), table.sheet);
    ui::TableSlips::Slip slip{.name = evening().isPad() ? tr("Sheet %1").arg(id.game + 1)
                                                        : tr("Table %1").arg(id.table + 1),
                              .progress = words.progressOf(table.sheet),
                              .winner = table.sheet.isThrownAway ? std::nullopt : result.winner(),
                              .isDone = result.isOver || table.sheet.isThrownAway};
    for (const Side side : bothSides) {
        slip.sides[side] = words.names(table.peopleOn(side));
        slip.scores[side] = words.scoreOf(table.sheet, side);
    }
    return slip;
}

QString EveningPage::status() const
{
    if (evening().isPad())
        return tr("Press a sheet to go on with it or to correct it.");
    const evening::EveningGame& game = evening().games[m_game];
    QString step = tr("Press a table to enter its result or keep its sheet.");
    if (m_again->isVisible())
        step = tr("People have come or gone. Draw again if this game has not begun.");
    else if (const int waiting = gameInPlay(evening()); waiting < m_game)
        step = tr("Game %1 still lacks results.").arg(waiting + 1);
    else if (tablesPlaying(evening(), game) == 0)
        step = m_next->isEnabled() ? tr("All results are in.")
                                   : tr("All results are in, and no further game can be drawn.");
    if (game.out.empty())
        return step;
    return tr("Sitting out: %1").arg(ui::EveningWords(evening()).names(game.out)) + '\n' + step;
}

void EveningPage::arrange()
{
    const qreal scale = unit();
    const auto units = [scale](qreal count) { return qRound(count * scale); };
    QRect room = roomAbove(*m_foot).adjusted(0, 0, 0, -units(4));
    const int boardWidth = room.width() * 46 / 100;
    m_board->setGeometry(room.adjusted(room.width() - boardWidth, 0, -units(3), 0));
    room.setWidth(room.width() - boardWidth - units(2));
    const QRect top(room.topLeft(), QSize(room.width() - units(8), units(32)));
    m_turns->takeFootOf(top.adjusted(top.width() - units(84), 0, 0, 0), 0.8 * scale);
    m_headingLabel->present(m_heading, top.adjusted(units(4), 0, -units(86), 0),
                            [heading = m_heading, scale](QPainter& painter, const QRectF& box) {
                                ui::drawLine(painter, box, heading, ui::titleFont(19 * scale),
                                             ui::colour::cream, Qt::AlignLeft);
                            });
    const QFont font = ui::plainFont(11.5 * scale);
    const int tall = qCeil(ui::paragraphSize(m_status, font, room.width() - units(12)).height());
    m_statusLabel->present(m_status, room.adjusted(units(4), room.height() - tall, -units(4), 0),
                           [words = m_status, font](QPainter& painter, const QRectF& box) {
                               ui::drawParagraph(painter, box, words, font, ui::colour::cream, Qt::AlignLeft);
                           });
    m_slips->place(room.adjusted(0, top.height() + units(2), 0, -tall - units(3)), scale);
}

} // namespace estaminet::app
