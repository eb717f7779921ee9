#include "app/dialogs/new_game_dialog.h"

#include "ui/games.h"
#include "ui/kind/rules_form.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QTabWidget>

namespace estaminet::app {

NewGameDialog::NewGameDialog(const Settings& settings, const ui::GameKind& first, QWidget* parent)
    : QDialog(parent), m_games(new QTabWidget), m_number(new QLineEdit)
{
    setWindowTitle(tr("New game"));
    // Qt 6.4 leaves placeholders black on some dark desktops.
    QColor placeholder = palette().text().color();
    placeholder.setAlpha(150);
    QPalette legible;
    legible.setColor(QPalette::PlaceholderText, placeholder);
    setPalette(legible);
    for (const ui::GameKind& kind : ui::gameKinds()) {
        const int tab = m_games->addTab(makePage(kind, settings.options(kind)), kind.words().title);
        if (&kind == &first)
            m_games->setCurrentIndex(tab);
    }
    m_number->setObjectName("number");
    m_number->setPlaceholderText(tr("Any. The same number deals a friend the same cards."));
    m_number->setValidator(new QRegularExpressionValidator(QRegularExpression(" *[0-9]{0,19} *"), this));

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* const deal = buttons->addButton(tr("&Deal"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* const form = new QFormLayout(this);
    form->addRow(m_games);
    form->addRow(tr("Game &number"), m_number);
    form->addRow(buttons);
    deal->setDefault(true);
    deal->setFocus();
}

QWidget* NewGameDialog::makePage(const ui::GameKind& kind, const GameOptions& options)
{
    auto* const seats = new QGroupBox(tr("Seats, clockwise"));
    auto* const seatForm = new QFormLayout(seats);
    std::vector<std::pair<QLineEdit*, QComboBox*>> rows;
    for (const ui::SeatSetup& seat : options.seats) {
        const auto place = static_cast<int>(rows.size()) + 1;
        const QString label =
            place > 2 ? tr("Seat %1, partner of %2").arg(place).arg(place - 2) : tr("Seat %1").arg(place);
        auto* const name = new QLineEdit(seat.name);
        name->setMaxLength(ui::longestName);
        name->setPlaceholderText(tr("Name, if you like"));
        name->setAccessibleName(tr("%1: name").arg(label));
        auto* const player = new QComboBox;
        player->setAccessibleName(tr("%1: player").arg(label));
        player->addItem(tr("A person"));
        for (const Level level : kind.levels) {
            player->addItem(tr("Computer: %1").arg(ui::SeatNames::levelName(level)));
            if (level == seat.level)
                player->setCurrentIndex(player->count() - 1);
        }
        auto* const row = new QHBoxLayout;
        row->addWidget(name, 1);
        row->addWidget(player);
        seatForm->addRow(label, row);
        rows.emplace_back(name, player);
    }
    auto* const rules = new ui::RulesForm(kind, options.rules);

    m_readers.emplace_back([&kind, rows, rules] {
        GameOptions read{.rules = rules->chosen()};
        for (const auto& [name, player] : rows) {
            const int choice = player->currentIndex();
            read.seats.push_back(
                {name->text().trimmed(), choice > 0 ? std::optional(kind.levels[choice - 1]) : std::nullopt});
        }
        return read;
    });

    auto* const page = new QWidget;
    auto* const column = new QVBoxLayout(page);
    column->addWidget(seats);
    column->addWidget(rules);
    column->addStretch();
    return page;
}

const ui::GameKind& NewGameDialog::kind() const
{
    return ui::gameKinds()[m_games->currentIndex()];
}

GameOptions NewGameDialog::options() const
{
    return m_readers[m_games->currentIndex()]();
}

std::optional<GameNumber> NewGameDialog::number() const
{
    return GameNumber::parse(m_number->text().trimmed().toStdString());
}

} // namespace estaminet::app
