#include "ui/shell/status_bar.h"

#include "document/maze_play.h"
#include "ui/commands/key_help.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/maze/play_controls.h"
#include "ui/plan/plan_canvas.h"
#include "ui/playtest/play_words.h"
#include "ui/shell/target_button.h"
#include "ui/view/view_panel.h"

namespace sw::ui {

using editor::Change;

namespace {

/// A label of a fixed size does not have the whole window laid out again for each new text.
void showFigure(QLabel& label, const QString& text) {
    label.setText(text);
    label.setFixedSize(label.minimumSize().expandedTo(label.sizeHint()));
}

} // namespace

StatusBar::StatusBar(editor::Workspace& workspace, const Actions& actions, PlanCanvas& plan, ViewPanel& view)
    : workspace_(workspace), actions_(actions), plan_(plan), view_(view), hint_(new ElidedLabel),
      position_(addFigure("-32768, -32768")), grid_(addFigure(tr("Grid 1024, off"))),
      tree_(addFigure(tr("99,999 segs · 99.9 ms"))) {
    setSizeGripEnabled(false);
    hint_->setContentsMargins(6, 0, 0, 0);

    addWidget(hint_, 1);
    addPermanentWidget(makeTargetButton(workspace));
    tree_->setToolTip(tr("The size of the BSP, and how long it took to rebuild"));
    hint_->setObjectName("hint");
    position_->setToolTip(tr("Where the pointer is"));
    grid_->setToolTip(tr("The size of the grid, and whether the pointer snaps to it"));
    for (const Actions::Entry& entry : actions.entries())
        connect(entry.action, &QAction::changed, this,
                [this, action = entry.action, key = entry.action->shortcut()]() mutable {
                    if (std::exchange(key, action->shortcut()) != action->shortcut())
                        showHint();
                });
    connect(&plan, &PlanCanvas::pointerMoved, this, &StatusBar::showPosition);
    connect(&view.play(), &editor::MazePlay::switched, this, &StatusBar::showHint);
    connect(&workspace.sectorPlay(), &editor::SectorPlay::switched, this, &StatusBar::showHint);
    connect(&view, &ViewPanel::focusChanged, this, &StatusBar::showHint);
    connect(&view, &ViewPanel::modeChanged, this, &StatusBar::showHint);
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what & Change::Tool)
            showHint();
        if (what.testAnyFlags(Change::Scene | Change::Settings))
            showFigures();
    });
    showHint();
}

QLabel* StatusBar::addFigure(const QString& widest) {
    QLabel* label = plainLabel();
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(widest) + 8);
    label->setContentsMargins(4, 0, 4, 0);
    addPermanentWidget(label);
    return label;
}

QString StatusBar::hint() const {
    const editor::SectorPlay& sectorPlay = workspace_.sectorPlay();
    if (view_.play().game())
        return playHint(view_.hasFocus());
    if (sectorPlay.run() && view_.hasFocus())
        return runHint(sectorPlay, true);
    return view_.hasFocus() ? view_.hint() : toQString(workspace_.tool().info().hint);
}

void StatusBar::showHint() {
    hint_->setWhole(withKeys(actions_, hint()));
}

void StatusBar::showPosition() {
    std::optional<Point> at = plan_.pointerPlace();
    if (!at)
        return position_->clear();
    if (workspace_.document().isMaze()) {
        const CellPos cell = cellAt(workspace_.document().maze(), *at);
        return showFigure(*position_, workspace_.document().maze().contains(cell)
                                          ? QString("%1, %2").arg(cell.column + 1).arg(cell.row + 1)
                                          : QString());
    }
    if (const std::optional<editor::Snap>& cursor = workspace_.tool().guides().cursor)
        at = cursor->at;
    showFigure(*position_, QString("%1, %2").arg(toWholeUnits(at->x)).arg(toWholeUnits(at->y)));
}

void StatusBar::showFigures() {
    const editor::Grid& grid = workspace_.settings().grid;
    showFigure(*grid_, (grid.snap ? tr("Grid %1") : tr("Grid %1, off")).arg(grid.size));
    grid_->setVisible(!workspace_.document().isMaze());
    const editor::BuiltScene& built = workspace_.document().built();
    showFigure(
        *tree_,
        tr("%L1 segs · %2 ms").arg(built.scene.tree()->segCount).arg(built.buildMs, 0, 'f', built.buildMs < 1 ? 2 : 1));
}

} // namespace sw::ui
