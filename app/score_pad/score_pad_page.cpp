#include "app/score_pad/score_pad_page.h"

#include "app/dialogs/opened.h"
#include "app/score_pad/new_sheet_dialog.h"
#include "ui/games.h"
#include "ui/look/style.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QPainter>
#include <QSpinBox>

namespace estaminet::app {

ScorePadPage* ScorePadPage::open(const Folders& folders, BackgroundWriter& writer, const ui::Theme& theme,
                                 QString& warning)
{
    const QString path = folders.data + "/score-pad.json";
    writer.flush();
    const FileLock claim = lockFile(path);
    if (!claim) {
        warning = tr("The score pad is open in another window.");
        return nullptr;
    }
    SavedPad saved;
    if (QFile file(path); file.exists()) {
        const auto read =
            file.open(QIODevice::ReadOnly) ? PadFile::parse(file.read(maxRecordBytes)) : file.errorString();
        if (read) {
            saved = *read;
        } else {
            const QString aside = path + QDateTime::currentDateTimeUtc().toString(".yyyy-MM-dd-HHmmsszzz");
            const bool moved = file.rename(aside);
            warning = tr("The score pad could not be read, and is kept as %1. %2")
                          .arg(moved ? aside : path, read.error());
            if (!moved)
                return nullptr;
        }
    }
    const auto keep = [&writer, path, claim](const SavedPad& pad) {
        writer.submit(path, [path, text = PadFile::text(pad)] { return writeAtomically(path, text); });
    };
    return new ScorePadPage(saved, keep, theme);
}

ScorePadPage::ScorePadPage(SavedPad saved, std::function<void(const SavedPad&)> keep, const ui::Theme& theme)
    : m_theme(theme),
      m_saved(std::move(saved)),
      m_keep(std::move(keep)),
      m_tally(new ui::TallyView(this)),
      m_status(new ui::PaintedLabel(this)),
      m_won{addButton({}, [this] { enter(Side::Even); }), addButton({}, [this] { enter(Side::Odd); })},
      m_tie(addButton(tr("Twenty all"), [this] { enter(troeven::pointsInPack / 2); })),
      m_points(new QSpinBox(this)),
      m_enterPoints(addButton({}, [this] { enter(m_points->value()); })),
      m_allTricks(new QCheckBox(tr("&Kapot: the winners took all eight tricks"), this)),
      m_undo(addButton(tr("Undo"), [this] { make(Move::Undo); })),
      m_newSheet(addButton(tr("New sheet…"), [this] { askForNewSheet(); })),
      m_close(addButton(tr("Close"), [this] { emit leaveWanted(); }))
{
    m_points->setRange(0, troeven::pointsInPack);
    m_points->setValue(troeven::pointsToWin);
    m_points->setAlignment(Qt::AlignCenter);
    QPalette onFelt = m_allTricks->palette();
    onFelt.setColor(QPalette::WindowText, ui::colour::cream);
    m_allTricks->setPalette(onFelt);
    m_pen.setStartValue(0.0);
    m_pen.setEndValue(1.0);
    connect(&m_pen, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (m_pen.state() == QAbstractAnimation::Running)
            m_tally->setPenProgress(progress.toReal());
    });
    connect(&theme, &ui::Theme::changed, this, qOverload<>(&QWidget::update));
    setFocusProxy(m_saved.pad.winner() ? m_newSheet : m_won[Side::Even]);
    refresh();
}

bool ScorePadPage::can(Move move) const
{
    return move == Move::Undo && (!m_saved.pad.entries().empty() || m_replaced);
}

void ScorePadPage::make(Move move)
{
    if (!can(move))
        return;
    if (m_saved.pad.entries().empty())
        m_saved = *std::exchange(m_replaced, std::nullopt);
    else
        m_saved.pad.undo();
    commit();
}

ui::TableButton* ScorePadPage::addButton(const QString& label, const std::function<void()>& effect)
{
    auto* const button = new ui::TableButton(m_theme, this);
    button->setLabel(label);
    connect(button, &ui::TableButton::clicked, this, effect);
    return button;
}

void ScorePadPage::enter(std::variant<int, Side> result)
{
    if (!m_saved.pad.add({result, m_saved.pad.rules().kapot && m_allTricks->isChecked()})) {
        arrange(tr("All eight tricks hold all 40 card points."));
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

void ScorePadPage::askForNewSheet()
{
    auto* const dialog = opened(new NewSheetDialog(m_saved, this));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_replaced = std::exchange(m_saved, dialog->sheet());
        commit();
    });
}

void ScorePadPage::commit()
{
    m_pen.stop();
    m_tally->setPenProgress(1);
    m_keep(m_saved);
    refresh();
    emit changed();
}

void ScorePadPage::refresh()
{
    const troeven::ScorePad& pad = m_saved.pad;
    const ui::SeatNames whole(m_saved.seats);
    const ui::SeatNames names = whole.shortened();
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
    m_undo->setEnabled(can(Move::Undo));

    const QString round = tr("Round %1: %2 deals, and %3 names trumps.")
                              .arg(QString::number(pad.entries().size() + 1), names.name(pad.dealer()),
                                   names.name(troeven::clockwise(pad.dealer())));
    arrange(winner ? tr("%1 win the game.").arg(names.teamName(*winner)) : round);
}

void ScorePadPage::arrange(const QString& status)
{
    const qreal unit = std::min(width() / 1000.0, height() / 730.0);
    const QPointF origin(width() / 2.0 - 500 * unit, height() / 2.0 - 365 * unit);
    const auto box = [&](qreal left, qreal top, qreal wide, qreal tall) {
        return QRectF(origin + QPointF(left, top) * unit, QSizeF(wide, tall) * unit).toRect();
    };
    m_tally->setGeometry(QRect(box(30, 0, 450, 0).left(), 4, box(0, 0, 450, 0).width(), height() - 8));
    const QString rules = ui::findGameKind("troeven")->rulesInForce(m_saved.rules).join(" · ");
    m_status->present(status + '\n' + rules, box(520, 40, 450, 170),
                      [=](QPainter& painter, const QRectF& area) {
                          ui::drawParagraph(painter, area.adjusted(0, 0, 0, -30 * unit), status,
                                            ui::titleFont(27 * unit), ui::colour::cream);
                          ui::drawLine(painter, area.adjusted(0, 140 * unit, 0, 0), rules,
                                       ui::plainFont(15 * unit), ui::colour::faded);
                      });
    m_won[Side::Even]->setGeometry(box(520, 225, 450, 62));
    m_won[Side::Odd]->setGeometry(box(520, 290, 450, 62));
    m_tie->setGeometry(box(520, 355, 450, 62));
    m_points->setFont(ui::boldFont(20 * unit));
    m_points->setGeometry(box(526, 445, 84, 42));
    m_enterPoints->setGeometry(box(615, 440, 355, 52));
    m_allTricks->setFont(ui::plainFont(17 * unit));
    m_allTricks->setGeometry(box(526, 505, 444, 36));
    m_undo->setGeometry(box(520, 640, 140, 52));
    m_newSheet->setGeometry(box(660, 640, 180, 52));
    m_close->setGeometry(box(840, 640, 130, 52));
}

void ScorePadPage::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_points->hasFocus() && !event->isAutoRepeat())
        m_enterPoints->click();
    else
        Page::keyPressEvent(event);
}

void ScorePadPage::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    m_felt.paint(painter, *this, event->rect(), m_theme.felt());
}

} // namespace estaminet::app
