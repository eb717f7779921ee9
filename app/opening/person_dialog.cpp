#include "app/opening/person_dialog.h"

#include "app/pages/dialogs.h"

#include <QComboBox>
#include <QLineEdit>

namespace estaminet::app {

PersonDialog::PersonDialog(const Person& playing, Summaries history, QWidget* parent)
    : QDialog(parent),
      m_playing(playing),
      m_history(std::move(history)),
      m_names(new QComboBox),
      m_effect(new QLabel)
{
    setWindowTitle(tr("Who is playing?"));
    m_names->setEditable(true);
    m_names->setCompleter(nullptr);
    m_names->setInsertPolicy(QComboBox::NoInsert);
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_names->lineEdit()->setMaxLength(longestName);
    for (const Person& person : peopleIn(m_history))
        m_names->addItem(QString::fromStdString(person.name()));
    m_names->setCurrentText(QString::fromStdString(playing.name()));
    m_names->lineEdit()->selectAll();

    auto* const question = new QLabel(
        tr("Each person has their own rating, drills and deal of the day. Choose a name, or type one."));
    question->setWordWrap(true);
    question->setBuddy(m_names);
    m_effect->setWordWrap(true);
    m_effect->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_effect->setAlignment(Qt::AlignTop);
    auto* const buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    m_choose = buttons->addButton(tr("&Play as this person"), QDialogButtonBox::AcceptRole);
    m_rename = buttons->addButton(tr("&Rename me"), QDialogButtonBox::AcceptRole);
    auto* const column = new QVBoxLayout(this);
    for (QWidget* const part : std::initializer_list<QWidget*>{question, m_names, m_effect, buttons})
        column->addWidget(part);

    connect(m_names, &QComboBox::currentTextChanged, this, &PersonDialog::follow);
    connect(m_choose, &QPushButton::clicked, this, [this] { emit chosen(typed()); });
    connect(m_rename, &QPushButton::clicked, this, [this] { emit renamed(typed()); });
    follow();
}

Person PersonDialog::typed() const
{
    return Person(m_names->currentText().toStdString());
}

void PersonDialog::follow()
{
    const bool isOther = typed() != m_playing && std::ranges::count(peopleIn(m_history), typed()) > 0;
    m_rename->setEnabled(typed().isNamed() && typed().name() != m_playing.name());
    (isGivingOwnName(m_playing, typed(), m_history) ? m_rename : m_choose)->setDefault(true);
    m_effect->setText(
        isOther ? tr("This person has played here. “Rename me” would join your games to theirs, for good.")
                : tr("“Rename me” takes your games so far along to the new name."));
    m_rename->setAccessibleDescription(m_effect->text());
}

} // namespace estaminet::app
