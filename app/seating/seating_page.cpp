#include "app/seating/seating_page.h"

#include "app/pages/dialogs.h"
#include "app/pages/house_rules_dialog.h"
#include "app/seating/seating_words.h"
#include "core/game/ladder.h"
#include "ui/adapters/regulars.h"
#include "ui/games.h"
#include "ui/look/boxes.h"
#include "ui/look/style.h"
#include "ui/widgets/announcer.h"

#include <QActionGroup>
#include <QButtonGroup>
#include <QLineEdit>

namespace estaminet::app {

SeatingPage::SeatingPage(Choices choices, PastGames past, const ui::Theme& theme)
    : OnFelt(theme),
      m_choices(std::move(choices)),
      m_history(std::move(past)),
      m_heading(new ui::PaintedLabel(this)),
      m_caption(new ui::PaintedLabel(this)),
      m_games(new ui::ButtonRow(theme, this)),
      m_seatGroup(new QButtonGroup(this)),
      m_playerGroup(new QButtonGroup(this))
{
    addGames();
    addPlayers();
    addFoot();
    for (ui::TableButton* const button : findChildren<ui::TableButton*>())
        button->setFocusPolicy(Qt::TabFocus); // After a click, Enter still deals.
    showKind(*m_choices.kind);
    connect(&m_history, &HistoryModel::gamesChanged, this, &SeatingPage::refresh);
}

SeatSetup& SeatingPage::seat()
{
    return options().seats[m_seatGroup->checkedId()];
}

std::optional<Seat> SeatingPage::namedSeat()
{
    if (!seat().level)
        return seatAt(m_seatGroup->checkedId());
    return seatsOfPeople(options().seats).empty() ? std::nullopt : std::optional(homeOf(options().seats));
}

void SeatingPage::takeOver(const Page& old)
{
    m_choices = dynamic_cast<const SeatingPage&>(old).m_choices;
    m_games->actions().at(m_choices.kind - ui::gameKinds().data())->trigger();
}

std::optional<Level> SeatingPage::levelAt(int player) const
{
    return player > 0 ? std::optional(m_choices.kind->type.levels[player - 1]) : std::nullopt;
}

void SeatingPage::addGames()
{
    auto* const group = new QActionGroup(this);
    for (const ui::GameKind& kind : ui::gameKinds()) {
        QAction* const action =
            group->addAction(m_games->add(kind.words().title, {}, [this, &kind] { showKind(kind); }));
        action->setCheckable(true);
        action->setChecked(&kind == m_choices.kind);
    }
}

void SeatingPage::addPlayers()
{
    const auto fill = [this](QList<PortraitButton*>& buttons, QButtonGroup& group, int count) {
        for (int id = 0; id < count; ++id)
            group.addButton(buttons.emplace_back(new PortraitButton(theme(), this)), id);
    };
    fill(m_seats, *m_seatGroup, std::ranges::max(gameTypes(), {}, &GameType::seatCount)->seatCount);
    fill(m_players, *m_playerGroup, 1 + std::ssize(levelsWeakestFirst));
    connect(m_seatGroup, &QButtonGroup::idToggled, this, [this](int /*id*/, bool isChosen) {
        if (isChosen)
            showSeat();
    });
    connect(m_playerGroup, &QButtonGroup::idToggled, this, [this](int player, bool isChosen) {
        if (!isChosen || seat().level == levelAt(player))
            return;
        seat() = {{}, levelAt(player)}; // A name does not pass to whoever takes the seat.
        showSeat();
    });

    // A press leads on, from a seat to its player and from there to Deal. The arrow keys stay in their row.
    connect(m_seatGroup, &QButtonGroup::idClicked, this, [this] {
        if (ui::KeyboardUse::instance().isActive())
            m_playerGroup->checkedButton()->setFocus();
        else
            takeFocus();
    });
    connect(m_playerGroup, &QButtonGroup::idClicked, this, &SeatingPage::takeFocus);

    m_name = new QLineEdit(this);
    m_name->setMaxLength(longestName);
    m_name->setStyleSheet(
        QString("QLineEdit { background: %1; color: %2; border: 2px solid %1; border-radius: 5px } "
                "QLineEdit:focus { border-color: %3 }")
            .arg(ui::colour::paper.name(), ui::colour::blueInk.name(), ui::colour::gold.name()));
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& typed) {
        options().seats[indexOf(namedSeat().value())].name = cleanName(typed.toStdString());
        refresh();
    });
    connect(m_name, &QLineEdit::returnPressed, this, &SeatingPage::takeFocus);
}

