#pragma once

#include "core/coach/verdict.h"
#include "core/troeven/view.h"

#include <QCoreApplication>

namespace estaminet::ui {

/// The coach's reasons for a move of Troeven, in sentences.
class TroevenAdvice {
    Q_DECLARE_TR_FUNCTIONS(TroevenAdvice)

public:
    static QString reason(const troeven::View& view, const coach::Advice<troeven::Action>& advice);
    static QString name(const troeven::Action& action);
};

} // namespace estaminet::ui
