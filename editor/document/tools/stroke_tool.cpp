#include "document/tools/stroke_tool.h"

#include "document/tools/shape_tool.h"
#include "document/workspace.h"
#include "edit/shapes.h"
#include "operations/table.h"

#include <numbers>

namespace sw::editor {
namespace {

constexpr ToolInfo kDraw{"draw", "Draw", "Ctrl+D",
                         "Click corners · first corner: close · Enter: end · Backspace: drop a corner · "
                         "Alt: 15° steps · Shift: no snapping"};
constexpr ToolInfo kCarve{"pillar", "Pillar", "P",
                          "Drag a rectangle, or click corners · Enter: end · Backspace: drop a corner · "
                          "Shift: no snapping"};

constexpr ToolInfo kCorridor{.id = "corridor",
                             .name = "Corridor",
                             .shortcut = "Shift+K",
                             .hint = "Drag, or click corners · Enter: end · Backspace: drop a corner · "
                                     "Alt: 15° steps · Shift: no snapping",
                             .group = ToolGroup::Shapes};
/// In the order of `StrokeTool::Effect`.
constexpr std::array kStrokeTools{kDraw, kCarve, kCorridor};

/// At a multiple of 15 degrees from `from`, and a whole number of steps along the nearer axis.
Point atRoundAngle(Point from, Point towards, int step) {
    constexpr double kIncrement = std::numbers::pi / 12;
    const Point run = towards - from;
    const double angle = std::round(std::atan2(run.y, run.x) / kIncrement) * kIncrement;
    const double east = std::cos(angle);
    const double north = std::sin(angle);
    const double stride = step / std::max(std::abs(east), std::abs(north));
    const double length = std::round(distance(from, towards) / stride) * stride;
    return Point::nearest(toUnits(from.x) + east * length, toUnits(from.y) + north * length).rounded();
}

} // namespace

StrokeTool::StrokeTool(Workspace& workspace, Effect effect)
    : Tool(workspace, kStrokeTools[static_cast<std::size_t>(effect)]), effect_(effect),
      corridorWidth_(operations::Corridor().width) {}

std::vector<ToolOption> StrokeTool::options() {
    if (effect_ != Effect::Corridor)
        return {};
    return {{"Width", &corridorWidth_, operations::kNarrowestWay, operations::kWidestWay}};
}

Snap StrokeTool::aim(const Pointer& pointer) const {
    const bool canClose = corners_.size() > 2;
    if (canClose &&
        distance(pointer.at, corners_.front()) <= toUnits(snapping(pointer) ? pointer.reach : pointer.reach / 2))
        return {corners_.front(), Snap::To::Vertex};
    if (pointer.alt && busy())
        return {atRoundAngle(corners_.back(), pointer.at, snapping(pointer) ? workspace().settings().grid.size : 1),
                Snap::To::Angle};
    return snapped(pointer);
}

bool StrokeTool::carvesBox() const {
    return effect_ == Effect::Carve && held_ && corners_.size() == 1 && cursor_.at.x != corners_[0].x &&
           cursor_.at.y != corners_[0].y;
}

operations::Operation StrokeTool::stroke(const std::vector<Point>& corners) const {
    if (effect_ == Effect::Draw)
        return operations::Draw{.points = corners, .materials = document().chosenMaterials};
    if (effect_ == Effect::Corridor)
        return operations::Corridor{corners, corridorWidth_, document().chosenMaterials};
    return operations::Carve{corners};
}

void StrokeTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right)
        return end();
    cursor_ = aim(pointer);
    held_ = true;
    if (corners_.empty() || corners_.back() != cursor_.at)
        corners_.push_back(cursor_.at);
    if (corners_.size() > 2 && corners_.back() == corners_.front())
        return end();
    refresh();
}

void StrokeTool::move(const Pointer& pointer) {
    const Point before = std::exchange(cursor_, aim(pointer)).at;
    if (cursor_.at != before || !guides().cursor)
        refresh();
}

void StrokeTool::release(const Pointer& /*pointer*/) {
    if (carvesBox())
        finish(stroke(edit::rectangle(Box::spanning(corners_[0], cursor_.at))));
    else if (effect_ == Effect::Corridor && held_ && corners_.size() == 1 && cursor_.at != corners_[0])
        finish(stroke({corners_[0], cursor_.at}));
    held_ = false;
}

void StrokeTool::doubleClick(const Pointer& pointer) {
    if (corners_.size() > 1 && aim(pointer).at == corners_.back())
        end();
    else if (busy())
        press(pointer);
}

void StrokeTool::key(ToolKey key) {
    if (key == ToolKey::Enter)
        return end();
    if (corners_.size() < 2)
        return cancel();
    corners_.pop_back();
    refresh();
}

void StrokeTool::reset() {
    corners_.clear();
    held_ = false;
}

void StrokeTool::refresh() {
    if (!busy())
        return show({.cursor = cursor_});
    if (carvesBox()) {
        const Box box = Box::spanning(corners_[0], cursor_.at);
        return show(guidesFor(box, cursor_), stroke(edit::rectangle(box)));
    }
    std::vector<Point> corners = corners_;
    if (corners.back() != cursor_.at)
        corners.push_back(cursor_.at);
    Guides shown{.corners = corners_, .cursor = cursor_};
    if (corners.size() < 2)
        return showUnchanged(std::move(shown));
    for (std::size_t corner = 1; corner < corners.size(); ++corner)
        (corner + 1 < corners.size() ? shown.lines : shown.measured).push_back({corners[corner - 1], corners[corner]});
    // A click adds the corner under the pointer, but Enter ends the stroke without it.
    std::vector<std::vector<Point>> endings;
    if (effect_ == Effect::Draw)
        endings = {corners, corners_};
    show(std::move(shown), stroke(corners), std::move(endings));
}

void StrokeTool::end() {
    if (corners_.size() < 2)
        return cancel();
    const SectorLevel before = document().sectors();
    if (finish(stroke(corners_)) && document().sectors() == before)
        Q_EMIT document().announced(
            effect_ == Effect::Draw
                ? Document::tr("Nothing was drawn. In the void, a stroke must close on itself or against a wall.")
                : Document::tr("Nothing was carved. A pillar must cover some floor."),
            true);
}

} // namespace sw::editor
