// The counts for the camera's view: one figure in the status bar, and all of them over the 3-D view.
#pragma once

#include "document/limit_watch.h"

#include <QWidget>

class QAction;

namespace sw::ui {

/// Shows while the port has such limits. A click sets off `showAll`.
QWidget* makeLimitFigure(editor::Workspace& workspace, editor::LimitWatch& watch, QAction& showAll);

/// A meter for each table, in a corner of the 3-D view. It shows while it is wished for, but not over a game.
class CameraCounts : public QWidget {
public:
    CameraCounts(editor::Workspace& workspace, editor::LimitWatch& watch, QWidget& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString footing() const;

    editor::Workspace& workspace_;
    editor::LimitWatch& watch_;
    std::optional<limits::Counts> counts_;
};

} // namespace sw::ui
