#include "ui/troeven/troeven_pad.h"

#include "ui/look/style.h"
#include "ui/troeven/new_sheet_dialog.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/press_guard.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QPainter>
#include <QSpinBox>

namespace estaminet::ui {

TroevenPad::TroevenPad(const GameKind& kind, const Theme& theme)
    : m_kind(kind),
      m_theme(theme),
      m_tally(new TallyView(this)),
      m_statusLabel(new PaintedLabel(this)),
      m_won{addButton({}, [this] { enter(Side::Even); }), addButton({}, [this] { enter(Side::Odd); })},
      m_tie(addButton(tr("Twenty all"), [this] { enter(troeven::pointsInPack / 2); })),
      m_points(new QSpinBox(this)),
      m_enterPoints(addButton({}, [this] { enter(m_points->value()); })),
      m_allTricks(new QCheckBox(tr("&Kapot: the winners took all eight tricks"), this)),
      m_undo(addButton(tr("Undo"), [this] { undo(); })),
      m_newSheet(addButton(tr("New sheet…"), [this] { askForNewSheet(); })),
      m_close(addButton(tr("Close"), [this] { emit closeWanted(); }))
{
    m_points->setRange(0, troeven::pointsInPack);
    m_points->setValue(troeven::pointsToWin);
    m_points->setAlignment(Qt::AlignCenter);
    QPalette onFelt = m_allTricks->palette();
    onFelt.setColor(QPalette::WindowText, colour::cream);
    m_allTricks->setPalette(onFelt);
    m_pen.setStartValue(0.0);
    m_pen.setEndValue(1.0);
    connect(&m_pen, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (m_pen.state() == QAbstractAnimation::Running)
            m_tally->setPenProgress(progress.toReal());
    });
    connect(&theme, &Theme::changed, this, qOverload<>(&QWidget::update));
    refresh();
}

std::optional<QString> TroevenPad::load(const QByteArray& text)
{
    const auto saved = PadFile::parse(text);
    if (!saved)
        return saved.error();
    m_saved = *saved;
    refresh();
    return std::nullopt;
}

void TroevenPad::takeOver(const ScorePad& other)
{
    const auto& pad = dynamic_cast<const TroevenPad&>(other);
    m_saved = pad.m_saved;
    m_replaced = pad.m_replaced;
    m_points->setValue(pad.m_points->value());
    m_allTricks->setChecked(pad.m_allTricks->isChecked());
    refresh();
}

void TroevenPad::undo()
{
    if (!canUndo())
        return;
    if (m_saved.pad.entries().empty()) {
        m_saved = m_replaced.back();
        m_replaced.pop_back();
    } else {
        m_saved.pad.undo();
    }
    commit();
}

TableButton* TroevenPad::addButton(const QString& label, const std::function<void()>& effect)
{
    auto* const button = new TableButton(m_theme, this);
    button->setLabel(label);
    PressGuard::protect(*button);
    connect(button, &TableButton::clicked, this, effect);
    return button;
}

void TroevenPad::enter(std::variant<int, Side> result)
{
    if (m_saved.pad.entries().size() >= maxRecordRounds) {
        refuse(tr("A sheet holds %L1 rounds at most. Start a new one.").arg(maxRecordRounds));
        return;
    }
    if (!m_saved.pad.add({result, m_saved.pad.rules().kapot && m_allTricks->isChecked()})) {
        refuse(tr("All eight tricks hold all 40 card points."));
        return;
    }
    m_allTricks->setChecked(false);
    commit();
    if (m_pace.motion > 0) {
        m_tally->setPenProgress(0);
        m_pen.setDuration(qRound(1000 * m_pace.motion));
        m_pen.start();
    }
}

void TroevenPad::refuse(const QString& reason)
{
    m_status = reason;
    arrange();
    announce(*this, reason);
}

