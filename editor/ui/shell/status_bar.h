// What the buttons and keys do now, where the pointer is, the grid, what the BSP costs, and the game and port.
#pragma once

#include "ui/common/actions.h"

#include <QStatusBar>

class QLabel;

namespace sw::ui {

class ElidedLabel;
class PlanCanvas;
class ViewPanel;

class StatusBar : public QStatusBar {
public:
    StatusBar(editor::Workspace& workspace, const Actions& actions, PlanCanvas& plan, ViewPanel& view);

private:
    QLabel* addFigure(const QString& widest);
    QString hint() const;
    void showHint();
    void showPosition();
    void showFigures();

    editor::Workspace& workspace_;
    const Actions& actions_;
    PlanCanvas& plan_;
    ViewPanel& view_;
    ElidedLabel* hint_;
    QLabel* position_;
    QLabel* grid_;
    QLabel* tree_;
};

} // namespace sw::ui
