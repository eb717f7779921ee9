#include "app/pad/new_evening_page.h"

#include "app/io/dates.h"
#include "app/pad/pad_games.h"
#include "app/pages/dialogs.h"
#include "app/pages/house_rules_dialog.h"
#include "core/evening/draw.h"
#include "core/evening/name_list.h"
#include "ui/document/paper_style.h"
#include "ui/pad/evening_words.h"
#include "ui/widgets/announcer.h"

#include <QActionGroup>
#include <QDateEdit>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace estaminet::app {
namespace {

QString namesAsTyped(const evening::Evening& evening)
{
    QString text;
    for (int count = 0; const evening::Guest& guest : evening.people)
        text += QString::fromStdString(guest.name) + (++count % evening.entrantSize() == 0 ? "\n" : " & ");
    return text;
}

} // namespace

NewEveningPage::NewEveningPage(evening::Evening terms, const std::optional<evening::Evening>& last,
                               const ui::Theme& theme)
    : FeltPage(theme), m_terms(std::move(terms)), m_choices(new ui::ButtonRow(theme, this))
{
    addTerms();
    m_names = new QPlainTextEdit(this);
    m_names->setAccessibleName(tr("Who takes part"));
    m_names->setPlaceholderText(
        tr("Type the names here, one to a line, or paste them from a spreadsheet or a mail."));
    m_names->setTabChangesFocus(true);
    ui::paper_style::dressAsPaper(*m_names);
    m_names->setFocusPolicy(Qt::StrongFocus);
    m_names->setStyleSheet(m_names->styleSheet() +
                           QString("QPlainTextEdit { color: %1 }").arg(ui::colour::blueInk.name()));
    connect(m_names, &QPlainTextEdit::textChanged, this, &NewEveningPage::refresh);
    m_board = new ui::Chalkboard(theme, this);

    m_foot = new ui::ButtonRow(theme, this);
    m_foot->add(tr("Draw the tables"), Qt::CTRL | Qt::Key_Return, [this] { begin(); });
    m_foot->findChild<ui::TableButton*>()->setWeight(ui::TableButton::Weight::Main);
    if (last) {
        const int people = static_cast<int>(last->people.size());
        m_foot->add(tr("Last time's %n name(s)", nullptr, people), {}, [this, names = namesAsTyped(*last)] {
            m_names->appendPlainText(names);
            takeFocus();
        });
    }
    m_foot->add(tr("Cancel"), {}, [this] { emit leaveWanted(); });
    QPalette paper = palette();
    paper.setColor(QPalette::Base, ui::colour::paper);
    paper.setColor(QPalette::Text, ui::colour::blueInk);
    paper.setColor(QPalette::PlaceholderText, ui::paper_style::grey);
    for (QWidget* const field : std::initializer_list<QWidget*>{m_title, m_date, m_deals, m_names})
        field->setPalette(paper);
    guardButtons();
    showTerms();
}

void NewEveningPage::addTerms()
{
    const auto choice = [this](QActionGroup* group, const QString& text, auto effect) {
        QAction* const action = group->addAction(m_choices->add(text, {}, [this, effect] {
            effect();
            refresh();
        }));
        action->setCheckable(true);
        return action;
    };
    auto* const games = new QActionGroup(this);
    for (const ui::GameKind* const kind : ui::kindsWith(&ui::GameKind::pad)) {
        m_games[&kind->pad->scoring] = choice(games, kind->words().title, [this, kind] {
            if (std::exchange(m_terms.scoring, &kind->pad->scoring) != m_terms.scoring)
                m_terms.rules = kind->type.customs.usualRules;
        });
    }
    auto* const partners = new QActionGroup(this);
    m_drawn = choice(partners, tr("Partners drawn"), [] {});
    m_fixed = choice(partners, tr("Fixed pairs"), [] {});
    m_choices->add(tr("House rules…"), {}, [this] { askForRules(); });

    m_title = new QLineEdit(this);
    m_title->setMaxLength(longestName);
    m_title->setPlaceholderText(tr("Title, if you like"));
    m_title->setAccessibleName(tr("Title"));
    connect(m_title, &QLineEdit::returnPressed, this, &NewEveningPage::takeFocus);
    m_date = new QDateEdit(this);
    m_date->setDisplayFormat("d MMMM yyyy");
    m_date->setCalendarPopup(true);
    m_date->setAccessibleName(tr("Date"));
    m_deals = new QSpinBox(this);
    m_deals->setRange(0, evening::mostDeals);
    m_deals->setSpecialValueText(tr("Games are played out"));
    m_deals->setPrefix(tr("Deals a game:") + ' ');
    m_deals->setAccessibleName(tr("Deals in a game, or 0 to play it out"));
}

