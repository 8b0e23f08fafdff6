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
    /// The first few clauses, or as many as fit in `room` pixels.
    QString fitted(const QString& hint, int room) const;

    void drawFlashes(QPainter& painter, const playtest::Game& game) const;
    void drawFigures(QPainter& painter, const playtest::Game& game) const;
    /// At the right, level with the `plate` of the figures.
    void drawKeys(QPainter& painter, const playtest::Game& game, QRectF plate) const;
    void drawNotes(QPainter& painter, const playtest::Game& game) const;
    void drawBanner(QPainter& painter, const playtest::Game& game) const;

    const editor::SectorPlay& play_;
    const Actions& actions_;
};

} // namespace sw::ui
