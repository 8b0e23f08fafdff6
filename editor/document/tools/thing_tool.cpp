#include "document/tools/thing_tool.h"

#include "document/workspace.h"
#include "operations/table.h"

#include <numbers>

namespace sw::editor {
namespace {

constexpr std::string_view kPlacingHint = "Click to place · drag to aim · Shift: no snapping";
constexpr int kImp = 3001;

} // namespace

ThingTool::ThingTool(Workspace& workspace, Places places)
    : Tool(workspace, places == Places::Start ? ToolInfo{"start", "Player Start", "Shift+P", kPlacingHint}
                                              : ToolInfo{"place", "Place Thing", "Shift+I", kPlacingHint}),
      places_(places), type_(places == Places::Start ? doom::kPlayerStart : kImp) {}

std::vector<ToolOption> ThingTool::options() {
    if (places_ == Places::Start)
        return {};
    return {{.label = "Type", .value = &type_, .thingType = true}};
}

/// Only to the grid: a thing on a wall would be stuck.
Snap ThingTool::aim(const Pointer& pointer) const {
    if (!snapping(pointer))
        return {pointer.at.rounded()};
    return {workspace().settings().grid.nearest(pointer.at), Snap::To::Grid};
}

operations::Operation ThingTool::placed(const Pointer& pointer) const {
    edit::ThingChange change{.type = type_};
    if (distance(pressed_, pointer.at) > toUnits(pointer.reach)) {
        const Point run = pointer.at - *at_;
        change.angle = 45 * static_cast<int>(std::lround(std::atan2(run.y, run.x) * 4 / std::numbers::pi));
    }
    return {operations::PlaceThing{{*at_}, {change}}, std::string(info().name)};
}

void ThingTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right)
        return cancel();
    at_ = aim(pointer).at;
    pressed_ = pointer.at;
    move(pointer);
}

void ThingTool::move(const Pointer& pointer) {
    if (at_)
        show({}, placed(pointer));
    else
        show({.cursor = aim(pointer)});
}

void ThingTool::release(const Pointer& pointer) {
    if (!at_)
        return;
    finish(placed(pointer));
    if (type_ == doom::kPlayerStart)
        document().select(document().sectors().playerStart());
}

} // namespace sw::editor
