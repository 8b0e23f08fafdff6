#include "document/tools/transform_tool.h"

#include "document/document.h"
#include "operations/selection_parts.h"
#include "operations/table.h"

#include <numbers>

namespace sw::editor {
namespace {

constexpr ToolInfo kRotate{"rotate", "Rotate", "R", "Drag round the selection · Shift: any angle · Esc: cancel"};
constexpr ToolInfo kScale{"scale", "Scale", "Shift+R",
                          "Drag from or to the selection's centre · Alt: one axis · Shift: any factor · Esc: cancel"};

Point pivotOf(const Document& document) {
    return boundsOf(document.sectors(), document.selection()).centre();
}

double toStep(double value, double step) {
    return std::round(value / step) * step;
}

} // namespace

TransformTool::TransformTool(Workspace& workspace, Effect effect)
    : Tool(workspace, effect == Effect::Rotate ? kRotate : kScale), effect_(effect) {}

std::pair<operations::Operation, std::string> TransformTool::transformFor(const Pointer& pointer) const {
    const operations::Pivoted subject{document().selection(), pivot_};
    const Point reach = pointer.at - pivot_;
    const auto along = static_cast<double>(dot(*grip_, reach));
    if (effect_ == Effect::Rotate) {
        const double turn = std::atan2(static_cast<double>(cross(*grip_, reach)), along) * 180 / std::numbers::pi;
        const double degrees = toStep(turn, snapping(pointer) ? 15 : 1) + 0.0;
        return {operations::Rotate{subject, degrees}, fmt::format("{:g}°", degrees)};
    }
    const double step = snapping(pointer) ? 0.125 : 0.01;
    const double factor = std::max(step, toStep(along / static_cast<double>(dot(*grip_, *grip_)), step));
    const bool eastWest = std::abs(grip_->x) > std::abs(grip_->y);
    return {operations::Scale{subject, pointer.alt && !eastWest ? 1 : factor, pointer.alt && eastWest ? 1 : factor},
            fmt::format("{:g}%", factor * 100)};
}

void TransformTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right)
        return cancel();
    if (document().selection().empty())
        return document().refuse(std::string(info().name), "nothing is selected");
    pivot_ = pivotOf(document());
    if (pointer.at != pivot_)
        grip_ = pointer.at - pivot_;
}

void TransformTool::move(const Pointer& pointer) {
    if (!grip_)
        return show(document().selection().empty() ? Guides{} : Guides{.corners = {pivotOf(document())}});
    const auto [how, caption] = transformFor(pointer);
    shownWithAlt_ = pointer.alt;
    show({.lines = {{pivot_, pointer.at}}, .corners = {pivot_}, .cursor = Snap{pointer.at}, .caption = caption}, how);
}

void TransformTool::release(const Pointer& pointer) {
    if (!grip_)
        return;
    const auto [how, caption] = transformFor(pointer);
    // A scale's caption does not tell along which axes it is.
    if (caption == guides().caption && pointer.alt == shownWithAlt_)
        finishAsShown(how);
    else
        finish(how);
}

} // namespace sw::editor
