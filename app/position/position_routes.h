#pragma once

#include "app/pages/services.h"
#include "app/progress/training_routes.h"
#include "app/review/review_routes.h"

namespace estaminet::app {

class PositionPage;

/// The ways to a position that a person asks about.
class PositionRoutes : public QObject {
    Q_OBJECT

public:
    PositionRoutes(Services& services, ReviewRoutes& reviews, TrainingRoutes& training);

    /// The games to ask about, and the positions that are kept.
    void show();
    /// `path` is the file that it was read from, if any. Only a file among the kept positions is written.
    void open(const Record& record, const QString& path);
    /// Starts from what a seat knew at a moment of a game.
    void change(const SavedGame& game, Moment moment, Seat seat);

private:
    void openStored(const QString& path);
    void edit(const position::Draft& draft, const QString& path, PageStack::Place place);
    void playOn(const position::Draft& draft, int step, PageStack::Place place);
    void addDrill(PositionPage& page, const QString& path);
    void askToDelete(PositionPage& page, const QString& path);
    static QString describe(const position::Misfit& misfit, const Record& record);

    Services& m_services;
    ReviewRoutes& m_reviews;
    TrainingRoutes& m_training;
};

} // namespace estaminet::app
