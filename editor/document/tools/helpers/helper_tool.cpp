#include "document/tools/helpers/helper_tool.h"

#include "document/document.h"
#include "document/tools/shape_tool.h"
#include "edit/helpers/joinery.h"

namespace sw::editor {
namespace {

bool lookAlike(const Guides& one, const Guides& other) {
    const auto cursorOf = [](const Guides& guides) { return guides.cursor.value_or(Snap()).at; };
    return one.lines == other.lines && one.measured == other.measured && one.corners == other.corners &&
           one.caption == other.caption && cursorOf(one) == cursorOf(other);
}

} // namespace

std::vector<Segment> arrow(Point from, Point to, Coord size) {
    if (from == to)
        return {};
    const double barb = toUnits(size);
    return {{from, to},
            {edit::placeAlong({to, from}, barb, barb / 2), to},
            {edit::placeAlong({to, from}, barb, -barb / 2), to}};
}

const SectorLevel& HelperTool::level() const {
    return document().sectors();
}

ToolOption HelperTool::textureOption() {
    return {.label = "Texture", .value = &takesChosenTexture_, .choices = {"Fitted", "Last chosen"}};
}

operations::Style HelperTool::style() const {
    const edit::ChosenMaterials& chosen = document().chosenMaterials;
    return {chosen, takesChosenTexture_ != 0 ? chosen.wall : Material()};
}

void HelperTool::reset() {
    start_.reset();
    hasLeftStart_ = false;
    isShown_ = false;
}

HelperTool::Proposal
HelperTool::inBox(const Pointer& start, const Pointer& end,
                  const std::function<operations::Operation(const operations::Corners&)>& make) const {
    const Snap cursor = snapped(end);
    const operations::Corners corners{snapped(start).at, cursor.at};
    Proposal boxed{guidesFor(Box::spanning(corners.from, corners.to), cursor)};
    if (corners.hasArea())
        boxed.operation = make(corners);
    return boxed;
}

HelperTool::Proposal HelperTool::proposal(const Pointer& pointer) const {
    if (!start_)
        return atClick(pointer);
    return hasLeftStart_ ? between(*start_, pointer) : atClick(*start_);
}

void HelperTool::press(const Pointer& pointer) {
    if (pointer.button == Pointer::Button::Right)
        return cancel();
    if (!start_)
        start_ = pointer;
    move(pointer);
}

void HelperTool::move(const Pointer& pointer) {
    if (start_ && distance(start_->at, pointer.at) > toUnits(pointer.reach))
        hasLeftStart_ = true;
    Proposal now = proposal(pointer);
    document().setHover(now.subject);
    if (!start_)
        return show(std::move(now.guides));
    if (isShown_ && lookAlike(now.guides, guides()))
        return;
    isShown_ = true;
    if (now.operation)
        show(std::move(now.guides), *now.operation);
    else
        showUnchanged(std::move(now.guides));
}

void HelperTool::release(const Pointer& pointer) {
    if (!start_)
        return;
    const Proposal now = proposal(pointer);
    if (!now.operation)
        return;
    document().setHover({});
    if (finish(*now.operation))
        finished();
    move(pointer);
}

} // namespace sw::editor
