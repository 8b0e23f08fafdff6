#include "operations/drawing.h"

#include "edit/draw.h"
#include "edit/new_rooms.h"
#include "edit/shapes.h"
#include "edit/stairs.h"
#include "edit/topology.h"

namespace sw::operations {

Result<Box> boxOf(const Corners& corners) {
    if (!corners.hasArea())
        return refused("the box from {} to {} has no area", describe(corners.from), describe(corners.to));
    return Box::spanning(corners.from.rounded(), corners.to.rounded());
}

Result<SectorLevel> Draw::operator()(const SectorLevel& level) const {
    return edit::draw(level, points, closed, materials);
}

Result<SectorLevel> Carve::operator()(const SectorLevel& level) const {
    return edit::carve(level, points);
}

Result<SectorLevel> Rectangle::operator()(const SectorLevel& level) const {
    return boxOf(corners).and_then(
        [&](const Box& box) { return edit::draw(level, edit::rectangle(box), true, materials); });
}

Result<SectorLevel> Ellipse::operator()(const SectorLevel& level) const {
    return boxOf(corners).and_then([&](const Box& box) {
        const std::vector<Point> points = edit::ellipse(box, sides);
        return pillar ? edit::carve(level, points) : edit::draw(level, points, true, materials);
    });
}

std::vector<Point> Arc::corners() const {
    return edit::arc(from, through, to, lines);
}

Result<SectorLevel> Arc::operator()(const SectorLevel& level) const {
    const std::vector<Point> points = corners();
    const Result<SectorLevel> open = edit::draw(level, points, false, materials);
    return open == level ? edit::draw(level, points, true, materials) : open;
}

Result<SectorLevel> Stairs::operator()(const SectorLevel& level) const {
    return boxOf(corners).and_then(
        [&](const Box&) { return edit::stairs(level, corners.from.rounded(), corners.to.rounded(), steps, rise); });
}

Result<SectorLevel> Fill::operator()(const SectorLevel& level) const {
    return edit::fillVoid(level, at).map([&](const SectorLevel& filled) {
        return edit::withChosenMaterials(filled, filled.sectors().changedSince(level.sectors()), materials);
    });
}

} // namespace sw::operations