void SeatingPage::addFoot()
{
    m_foot = new ui::ButtonRow(theme(), this);
    m_length = m_foot->add({}, {}, [this] {
        int& bestOf = options().terms.match.bestOf;
        bestOf = bestOf == MatchScore::lengths.back()
                     ? MatchScore::lengths.front()
                     : *std::ranges::upper_bound(MatchScore::lengths, bestOf);
        refresh();
    });
    m_strict = m_foot->add(tr("Strict"), {}, [this] {
        options().terms.strict = m_strict->isChecked();
        refresh();
        ui::announce(*this, m_about);
    });
    m_strict->setCheckable(true);
    m_foot->add(tr("House rules…"), {}, [this] { askForRules(); });
    m_foot->add(tr("Cancel"), {}, [this] { emit leaveWanted(); });
    m_deal = m_foot->add(tr("Deal"), {}, [this] { emit dealWanted(); });
    ui::TableButton& deal = *m_foot->findChildren<ui::TableButton*>().back();
    deal.setWeight(ui::TableButton::Weight::Main);
    ui::PressGuard::protect(deal);
}

void SeatingPage::askForRules()
{
    auto* const dialog = new HouseRulesDialog(*m_choices.kind, options().rules, this);
    dialog->askForNumber(m_choices.number);
    connect(opened(dialog), &QDialog::accepted, this, [this, dialog] {
        options().rules = dialog->rules();
        m_choices.number = dialog->number();
        refresh();
        takeFocus();
    });
}

void SeatingPage::showKind(const ui::GameKind& kind)
{
    m_choices.kind = &kind;
    for (int id = 0; id < m_seats.size(); ++id)
        m_seats[id]->setVisible(id < kind.type.seatCount);
    for (int id = 0; id < m_players.size(); ++id)
        m_players[id]->setVisible(id <= std::ssize(kind.type.levels));
    m_seats[1]->setChecked(true);
    showSeat();
}

void SeatingPage::showSeat()
{
    const std::vector<Level>& levels = m_choices.kind->type.levels;
    m_players[seat().level ? 1 + (std::ranges::find(levels, *seat().level) - levels.begin()) : 0]->setChecked(
        true);
    // Tab enters each row at what is chosen there.
    for (PortraitButton* const button : m_seats + m_players)
        button->setFocusPolicy(button->isChecked() ? Qt::TabFocus : Qt::NoFocus);
    const std::optional<Seat> named = namedSeat();
    m_name->setVisible(named.has_value());
    if (named) {
        const bool isOwn = named == homeOf(options().seats);
        const QString place = SeatingWords(*m_choices.kind, options().seats, {}).place(indexOf(*named));
        m_name->setText(QString::fromStdString(options().seats[indexOf(*named)].name));
        m_name->setPlaceholderText(isOwn ? tr("Your name, if you like") : tr("Their name, if you like"));
        m_name->setAccessibleName(tr("%1: name").arg(place));
    }
    refresh();
}

