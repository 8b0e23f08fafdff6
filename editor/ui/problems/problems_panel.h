// The Problems dock: lists what the checks find, shows each on the plan, applies fixes and dismisses warnings.
#pragma once

#include "document/checker.h"
#include "ui/common/actions.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace sw::ui {

class Docks;
class PlanCanvas;
class ProblemTree;

class ProblemsPanel : public QWidget {
public:
    /// Adds itself to the docks, which own it.
    ProblemsPanel(editor::Workspace& workspace, Actions& actions, Docks& docks, PlanCanvas& plan,
                  editor::RouteFinder& finder);

    const editor::Checker& checker() const { return checker_; }

private:
    void layOut(editor::RouteFinder& finder);
    void addActions();
    bool showsDismissed() const;
    const check::Problems& listed() const;
    const check::Problem* current() const;
    /// Whether the chosen row is a warning, or a group of them.
    bool hasChosenWarnings() const;
    void showProblems();
    void showDetail();
    void step(bool forwards);
    void reveal();
    void fix();
    /// Dismisses the chosen warnings, or brings them back if they are.
    void toggleDismissed();

    editor::Workspace& workspace_;
    Actions& actions_;
    PlanCanvas& plan_;
    editor::Checker checker_;
    ProblemTree* tree_;
    QLabel* empty_;
    QWidget* footer_;
    QLabel* detail_;
    QCheckBox* dismissed_;
    QPushButton* dismiss_;
    QPushButton* fix_;
    QWidget* dock_;
};

} // namespace sw::ui
