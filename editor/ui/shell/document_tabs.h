// A tab for each open document.
#pragma once

#include "ui/shell/file_commands.h"

#include <QTabBar>

namespace sw::ui {

class DocumentTabs : public QTabBar {
public:
    DocumentTabs(editor::Workspace& workspace, FileCommands& files, Actions& actions);

private:
    void refresh();

    editor::Workspace& workspace_;
};

} // namespace sw::ui
