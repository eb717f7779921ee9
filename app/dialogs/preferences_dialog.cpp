#include "app/dialogs/preferences_dialog.h"

#include "app/dialogs/installed_decks.h"
#include "app/language/language.h"
#include "app/pages/dialogs.h"
#include "ui/games.h"
#include "ui/reasons/figures.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QSlider>

#include <span>

namespace estaminet::app {
namespace {

/// Two labelled choices go side by side, so that all fits the smallest screen.
constexpr int columnCount = 4;

/// A few cards on the cloth.
class Preview : public QWidget {
public:
    explicit Preview(const ui::Theme& theme) : m_theme(theme)
    {
        setMinimumSize(420, 60);
        connect(&theme, &ui::Theme::changed, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {420, 120}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_theme.paintFelt(painter, *this, rect());
        const std::array<ui::Face, 5> faces{std::nullopt, Card(Rank::Jack, Suit::Clubs),
                                            Card(Rank::Queen, Suit::Diamonds), Card(Rank::King, Suit::Hearts),
                                            Card(Rank::Ten, Suit::Spades)};
        const bool showsBoth = m_theme.cards().deck().style().spanishSuits;
        const qreal scale = 0.68 * std::min(1.0, height() / 120.0);
        const qreal pitch = showsBoth ? std::min(80.0, (width() - 90) / 8.0) : 80;
        QPointF centre(width() / 2.0 - pitch * (showsBoth ? 4 : 2), height() / 2.0);
        const auto lay = [&](ui::Pattern pattern, std::span<const ui::Face> some) {
            for (const ui::Face& face : some) {
                m_theme.cards(pattern).draw(painter, {face, {centre, 0, scale}, scale});
                centre.rx() += pitch;
            }
        };
        lay(ui::Pattern::French, faces);
        if (showsBoth)
            lay(ui::Pattern::Spanish, std::span(faces).subspan(1));
    }

private:
    const ui::Theme& m_theme;
};

/// Names in the order of an enum's values.
template <class Enum>
QList<std::pair<QString, Enum>> inOrder(const QStringList& names)
{
    QList<std::pair<QString, Enum>> offers;
    for (const QString& name : names)
        offers.append({name, static_cast<Enum>(offers.size())});
    return offers;
}

} // namespace

PreferencesDialog::PreferencesDialog(Preferences preferences, const ui::Theme& theme, QWidget* parent)
    : QDialog(parent), m_preferences(std::move(preferences)), m_grid(new QGridLayout(this))
{
    setWindowTitle(tr("Preferences"));
    m_grid->addWidget(new Preview(theme), 0, 0, 1, columnCount);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnStretch(3, 1);

    QList<std::pair<QString, QString>> decks{{"Estaminet", {}}};
    for (const InstalledDeck& deck : installedDecks())
        decks.append({deck.title, deck.id});
    addChoice(tr("&Deck"), m_preferences.deck, decks);
    const QList<QWidget*> ownDecksOnly{
        addChoice<std::optional<ui::Indices>>(tr("&Indices"), m_preferences.indices,
                                              {{tr("As the language has them"), std::nullopt},
                                               {tr("English: K Q J"), ui::Indices::English},
                                               {tr("French: R D V"), ui::Indices::French},
                                               {tr("Dutch: H V B"), ui::Indices::Dutch}}),
        addChoice(tr("&Back"), m_preferences.back,
                  inOrder<ui::Back>(
                      {tr("Red damask"), tr("Blue windmill"), tr("Green hops"), tr("Black sunburst")}))};
    addChoice(tr("&Felt"), m_preferences.felt,
              inOrder<ui::Felt>({tr("Green"), tr("Blue"), tr("Wine"), tr("Slate")}));
    addChoice(tr("&Hand"), m_preferences.sorting,
              inOrder<Sorting>({tr("Strongest on the left"), tr("Strongest on the right"),
                                tr("By rank, not by suit"), tr("As dealt")}));
    addChoice(tr("&Speed"), m_preferences.speed, inOrder<ui::Speed>(speedNames()));

    QList<std::pair<QString, QString>> languages{{tr("As the system"), {}}};
    for (const QString& code : Language::available())
        languages.append({Language::ownName(code), code});
    m_language = addChoice(tr("&Language"), m_preferences.language, languages);

    QList<std::pair<QString, int>> sizes;
    for (const int percent : Preferences::textSizes)
        sizes.append({ui::Figures::percent(percent / 100.0), percent});
    addChoice(tr("Te&xt size"), m_preferences.textSize, sizes);
    addVolume();
    QWidget* const colours = addSwitch(tr("A c&olour for each suit"), m_preferences.fourColours);
    QStringList games;
    for (const ui::GameKind& kind : ui::gameKinds()) {
        if (kind.hasSpanishSuits)
            games << kind.words().title;
    }
    addSwitch(tr("Spa&nish suits for %1: coins, cups, swords and batons").arg(games.join(", ")),
              m_preferences.spanishSuits);
    addSwitch(tr("&Play a forced card by itself"), m_preferences.playsForcedCards);
    addSwitch(tr("Let the &tutor stop me after a mistake"), m_preferences.tutor);

    const auto followDeck = [this, ownDecksOnly, colours] {
        for (QWidget* const widget : ownDecksOnly)
            widget->setEnabled(m_preferences.deck.isEmpty() || m_preferences.spanishSuits);
        colours->setEnabled(m_preferences.deck.isEmpty());
    };
    followDeck();
    connect(this, &PreferencesDialog::changed, this, followDeck);

    m_grid->addWidget(buttonsFor(*this, QDialogButtonBox::Close), m_grid->rowCount(), 0, 1, columnCount);
    // In a low window the preview gives way to a tall font.
    m_grid->setRowStretch(0, 1);
    resize(sizeHint().boundedTo(parent->size()));
}

QStringList PreferencesDialog::speedNames()
{
    return {tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")};
}

template <class Value>
QWidget* PreferencesDialog::addChoice(const QString& label, Value& value,
                                      const QList<std::pair<QString, Value>>& offers)
{
    auto* const box = new QComboBox;
    for (const auto& [name, offered] : offers) {
        box->addItem(name);
        if (offered == value)
            box->setCurrentIndex(box->count() - 1);
    }
    connect(box, &QComboBox::currentIndexChanged, this, [this, &value, offers](int index) {
        value = offers[index].second;
        emit changed(m_preferences);
    });
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(18);
    addLabelled(label, box);
    return box;
}

void PreferencesDialog::addLabelled(const QString& label, QWidget* control)
{
    auto* const caption = new QLabel(label);
    caption->setBuddy(control);
    for (QWidget* const cell : std::initializer_list<QWidget*>{caption, control}) {
        const int filled = m_grid->count() - 1; // The preview has the first row.
        m_grid->addWidget(cell, 1 + (filled / columnCount), filled % columnCount);
    }
}

void PreferencesDialog::addVolume()
{
    auto* const slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setValue(m_preferences.volume);
    slider->setTracking(false);
    connect(slider, &QSlider::valueChanged, this, [this](int volume) {
        m_preferences.volume = volume;
        m_preferences.hasSound = true;
        emit changed(m_preferences);
    });
    addLabelled(tr("&Volume"), slider);
}

QWidget* PreferencesDialog::addSwitch(const QString& label, bool& value)
{
    auto* const box = new QCheckBox(label);
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, [this, &value](bool checked) {
        value = checked;
        emit changed(m_preferences);
    });
    m_grid->addWidget(box, m_grid->rowCount(), 0, 1, columnCount);
    return box;
}

} // namespace estaminet::app
