#include "document/tools/stamp_tool.h"

#include "document/tools/paste_tool.h"
#include "document/workspace.h"
#include "edit/shapes.h"
#include "operations/table.h"

namespace sw::editor {
namespace {

constexpr ToolInfo kStamp{.id = "prefab",
                          .name = "Prefab",
                          .shortcut = "Shift+B",
                          .hint = "Click: stamp · right-click: turn · Alt: mirrored · Shift: no snapping · Esc: cancel",
                          .group = ToolGroup::Shapes};

/// A larger prefab follows the pointer as its box.
constexpr std::size_t kMostOutlinedLines = 2000;

} // namespace

StampTool::StampTool(Workspace& workspace) : Tool(workspace, kStamp) {}

void StampTool::choose(const SectorLevel& prefab, std::string title) {
    if (busy())
        cancel();
    prefab_ = prefab;
    title_ = std::move(title);
}

std::vector<ToolOption> StampTool::options() {
    return {{"Turn", &degrees_, 0, 359}, {.label = "Mirrored", .value = &mirrored_, .choices = {"No", "Yes"}}};
}

/// Once it is turned by quarters, its south-west corner goes on the grid, and with that its sides.
edit::Placement StampTool::placementAt(const Pointer& pointer) const {
    const Box extent = edit::extentOf(*prefab_);
    Point half = extent.centre() - extent.low;
    if (degrees_ % 90 != 0)
        half = {};
    else if (degrees_ % 180 != 0)
        std::swap(half.x, half.y);
    const Point corner = pointer.at - half;
    const Point snappedCorner = snapping(pointer) ? workspace().settings().grid.nearest(corner) : corner.rounded();
    return {snappedCorner + half, static_cast<double>(degrees_), (mirrored_ != 0) != pointer.alt};
}

Guides StampTool::outlineAt(const edit::Placement& placement) const {
    const edit::Transform how = edit::transformOf(*prefab_, placement);
    Guides shown;
    const auto addLine = [&](const Segment& segment) {
        const Result<Point> from = how(segment.from);
        const Result<Point> to = how(segment.to);
        if (from && to)
            shown.lines.push_back({*from, *to});
    };
    if (prefab_->lines().size() + prefab_->things().size() > kMostOutlinedLines) {
        const std::vector<Point> corners = edit::rectangle(edit::extentOf(*prefab_));
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            addLine({corners[corner], corners[(corner + 1) % corners.size()]});
        return shown;
    }
    for (const auto& entry : prefab_->lines())
        addLine(prefab_->segment(entry.first));
    for (const auto& entry : prefab_->things())
        if (const Result<Point> at = how(entry.second.at))
            shown.corners.push_back(*at);
    return shown;
}

operations::Operation StampTool::stamped(const edit::Placement& placement) const {
    return {operations::Stamp{*converted_, placement}, "Stamp " + title_};
}

void StampTool::press(const Pointer& pointer) {
    if (!prefab_)
        return document().refuse("Stamp", "choose a prefab in the Prefabs dock first");
    if (pointer.button == Pointer::Button::Right) {
        degrees_ = (degrees_ + 90) % 360;
        Q_EMIT workspace().changed(Change::Tool); // The toolbar shows the turn.
    } else {
        const edit::Converted converted = edit::prefabLike(*prefab_, document().sectors());
        converted_ = converted.level.asSectors();
        losses_ = converted.losses;
        previewed_.reset();
    }
    move(pointer);
}

void StampTool::move(const Pointer& pointer) {
    if (!prefab_ || edit::extentOf(*prefab_).empty())
        return;
    const edit::Placement placement = placementAt(pointer);
    if (!busy())
        return show(outlineAt(placement));
    if (placement == previewed_)
        return;
    previewed_ = placement;
    show(outlineAt(placement), stamped(placement));
}

void StampTool::release(const Pointer& pointer) {
    if (busy() && finish(stamped(edit::extentOf(*prefab_).empty() ? edit::Placement() : placementAt(pointer))))
        announceLosses(document(), losses_);
}

} // namespace sw::editor
