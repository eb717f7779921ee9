#include "ui/position/position_picture.h"

#include "ui/document/paper.h"
#include "ui/position/position_papers.h"
#include "ui/position/position_words.h"
#include "ui/table/side_panel.h"
#include "ui/table/table_widget.h"
#include "ui/widgets/wood_background.h"

namespace estaminet::ui {
QImage pictureOf(const PositionSession& session, PictureOf content, const Theme& theme)
{
    constexpr int gap = 8;
    constexpr int stepsWidth = 230;
    constexpr int tableWidth = 840;
    constexpr int sideWidth = 310;
    constexpr int leastHeight = 730;
    constexpr qreal unit = 1.1;
    const bool answers = content == PictureOf::Answer;
    AnimationQueue queue;
    WoodBackground board;

    Paper steps({}, theme, &board);
    steps.setUnit(unit);
    steps.write(Blocks{block::title(session.kind().words().title),
                       block::text(PositionWords::title(session.draft(), session.kind()))} +
                PositionPapers::steps(session, answers ? PositionPapers::Grades::Shown
                                                       : PositionPapers::Grades::Hidden));
    Paper answer({}, theme, &board);
    answer.setUnit(unit);
    answer.write(answers ? PositionPapers::answer(session) : Blocks());
    const int tall =
        std::max({leastHeight, steps.heightAt(stepsWidth) + 3 * gap, answer.heightAt(sideWidth) + 3 * gap});

    Scene scene = session.scene(answers ? 2 : 0);
    scene.prompt.clear();
    TableWidget table(theme, queue, &board);
    SidePanel side(theme, session.kind().makeBoard(theme), &board);
    steps.setGeometry(gap, gap, stepsWidth, tall - 2 * gap);
    table.setGeometry(stepsWidth + 2 * gap, 0, tableWidth, tall);
    answer.setGeometry(table.geometry().right() + gap, gap, sideWidth, tall - 2 * gap);
    side.setGeometry(answer.geometry().adjusted(-gap + 1, -gap, gap, gap));
    answer.setVisible(answers);
    side.setVisible(!answers);
    board.resize(side.geometry().right() + 1, tall);

    table.setFootnote(PositionWords::footnote(session.draft(), session.kind()));
    side.present(scene);
    queue.enqueue({{scene}});
    queue.finish();
    return board.grab().toImage();
}

} // namespace estaminet::ui
