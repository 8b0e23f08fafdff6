#include "document/tools/select_tool.h"

#include "document/perform.h"
#include "document/workspace.h"
#include "operations/selection_parts.h"

namespace sw::editor {
namespace {

constexpr std::array kModes{
    ToolInfo{"vertex", "Vertices", "V",
             "Drag: move or box · Ctrl: add · double-click a line: split · Shift: no snapping", false, false},
    ToolInfo{"line", "Lines", "L",
             "Drag: move or box · Ctrl: add · double-click: split · {edit.flip}: flip · Shift: no snapping", false,
             false},
    ToolInfo{"sector", "Sectors", "S",
             "Drag: move · Ctrl: add, or box · double-click void: fill · {edit.join}: join · Shift: no snapping", false,
             false},
    ToolInfo{"thing", "Things", "T", "Drag: move or box · Ctrl: add · Shift: no snapping", false, false}};

} // namespace

SelectTool::SelectTool(Workspace& workspace, Element kind)
    : Tool(workspace, kModes[static_cast<std::size_t>(kind)]), kind_(kind) {}

void SelectTool::activate() {
    // What a drawing tool left selected is no choice of the user's, and would be dragged along by surprise.
    if (document().selection().kind() != kind_)
        document().select({});
}

Selection SelectTool::under(const Pointer& pointer) const {
    const SectorLevel& level = document().sectors();
    switch (kind_) {
    case Element::Vertex: return vertexNear(level, pointer.at, pointer.reach);
    case Element::Line: return lineNear(level, pointer.at, pointer.reach);
    case Element::Sector: return level.sectorAt(pointer.at);
    case Element::Thing: break;
    }
    const ShownThings shows(level, workspace().settings().thingFilter);
    return thingNear(level, pointer.at, pointer.reach,
                     [&](ThingId id) { return shows(level.things()[id]) || document().selection().includes(id); });
}

Selection SelectTool::boxed(const Workspace& workspace, const Box& box, Element kind) {
    const SectorLevel& level = workspace.document().sectors();
    const Selection inside = enclosed(level, box, kind);
    return kind == Element::Thing ? ShownThings(level, workspace.settings().thingFilter).among(inside.ids<Thing>())
                                  : inside;
}

/// Also where there is nothing under the pointer.
bool SelectTool::pointsAtSelection(const Pointer& pointer) const {
    const Selection pointed = under(pointer);
    if (kind_ == Element::Sector && !pointed.empty())
        return covers(document().sectors(), document().selection(), pointer.at);
    return document().selection().includes(pointed);
}

void SelectTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right) {
        if (!pointsAtSelection(pointer))
            document().select(under(pointer));
        return;
    }
    state_ = State::Pressed;
    pressed_ = pointer;
}

void SelectTool::startMoving() {
    if (!pointsAtSelection(pressed_))
        document().select(under(pressed_));
    document().setHover({});
    const std::vector<Point> points = pointsOf(document().sectors(), document().selection());
    anchor_ = std::ranges::min(points, {}, [&](Point point) { return distance(point, pressed_.at); });
    moving_ = verticesOf(document().sectors(), document().selection());
    state_ = State::Moving;
}

Snap SelectTool::target(const Pointer& pointer) const {
    const Point wanted = anchor_ + (pointer.at - pressed_.at);
    const Grid& grid = workspace().settings().grid;
    if (!snapping(pointer))
        return {wanted.rounded()};
    if (kind_ == Element::Thing)
        return {grid.nearest(wanted), Snap::To::Grid};
    const Snap to = snap(document().sectors(), grid, wanted, pointer.reach, moving_);
    // A shape moves by whole squares, so that one with corners off the grid, such as an ellipse, stays centred on it.
    return to.to == Snap::To::Grid && moving_.size() > 2 ? Snap{anchor_ + grid.nearest(wanted - anchor_), to.to} : to;
}

operations::Operation SelectTool::movedTo(Point target) const {
    return operations::Move{document().selection(), target - anchor_};
}

void SelectTool::move(const Pointer& pointer) {
    if (state_ == State::Pressed && distance(pointer.at, pressed_.at) > toUnits(pointer.reach) / 2) {
        if (pressed_.control || under(pressed_).empty())
            state_ = State::Boxing;
        else
            startMoving();
    }
    if (state_ == State::Idle) {
        document().setHover(under(pointer));
    } else if (state_ == State::Boxing) {
        const Box box = Box::spanning(pressed_.at, pointer.at);
        document().setHover(boxed(workspace(), box, kind_));
        show({.box = box});
    } else if (state_ == State::Moving) {
        const Snap to = target(pointer);
        if (!guides().cursor || guides().cursor->at != to.at)
            show({.measured = {{anchor_, to.at}}, .cursor = to}, movedTo(to.at));
    }
}

void SelectTool::release(const Pointer& pointer) {
    const State ended = std::exchange(state_, State::Idle);
    const Selection& selection = document().selection();
    const bool endsAsShown = ended == State::Moving && guides().cursor && guides().cursor->at == target(pointer).at;
    const std::optional<Result<SectorLevel>> shown = endsAsShown ? shownResult() : std::nullopt;
    show({});
    if (ended == State::Moving) {
        performAsShown(document(), movedTo(target(pointer).at), shown);
    } else if (ended == State::Boxing) {
        const Selection taken = boxed(workspace(), Box::spanning(pressed_.at, pointer.at), kind_);
        document().select(pressed_.control || pressed_.shift ? selection.plus(taken) : taken);
    } else if (ended == State::Pressed) {
        document().select(pressed_.control || pressed_.shift ? selection.toggled(under(pressed_)) : under(pressed_));
    }
}

void SelectTool::doubleClick(const Pointer& pointer) {
    const SectorLevel level = document().sectors();
    const LineId line = lineNear(level, pointer.at, pointer.reach);
    if (kind_ == Element::Sector && !level.sectorAt(pointer.at)) {
        performAndSelect(document(), operations::Fill{pointer.at, document().chosenMaterials});
    } else if (kind_ <= Element::Line && line && !vertexNear(level, pointer.at, pointer.reach)) {
        perform(document(), operations::Split{line, snapped(pointer).at});
    } else {
        press(pointer);
    }
}

} // namespace sw::editor