void TroevenPad::askForNewSheet()
{
    auto* const dialog = new NewSheetDialog(m_kind, m_saved, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_replaced.push_back(std::exchange(m_saved, dialog->sheet()));
        commit();
        setFocus();
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void TroevenPad::commit()
{
    m_pen.stop();
    m_tally->setPenProgress(1);
    const QWidget* const focused = focusWidget();
    refresh();
    if (focused && !focused->isEnabled())
        setFocus();
    announce(*this, m_tally->accessibleName());
    announce(*this, m_status);
    emit changed();
}

void TroevenPad::refresh()
{
    const troeven::ScorePad& pad = m_saved.pad;
    const SeatNames whole(m_saved.seats);
    const SeatNames names = whole.shortened();
    m_tally->setTally({pad.tally(), {whole.teamName(Side::Even), whole.teamName(Side::Odd)}});
    for (const Side side : bothSides)
        m_won[side]->setLabel(tr("%1 won").arg(names.teamName(side)));
    m_enterPoints->setLabel(tr("Card points for %1").arg(names.teamName(Side::Even)));
    m_points->setAccessibleName(m_enterPoints->label());
    const std::optional<Side> winner = pad.winner();
    for (QWidget* const entry : std::initializer_list<QWidget*>{m_won[Side::Even], m_won[Side::Odd], m_tie,
                                                                m_points, m_enterPoints, m_allTricks})
        entry->setEnabled(!winner);
    m_allTricks->setVisible(pad.rules().kapot);
    m_undo->setEnabled(canUndo());
    setFocusProxy(winner ? m_newSheet : m_won[Side::Even]);

    m_status = winner ? tr("%1 win the game.").arg(names.teamName(*winner))
                      : tr("Round %1: %2 deals, and %3 names trumps.")
                            .arg(QString::number(pad.entries().size() + 1), names.name(pad.dealer()),
                                 names.name(troeven::clockwise(pad.dealer())));
    arrange();
}

/// Laid out on a plan of 640 by 400, which grows with the window.
void TroevenPad::arrange()
{
    const qreal unit = std::min(width() / 640.0, height() / 400.0);
    const QPointF origin(width() / 2.0 - 320 * unit, height() / 2.0 - 200 * unit);
    const auto box = [&](qreal left, qreal top, qreal wide, qreal tall) {
        return QRectF(origin + QPointF(left, top) * unit, QSizeF(wide, tall) * unit).toRect();
    };
    const QRect paper = box(8, 0, 256, 0);
    m_tally->setGeometry(paper.left(), 4, paper.width(), height() - 8);
    const QString rules = m_kind.rulesInForce(m_saved.rules).join(" · ");
    m_statusLabel->present(m_status + '\n' + rules, box(274, 10, 356, 106),
                           [status = m_status, rules, unit](QPainter& painter, const QRectF& area) {
                               drawParagraph(painter, area.adjusted(0, 0, 0, -22 * unit), status,
                                             titleFont(18 * unit), colour::cream);
                               drawLine(painter, area.adjusted(0, 84 * unit, 0, 0), rules,
                                        plainFont(11 * unit), colour::faded);
                           });
    m_won[Side::Even]->setGeometry(box(272, 122, 360, 44));
    m_won[Side::Odd]->setGeometry(box(272, 166, 360, 44));
    m_tie->setGeometry(box(272, 210, 360, 44));
    m_points->setFont(boldFont(15 * unit));
    m_points->setGeometry(box(276, 268, 54, 32));
    m_enterPoints->setGeometry(box(332, 264, 300, 40));
    m_allTricks->setFont(plainFont(12 * unit));
    m_allTricks->setGeometry(box(276, 308, 356, 28));
    m_undo->setGeometry(box(272, 350, 102, 40));
    m_newSheet->setGeometry(box(374, 350, 164, 40));
    m_close->setGeometry(box(538, 350, 94, 40));
}

void TroevenPad::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_points->hasFocus() && !PressGuard::instance().isRepeat(*event))
        m_enterPoints->click();
    else
        ScorePad::keyPressEvent(event);
}

void TroevenPad::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    m_felt.paint(painter, *this, event->rect(), m_theme.felt());
}

} // namespace estaminet::ui
