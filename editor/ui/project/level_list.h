// The project's levels in order, each with its thumbnail and its problems. A drag moves one, and its title is edited in
// place.
#pragma once

#include "document/workspace.h"
#include "project/project.h"

#include <QListWidget>

namespace sw::ui {

class LevelSurvey;

class LevelList : public QListWidget {
public:
    LevelList(editor::Workspace& workspace, const LevelSurvey& survey);

    /// Null if there is none. It lasts until the project changes.
    const project::ProjectLevel* currentLevel() const;
    void moveCurrent(int by);
    void removeCurrent();
    void renameCurrent();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void followProject();
    void followDocument();
    void showRows();
    /// Announces a failure.
    void change(const std::function<void(project::Project&)>& edit);

    editor::Workspace& workspace_;
    const LevelSurvey& survey_;
    std::vector<project::ProjectLevel> levels_; ///< As shown, which during a drag is not yet the project's order.
    int pressedRow_ = -1;
};

} // namespace sw::ui
