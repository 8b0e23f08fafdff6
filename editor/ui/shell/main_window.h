// The window. It only composes: each feature brings its own actions and its own dock.
#pragma once

#include "ui/common/docks.h"
#include "ui/shell/file_commands.h"

#include <QMainWindow>

namespace sw::editor {
class BoardPreview;
}

namespace sw::ui {

class PlanCanvas;
class ViewPanel;
class WelcomeBar;

class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// Offers back unsaved work, then opens the files. With none, it opens the last tabs, or else a sample.
    void start(const QStringList& files);
    /// The layout, the settings and the tabs, for the next start.
    void rememberAll();

    editor::Workspace& workspace() { return workspace_; }
    editor::Autosave& autosave() { return files_.autosave(); }
    Actions& registry() { return actions_; }
    PlanCanvas& plan() const { return *plan_; }
    ViewPanel& view() const { return *view_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showTitle();

    editor::Workspace workspace_;
    Actions actions_;
    FileCommands files_;
    Docks docks_;
    PlanCanvas* plan_;
    ViewPanel* view_;
    WelcomeBar* welcome_ = nullptr;
    editor::BoardPreview* board_ = nullptr;
};

} // namespace sw::ui
