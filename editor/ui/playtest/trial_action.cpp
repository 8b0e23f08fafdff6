#include "ui/playtest/trial_action.h"

#include "document/sector_play.h"
#include "ui/common/text.h"
#include "ui/plan/plan_canvas.h"
#include "ui/view/facet_editor.h"
#include "ui/view/view_panel.h"

#include <QKeyEvent>

namespace sw::ui {
namespace {

std::optional<LineId> loneSpecialLine(const SectorLevel& level, const editor::Selection& selection) {
    const std::vector<LineId> lines = selection.ids<Linedef>();
    const Linedef* line = lines.size() == 1 ? level.lines().find(lines.front()) : nullptr;
    return line && line->special != 0 ? std::optional(lines.front()) : std::nullopt;
}

/// In the view, the pointer goes before the selection. On the plan it is the other way round.
std::optional<LineId> lineToTry(const editor::Document& document, const ViewPanel& view) {
    const std::optional<LineId> selected = loneSpecialLine(document.sectors(), document.selection());
    const std::optional<LineId> pointed = loneSpecialLine(document.sectors(), document.hover());
    if (pointed && view.facetEditor().pointed().facet)
        return pointed;
    return selected ? selected : pointed;
}

class TrialEnder : public QObject {
public:
    TrialEnder(editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view)
        : QObject(&view), workspace_(workspace) {
        plan.installEventFilter(this);
        view.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        const bool inGesture = workspace_.tool().busy() || workspace_.document().previewing();
        if (inGesture || !workspace_.sectorPlay().trial())
            return false;
        workspace_.sectorPlay().stop();
        return true;
    }

private:
    editor::Workspace& workspace_;
};

} // namespace

void addTrialAction(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan, ViewPanel& view) {
    editor::SectorPlay& play = workspace.sectorPlay();
    const auto startOrEnd = [&] {
        if (play.trial())
            play.stop();
        else if (const std::optional<LineId> line = lineToTry(workspace.document(), view))
            play.tryLine(*line);
        else
            Q_EMIT workspace.announced(tr("Select one line that has a special, or point at one."), false);
    };
    actions.add(Menu::Play, {.id = "play.try-line",
                             .text = tr("&Try Line"),
                             .keys = "U",
                             .run = startOrEnd,
                             .enabled = [&play] { return play.run() == nullptr; },
                             .checked = [&play] { return play.trial() != nullptr; },
                             .levels = Levels::Sectors});
    new TrialEnder(workspace, plan, view);
}

} // namespace sw::ui
