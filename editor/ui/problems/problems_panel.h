// The Problems dock: lists what the checks find, shows each on the plan, and applies fixes.
#pragma once

#include "document/checker.h"
#include "ui/common/actions.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeView;

namespace sw::ui {

class Docks;
class PlanCanvas;
class ProblemList;

class ProblemsPanel : public QWidget {
public:
    /// Adds itself to the docks, which own it.
    ProblemsPanel(editor::Workspace& workspace, Actions& actions, Docks& docks, PlanCanvas& plan);

    const editor::Checker& checker() const { return checker_; }

private:
    void layOut();
    void addActions(Actions& actions);
    const check::Problem* current() const;
    void showProblems();
    void showDetail();
    void step(int by);
    void reveal();
    void fix();

    editor::Workspace& workspace_;
    PlanCanvas& plan_;
    editor::Checker checker_;
    ProblemList* model_;
    QTreeView* list_;
    QLabel* empty_;
    QWidget* footer_;
    QLabel* detail_;
    QPushButton* fix_;
    QWidget* dock_;
};

} // namespace sw::ui
