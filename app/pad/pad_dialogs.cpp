#include "app/pad/pad_dialogs.h"

#include "app/io/dates.h"
#include "app/pages/dialogs.h"
#include "core/evening/name_list.h"
#include "ui/kind/rules_form.h"
#include "ui/pad/evening_words.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/press_guard.h"
#include "ui/widgets/quiet_list.h"

#include <QCollator>
#include <QComboBox>
#include <QDateTime>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include <algorithm>
#include <numeric>

namespace estaminet::app {
namespace {

/// Long names must not make a dialog wider than the screen.
QString shortLabel(const QString& names)
{
    constexpr int longest = 44;
    return names.size() > longest ? QString::fromStdString(cleanName(names.left(longest).toStdString())) + "…"
                                  : names;
}

/// Fixed pairs stay in their own order, side by side.
std::vector<evening::Who> alphabetically(const evening::Evening& evening)
{
    std::vector<evening::Who> people(evening.people.size());
    std::iota(people.begin(), people.end(), 0);
    if (evening.partners != evening::Partners::Fixed)
        std::ranges::sort(people, QCollator(),
                          [&](evening::Who who) { return QString::fromStdString(evening.people[who].name); });
    return people;
}

} // namespace

EveningDialog::EveningDialog(evening::Evening evening, const QString& title, QWidget* parent)
    : QDialog(parent),
      m_evening(std::move(evening)),
      m_body(new QVBoxLayout),
      m_refusal(paragraph({})),
      m_buttons(buttonsFor(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    auto* const layout = new QVBoxLayout(this);
    layout->addLayout(m_body);
    layout->addWidget(m_refusal);
    layout->addWidget(m_buttons);
    m_refusal->setStyleSheet("font-weight: bold");
    m_refusal->hide();
    ui::PressGuard::protect(*this); // The Enter that opened the dialog may still be down.
}

void EveningDialog::accept()
{
    evening::Evening changed = m_evening;
    if (const QString refusal = apply(changed); !refusal.isEmpty()) {
        m_refusal->setText(refusal);
        m_refusal->show();
        resize(width(), std::max(height(), heightForWidth(width())));
        ui::announce(*this, refusal);
        return;
    }
    m_evening = changed;
    QDialog::accept();
}

QLabel* EveningDialog::paragraph(const QString& text)
{
    auto* const label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

SheetDialog::SheetDialog(const ui::GameKind& kind, const evening::Evening& pad, std::optional<int> sheet,
                         QWidget* parent)
    : EveningDialog(pad, sheet ? tr("This sheet") : tr("New sheet"), parent),
      m_sheet(sheet),
      m_dealer(new QComboBox)
{
    const evening::NamedSheet proposed =
        sheet ? sheetsOf(pad)[*sheet] : rematchOf(pad, static_cast<int>(pad.games.size()) - 1);
    if (pad.scoring->hasPartners())
        body().addWidget(paragraph(tr("Names go clockwise, so 1 and 3 are partners, and so are 2 and 4.")));
    // Two to a row, for a low screen. Partners stand under each other.
    auto* const grid = new QGridLayout;
    for (const std::string& typed : proposed.names) {
        const auto place = static_cast<int>(m_names.size());
        auto* const label = new QLabel(tr("Player %1").arg(place + 1));
        auto* const name = new QLineEdit(QString::fromStdString(typed));
        name->setMaxLength(longestName);
        label->setBuddy(name);
        grid->addWidget(label, place / 2, place % 2 * 2);
        grid->addWidget(name, place / 2, place % 2 * 2 + 1);
        connect(name, &QLineEdit::textChanged, this, &SheetDialog::nameDealers);
        m_names << name;
        m_dealer->addItem({});
    }
    m_dealer->setCurrentIndex(indexOf(proposed.sheet.firstDealer));
    nameDealers();
    m_rules = new ui::RulesForm(kind, proposed.sheet.rules);
    auto* const form = new QFormLayout;
    form->addRow(grid);
    form->addRow(tr("First dealer"), m_dealer);
    form->addRow(m_rules);
    body().addLayout(form);
    m_names.front()->setFocus();
    m_names.front()->selectAll();
}

void SheetDialog::nameDealers()
{
    for (int seat = 0; seat < m_names.size(); ++seat) {
        const QString name = m_names[seat]->text().simplified();
        m_dealer->setItemText(seat, name.isEmpty() ? tr("Player %1").arg(seat + 1) : shortLabel(name));
    }
}

QString SheetDialog::apply(evening::Evening& changed) const
{
    std::vector<evening::NamedSheet> sheets = sheetsOf(changed);
    evening::NamedSheet clean;
    evening::NamedSheet& named = m_sheet ? sheets[*m_sheet] : clean;
    named.names.clear();
    for (const QLineEdit* const name : m_names)
        named.names.push_back(cleanName(name->text().toStdString()));
    named.sheet.rules = m_rules->chosen();
    named.sheet.firstDealer = seatAt(m_dealer->currentIndex());
    changed = m_sheet ? padOf(*changed.scoring, sheets) : withSheet(changed, clean);
    return {};
}

ResultDialog::ResultDialog(const evening::Evening& evening, evening::TableId id, const QString& scoreUnit,
                           QWidget* parent)
    : EveningDialog(evening, evening.isPad() ? tr("Result") : ui::EveningWords::tableName(id), parent),
      m_id(id)
{
    const evening::Table& table = evening[id];
    if (!table.sheet.rounds.empty())
        body().addWidget(paragraph(tr("Leave the score empty to go by the rounds on the sheet.")));
    auto* const grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->addWidget(new QLabel(scoreUnit), 0, 1);
    grid->addWidget(new QLabel(tr("Penalty")), 0, 2);
    for (const Side side : bothSides) {
        const QString names = shortLabel(ui::EveningWords(evening).names(table.peopleOn(side)));
        auto* const score = m_scores[side] = new QLineEdit;
        score->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,2}"), score));
        score->setText(table.sheet.handedIn ? QString::number((*table.sheet.handedIn)[side]) : QString());
        score->setAccessibleName(scoreUnit + ", " + names);
        score->setMaximumWidth(90);
        auto* const penalty = m_penalties[side] = new QSpinBox;
        penalty->setRange(0, evening::highestScore);
        penalty->setValue(table.sheet.penalty[side]);
        penalty->setAccessibleName(tr("Penalty") + ", " + names);
        QLabel* const label = paragraph(names);
        label->setWordWrap(false);
        grid->addWidget(label, 1 + indexOf(side), 0);
        grid->addWidget(score, 1 + indexOf(side), 1);
        grid->addWidget(penalty, 1 + indexOf(side), 2);
    }
    body().addLayout(grid);
    body().addWidget(paragraph(tr("A penalty, as for a revoke, counts against that side in the result.")));
    setTabOrder(m_scores[Side::Even], m_scores[Side::Odd]);
    m_scores[Side::Even]->setFocus();
    m_scores[Side::Even]->selectAll();
}

void ResultDialog::offerSheet()
{
    QPushButton* const button =
        buttons().addButton(tr("Keep the &sheet round by round"), QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this] {
        reject();
        emit sheetWanted();
    });
}

QString ResultDialog::apply(evening::Evening& changed) const
{
    evening::ScoreSheet& sheet = changed[m_id].sheet;
    const QString even = m_scores[Side::Even]->text();
    const QString odd = m_scores[Side::Odd]->text();
    if (even.isEmpty() != odd.isEmpty())
        return tr("Enter the score of both sides.");
    sheet.handedIn = even.isEmpty() ? std::nullopt : std::optional(Score{even.toInt(), odd.toInt()});
    if (sheet.handedIn && !isFinalScore(changed, *sheet.handedIn))
        return tr("No game ends at that score: the winners stop at %1.").arg(changed.scoring->goal);
    if (sheet.handedIn && !sheet.written)
        sheet.written = io::timeOf(QDateTime::currentDateTime());
    sheet.penalty = {m_penalties[Side::Even]->value(), m_penalties[Side::Odd]->value()};
    return {};
}

PeopleDialog::PeopleDialog(const evening::Evening& evening, QWidget* parent)
    : EveningDialog(evening, tr("People"), parent), m_list(new ui::QuietList<QListWidget>)
{
    const QString how = evening.isPad()
                            ? tr("Double-click a name, or press F2, to mend it on every sheet.")
                            : tr("Untick whoever has left. Double-click a name, or press F2, to mend it.");
    m_list->setAccessibleName(how);
    m_list->setEditTriggers(QListWidget::DoubleClicked | QListWidget::EditKeyPressed);
    for (const evening::Who who : alphabetically(evening)) {
        const evening::Guest& guest = evening.people[who];
        if (guest.name.empty())
            continue;
        auto* const item = new QListWidgetItem(QString::fromStdString(guest.name), m_list);
        item->setData(Qt::UserRole, who);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        if (!evening.isPad())
            item->setCheckState(guest.isAway ? Qt::Unchecked : Qt::Checked);
    }
    if (evening.partners == evening::Partners::Fixed)
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            m_list->item(m_list->row(item) ^ 1)->setCheckState(item->checkState());
        });
    auto* const form = new QFormLayout;
    if (!evening.isPad()) {
        form->addRow(tr("Just &arrived"), m_arrivals = new QLineEdit);
        m_arrivals->setPlaceholderText(tr("Names, with commas between them"));
    }
    form->addRow(paragraph(how));
    form->addRow(m_list);
    if (!evening.isPad()) {
        form->addRow(tr("The evening's &title"),
                     m_title = new QLineEdit(QString::fromStdString(evening.title)));
        m_title->setMaxLength(longestName);
    }
    body().addLayout(form);
    m_list->setCurrentRow(0);
    (m_arrivals ? static_cast<QWidget*>(m_arrivals) : m_list)->setFocus();
    resize(420, 380);
}

