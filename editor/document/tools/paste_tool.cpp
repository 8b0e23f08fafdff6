#include "document/tools/paste_tool.h"

#include "document/workspace.h"
#include "edit/convert.h"
#include "operations/table.h"

#include <fmt/format.h>

namespace sw::editor {

void announceLosses(Document& document, const std::vector<std::string>& losses) {
    if (!losses.empty())
        Q_EMIT document.announced(
            QString::fromStdString(fmt::format("In this map's format, {}", fmt::join(losses, "\n"))), true);
}

PasteTool::PasteTool(Workspace& workspace)
    : Tool(workspace, {.id = "paste",
                       .name = "Paste",
                       .hint = "Click or Enter: lay it down · Shift: no snapping · Esc: cancel",
                       .inToolbar = false}) {}

void PasteTool::carry(const SectorLevel& clip, const Pointer& at) {
    std::vector<Point> points;
    for (const auto& entry : clip.vertices())
        points.push_back(entry.second.at);
    for (const auto& entry : clip.lines().empty() ? clip.things() : Table<Thing>())
        points.push_back(entry.second.at);
    if (points.empty())
        return document().refuse("Paste", "there is no whole line and no thing to paste");
    Box bounds;
    for (const Point point : points)
        bounds.include(point);

    workspace().tool().cancel();
    Tool& before = workspace().tool();
    workspace().setTool(*this);
    previous_ = &before;
    const edit::Converted converted = edit::convertLike(clip, document().sectors());
    announceLosses(document(), converted.losses);
    clip_ = converted.level.asSectors();
    middle_ = bounds.centre();
    anchor_ = std::ranges::min(points);
    move(at);
}

operations::Operation PasteTool::pasted() const {
    return operations::Paste{.source = clip_, .by = target_ - anchor_};
}

void PasteTool::move(const Pointer& pointer) {
    Pointer corner = pointer;
    corner.at = anchor_ + (pointer.at - middle_);
    Snap to = snapped(corner);
    if (to.to == Snap::To::Grid)
        to.at = anchor_ + workspace().settings().grid.nearest(corner.at - anchor_);
    if (!clip_ || (guides().cursor && to.at == target_))
        return;
    target_ = to.at;
    show({.cursor = to}, pasted());
}

void PasteTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right)
        return cancel();
    move(pointer);
    key(ToolKey::Enter);
}

void PasteTool::key(ToolKey key) {
    if (key == ToolKey::Enter && clip_)
        finishAsShown(pasted());
}

void PasteTool::reset() {
    clip_.reset();
    if (Tool* previous = std::exchange(previous_, nullptr))
        workspace().setTool(*previous);
}

} // namespace sw::editor
