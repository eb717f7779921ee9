#pragma once

#include "core/coach/verdict.h"
#include "core/truc/view.h"

#include <QCoreApplication>

namespace estaminet::ui {

/// The coach's reasons for a move of Le Truc, in sentences.
class TrucAdvice {
    Q_DECLARE_TR_FUNCTIONS(TrucAdvice)

public:
    static QString reason(const truc::View& view, const coach::Advice<truc::Action>& advice);
    static QString name(const truc::Action& action);

private:
    static QString forMove(const truc::View& view, const truc::Action& action);
};

} // namespace estaminet::ui
