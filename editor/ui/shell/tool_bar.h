// The one toolbar: files, undo, the tools, and the active tool's options.
#pragma once

#include "ui/common/actions.h"

#include <QToolBar>

namespace sw::ui {

class ToolBar : public QToolBar {
public:
    ToolBar(editor::Workspace& workspace, Actions& actions);

private:
    /// The tools of a group share one button, which shows the one last used and drops down the rest.
    void addTool(const Actions& actions, const editor::ToolInfo& info);
    void showOptions();

    editor::Workspace& workspace_;
    std::vector<QAction*> options_;
    const profile::Profile* optionsProfile_ = nullptr;
};

} // namespace sw::ui