void NewEveningPage::askForRules()
{
    auto* const dialog = opened(new HouseRulesDialog(kindOf(m_terms), m_terms.rules, this));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_terms.rules = dialog->rules();
        refresh();
    });
}

void NewEveningPage::showTerms()
{
    m_games.at(m_terms.scoring)->setChecked(true);
    (m_terms.partners == evening::Partners::Fixed ? m_fixed : m_drawn)->setChecked(true);
    m_title->setText(QString::fromStdString(m_terms.title));
    m_date->setDate(io::dateOf(*m_terms.date));
    m_deals->setValue(m_terms.deals.value_or(0));
    refresh();
}

void NewEveningPage::takeOver(const Page& old)
{
    const auto& before = dynamic_cast<const NewEveningPage&>(old);
    m_terms = before.terms();
    showTerms();
    m_names->setPlainText(before.m_names->toPlainText());
}

evening::Evening NewEveningPage::terms() const
{
    evening::Evening evening = m_terms;
    const bool isFixed = m_fixed->isChecked() && evening.scoring->hasPartners();
    evening.partners = isFixed ? evening::Partners::Fixed : evening::Partners::Drawn;
    evening.title = cleanName(m_title->text().toStdString());
    evening.date = io::dayOf(m_date->date());
    evening.deals = m_deals->value() > 0 ? std::optional(m_deals->value()) : std::nullopt;
    return evening;
}

void NewEveningPage::takeFocus()
{
    m_names->setFocus();
}

Result<evening::Evening, QString> NewEveningPage::planned() const
{
    evening::Evening evening = terms();
    const bool inPairs = evening.partners == evening::Partners::Fixed;
    if (const auto error =
            addPeople(evening, evening::namesIn(m_names->toPlainText().toStdString(), inPairs)))
        return ui::EveningWords::refusal(*error);
    return evening;
}

void NewEveningPage::refresh()
{
    for (QAction* const action : {m_drawn, m_fixed})
        action->setEnabled(m_terms.scoring->hasPartners());
    ui::Listing listing{tr("Who takes part")};
    listing.smallPrint = kindOf(m_terms).rulesInForce(m_terms.rules).join(" · ");
    if (const auto evening = planned()) {
        const int people = static_cast<int>(evening->people.size());
        const int seats = evening->scoring->seatCount;
        listing.rows = ui::EveningWords(*evening).standing().rows;
        for (int number = 0; ui::Listing::Row & row : listing.rows)
            row.mark = QString::number(++number);
        if (people < evening::fewestPeople)
            listing.note = tr("At least %1 people are needed.").arg(evening::fewestPeople);
        else if (people % seats == 0)
            listing.note = tr("%n table(s).", nullptr, people / seats);
        else
            listing.note = tr("%n table(s).", nullptr, people / seats) + ' ' +
                           tr("In each game, %n sit(s) out.", nullptr, people % seats);
    } else {
        listing.note = evening.error();
    }
    m_board->present({}, {listing});
}

void NewEveningPage::begin()
{
    auto evening = planned();
    if (!evening || std::ssize(evening->people) < evening::fewestPeople) {
        ui::announce(*this, evening ? tr("At least %1 people are needed.").arg(evening::fewestPeople)
                                    : evening.error());
        takeFocus();
        return;
    }
    drawGame(*evening);
    emit begun(*evening);
}

void NewEveningPage::arrange()
{
    const qreal scale = unit();
    const auto units = [scale](qreal count) { return qRound(count * scale); };
    QRect room = roomAbove(*m_foot);
    m_choices->takeFootOf({room.topLeft(), QSize(room.width(), units(34))}, 0.84 * scale);
    room.adjust(units(3), units(38), -units(3), -units(4));
    const int half = room.width() / 2 - units(3);
    const int right = room.right() + 1 - half;
    m_title->setGeometry(room.left(), room.top(), half, units(28));
    m_date->setGeometry(right, room.top(), half * 46 / 100, units(28));
    m_deals->setGeometry(right + half * 48 / 100, room.top(), half - half * 48 / 100, units(28));
    for (QWidget* const field : std::initializer_list<QWidget*>{m_title, m_date, m_deals})
        field->setFont(ui::plainFont(11.5 * scale));
    room.setTop(room.top() + units(34));
    m_names->setFont(ui::penFont(14 * scale));
    m_names->viewport()->setFont(m_names->font()); // For the placeholder.
    m_names->setGeometry(room.left(), room.top(), half, room.height());
    m_board->setGeometry(right, room.top(), half, room.height());
}

} // namespace estaminet::app
