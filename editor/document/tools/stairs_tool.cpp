#include "document/tools/stairs_tool.h"

#include "document/document.h"
#include "edit/plane.h"
#include "operations/table.h"

namespace sw::editor {
namespace {

constexpr ToolInfo kStairs{
    .id = "stairs",
    .name = "Stairs",
    .shortcut = "Shift+T",
    .hint =
        "Drag from one floor to the other, straight or in a curve · Alt: straight · Shift: no snapping · Esc: cancel",
    .group = ToolGroup::Shapes};

constexpr double kTurnStep = 15;
/// A hand that means to go straight turns by less.
constexpr double kLeastTurn = 60;

std::string captionOf(const edit::Flight& flight, double degrees) {
    const std::size_t steps = flight.steps.size();
    const std::string caption = fmt::format("{} {}, from {} to {}", steps, steps == 1 ? "step" : "steps",
                                            flight.startHeight.value_or(flight.steps.front().sector.floor),
                                            flight.endHeight.value_or(flight.steps.back().sector.floor));
    return degrees == 0 ? caption : fmt::format("{}, turning {:g}°", caption, std::abs(degrees));
}

} // namespace

StairsTool::StairsTool(Workspace& workspace) : Tool(workspace, kStairs) {}

std::vector<ToolOption> StairsTool::options() {
    return {{"Width", &way_.width, operations::kNarrowestWay, operations::kWidestWay},
            {.label = "Steps", .value = &way_.steps, .highest = edit::Stairway::kMaxSteps, .lowestText = "Auto"},
            {"Rise", &way_.rise, -doom::kMaxStep, doom::kMaxStep}};
}

void StairsTool::extendTrail(const Pointer& pointer) {
    // Going back over the trail takes that part of it back.
    const auto retraced = std::ranges::find_if(
        trail_, [&](Point earlier) { return distance(earlier, pointer.at) <= toUnits(pointer.reach); });
    if (retraced == trail_.end())
        trail_.push_back(pointer.at);
    else
        trail_.erase(retraced + 1, trail_.end());
}

double StairsTool::degreesTo(Point end, Coord reach) const {
    const Point start = trail_.front();
    const auto away = [&](Point place) { return std::abs(cross(end - start, place - start)); };
    const Point furthest = std::ranges::max(trail_, {}, away);
    if (away(furthest) == 0 || distance(furthest, nearestOn({start, end}, furthest)) < 2 * toUnits(reach))
        return 0;
    const auto bend = edit::Bend::through(edit::toComplex(start), edit::toComplex(furthest), edit::toComplex(end));
    const double degrees = std::round(bend.turn / edit::toRadians(kTurnStep)) * kTurnStep;
    const double most = operations::Staircase::kMaxDegrees;
    return std::abs(degrees) < kLeastTurn ? 0 : std::clamp(degrees, -most, most);
}

edit::Stairway StairsTool::wayTo(const Pointer& pointer) const {
    edit::Stairway way = way_;
    way.from = trail_.front();
    way.to = snapped(pointer).at;
    way.degrees = pointer.alt ? 0 : degreesTo(way.to, pointer.reach);
    way.materials = document().chosenMaterials;
    return way;
}

void StairsTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right)
        return cancel();
    if (!busy()) {
        trail_ = {snapped(pointer).at};
        way_.to = trail_.front();
    }
}

void StairsTool::move(const Pointer& pointer) {
    if (!busy())
        return show({.cursor = snapped(pointer)});
    extendTrail(pointer);
    const edit::Stairway way = wayTo(pointer);
    if (way.to == way_.to && way.degrees == way_.degrees)
        return;
    way_ = way;
    Guides shown{.corners = {way.from}, .cursor = snapped(pointer)};
    if (way.from == way.to)
        return showUnchanged(std::move(shown));
    const Result<edit::Flight> flight = edit::planFlight(document().sectors(), way);
    if (way.degrees == 0 || !flight)
        shown.measured = {{way.from, way.to}};
    if (flight) {
        shown.caption = captionOf(*flight, way.degrees);
        for (const edit::Step& step : flight->steps) {
            addPath(shown, step.left);
            addPath(shown, step.right);
        }
    }
    show(std::move(shown), operations::Staircase{way});
}

void StairsTool::release(const Pointer& pointer) {
    if (!busy())
        return;
    if (const edit::Stairway way = wayTo(pointer); way.from != way.to)
        finish(operations::Staircase{way});
}

} // namespace sw::editor
