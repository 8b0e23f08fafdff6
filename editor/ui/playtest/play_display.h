// What is drawn over the 3-D view during a run: health, keys, secrets and time, notes, flashes and the end.
#pragma once

#include "document/sector_play.h"
#include "ui/common/actions.h"

#include <QWidget>

namespace sw::ui {

class PlayDisplay : public QWidget {
public:
    PlayDisplay(const editor::SectorPlay& play, const Actions& actions, QWidget* view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Of the figures. It grows with the view.
    int textHeight() const;
    QFont fontOf(double scale, bool bold) const;
    /// The first `clauses` of the hint, or as many as fit.
    QString shortHint(qsizetype clauses) const;

    void drawFlashes(QPainter& painter, const playtest::Game& game) const;
    void drawFigures(QPainter& painter, const playtest::Game& game) const;
    void drawKeys(QPainter& painter, const playtest::Game& game, QPointF corner) const;
    void drawNotes(QPainter& painter, const playtest::Game& game) const;
    void drawBanner(QPainter& painter, const playtest::Game& game) const;

    const editor::SectorPlay& play_;
    const Actions& actions_;
};

} // namespace sw::ui
