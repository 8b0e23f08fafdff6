// Says in the Board dock whether the active sector level can be finished on the board.
#pragma once

#include "document/route_finder.h"

#include <QLabel>

namespace sw::ui {

/// It follows the solver, and works only while it is wanted.
class BoardVerdictLabel : public QLabel {
public:
    BoardVerdictLabel(const editor::Workspace& workspace, const editor::RouteFinder& finder);

    void setWanted(bool wanted);

private:
    void follow();

    const editor::Workspace& workspace_;
    const editor::RouteFinder& finder_;
    bool wanted_ = false;
    editor::LatestResult<std::string> found_;
};

} // namespace sw::ui