void SeatingPage::refresh()
{
    const ui::GameKind& kind = *m_choices.kind;
    const ui::SeatNames names = ui::SeatNames(options().seats).shortened();
    const SeatingWords words(kind, options().seats, m_history.games());
    for (int id = 0; id < kind.type.seatCount; ++id) {
        m_seats[id]->present(names.portrait(seatAt(id)), names.name(seatAt(id)), words.place(id));
        m_seats[id]->setAccessibleName(tr("%1: %2").arg(words.place(id), names.name(seatAt(id))));
    }
    for (int id = 0; id <= std::ssize(kind.type.levels); ++id) {
        const std::optional<Level> level = levelAt(id);
        const QString name = level ? ui::Regular::at(*level).trade : tr("A person");
        const bool isRated = level && kind.type.ratings.at(*level) != unrated;
        m_players[id]->present(level ? std::optional(ui::Portrait{*level}) : std::nullopt, name,
                               isRated ? QString::number(kind.type.ratings.at(*level)) : QString());
        m_players[id]->setAccessibleName(name);
        m_players[id]->setAccessibleDescription(words.about(level, name));
    }
    const Terms& terms = options().terms;
    m_length->setText(terms.match.bestOf == 1 ? tr("One game") : tr("Best of %1").arg(terms.match.bestOf));
    m_strict->setVisible(names.personCount() > 1);
    m_strict->setChecked(terms.strict);
    const bool tellsOfStrict = terms.strict && names.personCount() > 1 && !seat().level;
    m_about = tellsOfStrict ? tr("A strict game: no hints, no undo, and no review until it ends.")
                            : words.about(seat().level, names.name(seatAt(m_seatGroup->checkedId())));
    m_record = m_history.isComplete() ? words.record(seat().level) : QString();
    m_players[m_playerGroup->checkedId()]->setAccessibleDescription((m_about + '\n' + m_record).trimmed());
    arrange();
}

void SeatingPage::arrange()
{
    const ui::Plan plan({640, 410}, size());
    const qreal unit = plan.unit;
    const auto box = [&plan](auto... place) { return plan.box(place...).toRect(); };
    const ui::GameKind& kind = *m_choices.kind;
    m_heading->present(tr("Who sits down?"), box(12, 4, 370, 40),
                       [unit](QPainter& painter, const QRectF& area) {
                           ui::drawLine(painter, area, tr("Who sits down?"), ui::titleFont(24 * unit),
                                        ui::colour::gold, Qt::AlignLeft);
                       });
    m_games->takeFootOf(box(400, 4, 232, 38), 0.9 * unit);
    for (int id = 0; id < kind.type.seatCount; ++id)
        m_seats[id]->setGeometry(box(320 + 156 * (id - kind.type.seatCount / 2.0), 46, 156, 58));
    const int count = 1 + static_cast<int>(kind.type.levels.size());
    const int perRow = (count + 1) / 2;
    for (int id = 0; id < count; ++id) {
        const int row = id / perRow;
        m_players[id]->setGeometry(box(320 + 104 * (id % perRow - (row == 0 ? perRow : count - perRow) / 2.0),
                                       110 + 92 * row, 104, 92));
    }
    QStringList agreed = kind.rulesInForce(options().rules);
    if (m_choices.number)
        agreed << tr("Game %1").arg(m_choices.number->value());
    const QString rules = agreed.join(" · ");
    m_caption->present(
        QStringList{m_about, m_record, rules}.join('\n').trimmed(), box(10, 296, 620, 74),
        [about = m_about, record = m_record, rules, unit](QPainter& painter, const QRectF& area) {
            painter.translate(2 * unit, 0); // A J reaches left of its line.
            ui::drawParagraph(painter, {0, 0, area.width() - 4 * unit, 36 * unit}, about,
                              ui::plainFont(12 * unit), ui::colour::cream, Qt::AlignLeft | Qt::AlignVCenter);
            ui::drawLine(painter, {0, 37 * unit, 450 * unit, 17 * unit}, record, ui::boldFont(12 * unit),
                         ui::colour::gold, Qt::AlignLeft);
            ui::drawLine(painter, {0, 55 * unit, 450 * unit, 16 * unit}, rules, ui::plainFont(10 * unit),
                         ui::colour::faded, Qt::AlignLeft);
        });
    m_name->setFont(ui::plainFont(12 * unit));
    m_name->setGeometry(box(468, 337, 160, 27));
    m_foot->takeFootOf(box(8, 0, 624, 408), 0.95 * unit);
}

} // namespace estaminet::app