QString PeopleDialog::apply(evening::Evening& changed) const
{
    // The highest numbers first, since joining two people renumbers those after them.
    std::map<evening::Who, std::string, std::greater<>> mended;
    for (int row = 0; row < m_list->count(); ++row) {
        const QListWidgetItem& item = *m_list->item(row);
        const evening::Who who = item.data(Qt::UserRole).toInt();
        if (!changed.isPad())
            setAway(changed, who, item.checkState() == Qt::Unchecked);
        if (item.text().toStdString() != changed.people[who].name)
            mended[who] = item.text().toStdString();
    }
    for (const auto& [who, name] : mended) {
        if (const auto error = rename(changed, who, name))
            return ui::EveningWords::refusal(*error);
    }
    if (changed.isPad())
        return {};
    changed.title = cleanName(m_title->text().toStdString());
    const auto error = addPeople(changed, evening::namesIn(m_arrivals->text().toStdString()));
    return error ? ui::EveningWords::refusal(*error) : QString();
}

SwapDialog::SwapDialog(const evening::Evening& evening, int game, QWidget* parent)
    : EveningDialog(evening, tr("Swap in game %1").arg(game + 1), parent),
      m_game(game),
      m_one(new QComboBox),
      m_other(new QComboBox)
{
    for (const evening::Who who : alphabetically(evening)) {
        for (QComboBox* const box : {m_one, m_other}) {
            if (evening.games[game].includes(who) || !evening.people[who].isAway)
                box->addItem(shortLabel(ui::EveningWords(evening).name(who)), who);
        }
    }
    m_other->setCurrentIndex(1);
    auto* const form = new QFormLayout;
    form->addRow(tr("This person"), m_one);
    form->addRow(tr("changes places with"), m_other);
    body().addLayout(form);
    if (evening.partners == evening::Partners::Fixed)
        body().addWidget(paragraph(tr("Their partners move with them.")));
    if (evening.games[game].isBegun())
        body().addWidget(paragraph(tr("Sheets and results stay on their tables.")));
    m_one->setFocus();
}

QString SwapDialog::apply(evening::Evening& changed) const
{
    swapPlaces(changed, m_game, m_one->currentData().toInt(), m_other->currentData().toInt());
    return {};
}

} // namespace estaminet::app
