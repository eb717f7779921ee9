#include "ui/review/game_end_view.h"

#include "ui/adapters/regulars.h"
#include "ui/look/boxes.h"
#include "ui/look/style.h"

namespace estaminet::ui {

GameEndView::GameEndView(Scene scene, const Sheet& sheet, const Theme& theme)
    : OnFelt(theme),
      m_scene(std::move(scene)),
      m_sheet(sheet),
      m_title(new PaintedLabel(this)),
      m_sheetLabel(new PaintedLabel(this)),
      m_faces(new PaintedLabel(this)),
      m_paper(new Paper(tr("The game in short"), theme, this)),
      m_buttons(new ButtonRow(theme, this))
{
    std::erase_if(m_scene.plates, [](const Plate& plate) { return !plate.portrait; });
    connect(m_paper, &Paper::written, this, &GameEndView::arrange);
}

void GameEndView::setShowsTalk(bool shows)
{
    m_showsTalk = shows;
    arrange();
}

void GameEndView::arrange()
{
    const Plan plan({640, 410}, size());
    const qreal unit = plan.unit;
    const QString title = m_scene.notice->title;
    m_title->present(title, plan.box(10, 6, 620, 52), [title, unit](QPainter& painter, const QRectF& area) {
        drawLine(painter, area, title, titleFont(32 * unit), colour::gold);
    });
    m_sheetLabel->present(m_sheet.accessibleName(), plan.box(6, 56, 236, 310),
                          [this, unit](QPainter& painter, const QRectF& area) {
                              painter.translate(area.center());
                              painter.rotate(-3);
                              m_sheet.draw(painter, QRectF(-100 * unit, -140 * unit, 200 * unit, 280 * unit));
                          });
    const qreal top = m_scene.plates.empty() ? 70 : 166;
    if (!m_scene.plates.empty())
        presentFaces(plan.box(246, 60, 386, 102), unit);
    QRect paper = plan.box(250, top, 378, 356 - top).toRect();
    m_paper->setUnit(std::max(0.84, 0.72 * unit));
    paper.setHeight(std::min(paper.height(), m_paper->heightAt(paper.width())));
    m_paper->setGeometry(paper);
    m_buttons->takeFootOf(plan.box(60, 0, 520, 406).toRect(), unit);
}

void GameEndView::presentFaces(const QRectF& box, qreal unit)
{
    QStringList said;
    QStringList words;
    for (const Plate& plate : m_scene.plates) {
        const Regular regular = Regular::with(*plate.portrait);
        const QString line =
            tr("“%1”").arg(plate.portrait->mood == Mood::Glad ? regular.whenGlad : regular.whenSour);
        said << (m_showsTalk && !said.contains(line) ? line : QString());
        words << plate.name + ' ' + said.back();
    }
    m_faces->present(words.join('\n'), box, [this, said, unit](QPainter& painter, const QRectF& area) {
        QRectF column(0, 0, area.width() / static_cast<qreal>(said.size()), 16 * unit);
        for (qsizetype at = 0; at < said.size(); ++at, column.translate(column.width(), 0)) {
            const Plate& plate = m_scene.plates[at];
            theme().portraits().draw(painter, *plate.portrait,
                                     {column.center().x() - 32 * unit, 2 * unit, 64 * unit, 64 * unit},
                                     plate.isViewersSide ? colour::gold : colour::sky);
            drawLine(painter, column.translated(0, 68 * unit), plate.name, boldFont(11 * unit),
                     colour::cream);
            drawLine(painter, column.translated(0, 84 * unit), said[at], penFont(10 * unit), colour::faded);
        }
    });
}

} // namespace estaminet::ui
