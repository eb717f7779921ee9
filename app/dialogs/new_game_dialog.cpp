#include "app/dialogs/new_game_dialog.h"

#include "app/dialogs/seats_form.h"
#include "ui/games.h"
#include "ui/kind/rules_form.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>

namespace estaminet::app {
namespace {

/// Asks for the whole of its page, and scrolls where the screen is too low for that.
class ScrollingPage final : public QScrollArea {
public:
    explicit ScrollingPage(QWidget* page)
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setWidget(page);
        page->setAutoFillBackground(false);
        viewport()->setAutoFillBackground(false);
    }

    QSize sizeHint() const override
    {
        return widget()->sizeHint() + QSize(verticalScrollBar()->sizeHint().width(), 0);
    }
};

} // namespace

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
    constexpr QSize windowFrame(10, 40);
    resize(sizeHint().boundedTo(screen()->availableSize() - windowFrame));
}

QWidget* NewGameDialog::makePage(const ui::GameKind& kind, const GameOptions& options)
{
    auto* const seats = new SeatsForm(kind, options.seats);
    auto* const rules = new ui::RulesForm(kind, options.rules);
    m_readers.emplace_back([seats, rules] { return GameOptions{seats->chosen(), rules->chosen()}; });

    auto* const page = new QWidget;
    auto* const column = new QVBoxLayout(page);
    column->addWidget(seats);
    column->addWidget(rules);
    column->addStretch();
    return new ScrollingPage(page);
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
