#include "ui/view/drags.h"

#include "edit/planes.h"
#include "level/vectors.h"
#include "ui/view/subjects.h"

namespace sw::ui {
namespace {

constexpr double kPixelsPerUnit = 2;
/// Nearer to the height of the eye than this, a plane is seen too flat to drag on.
constexpr float kLeastEyeDrop = 12;

/// Shift inverts snapping, as on the plan.
Point snappedWith(editor::Grid grid, bool shift, Point place) {
    return grid.snap != shift ? grid.nearest(place) : place.rounded();
}

QPoint inWholeUnits(Point way) {
    return {toWholeUnits(way.x), toWholeUnits(way.y)};
}

/// Sideways follows the pointer, and up is away.
Vec2 pushedBy(const Lens& lens, QPoint pixels, Vec2 place) {
    const Vec2 units = lens.unitsOf(pixels, lens.depthOf(place));
    return lens.view().right * units.x + lens.view().forward * (2 * units.y);
}

std::function<operations::Operation(QPoint)> moving(const editor::Selection& records) {
    return [records](QPoint by) { return operations::Move{records, Point::units(by.x(), by.y())}; };
}

DragEffect heightDrag(const editor::Document& document, const scene::Facet& facet, QPoint from) {
    const auto amount = [from](QPoint at, bool shift) {
        return QPoint(0, stepFor(shift) * qRound((from.y() - at.y()) / kPixelsPerUnit / stepFor(shift)));
    };
    return {amount, [&document, facet](QPoint by) { return *raising(document, facet, by.y()); }};
}

/// The line keeps its direction, and goes by whole squares.
DragEffect lineDrag(const editor::Workspace& workspace, const Lens& lens, const scene::Facet& wall, QPoint from) {
    const Segment segment = workspace.document().sectors().segment(edit::edgeOf(wall));
    const Vec2 normal = frontOf(segment);
    const auto amount = [=, grid = workspace.settings().grid, held = lens.onWall(from, segment)](QPoint at,
                                                                                                 bool shift) {
        const Vec2 way = normal * dot(pushedBy(lens, at - from, held), normal);
        return inWholeUnits(snappedWith(grid, shift, toPoint(way)));
    };
    std::vector<LineId> lines;
    for (const scene::Facet& facet : withSelectedOfItsKind(workspace.document(), wall))
        lines.push_back({facet.line});
    return {amount, moving(lines)};
}

DragEffect thingDrag(const editor::Workspace& workspace, const Lens& lens, ThingId thing, QPoint from) {
    const SectorLevel& level = workspace.document().sectors();
    const Point start = level.things()[thing].at;
    const Sector* sector = level.sectors().find(level.sectorAt(start));
    const float floor = sector ? static_cast<float>(sector->floor) : lens.view().z;
    const std::optional<QPointF> foot =
        lens.view().z - floor >= kLeastEyeDrop ? lens.toScreen(toVec2(start), floor) : std::nullopt;
    const auto amount = [=, grid = workspace.settings().grid, place = toVec2(start)](QPoint at, bool shift) mutable {
        if (foot)
            place = lens.onPlane(*foot + (at - from), floor).value_or(place);
        else
            place = toVec2(start) + pushedBy(lens, at - from, toVec2(start));
        return inWholeUnits(snappedWith(grid, shift, toPoint(place)) - start);
    };
    return {amount, moving(withSelected(workspace.document(), thing))};
}

/// The texel under the pointer stays under it. With Shift it keeps to one axis.
DragEffect textureDrag(const editor::Document& document, const Sight& sight, const scene::Facet& facet, QPoint from) {
    const SectorLevel& level = document.sectors();
    const Lens lens = sight.lens();
    std::function<QPoint(QPoint)> offsets;
    if (facet.isFlat()) {
        offsets = [=, z = static_cast<float>(edit::heightOf(level, facet))](QPoint at) {
            const std::optional<Vec2> held = lens.onPlane(from, z);
            const std::optional<Vec2> now = lens.onPlane(at, z);
            return held && now ? offsetsToSlide(level, facet, *now - *held) : QPoint();
        };
    } else {
        const edit::TexturePlacement placement = edit::placementOf(level, facet);
        const Picture* picture = sight.picture().pictureOn(level, facet);
        QPointF perUnit(placement.scaleX, std::abs(placement.scaleY));
        if (picture && picture->worldPanning)
            perUnit = {std::copysign(1, placement.scaleX), 1};
        else if (picture)
            perUnit = {perUnit.x() * picture->scaleX, perUnit.y() * picture->scaleY};
        offsets = [=, wall = level.segment(edit::edgeOf(facet))](QPoint at) {
            const QPointF horizon = *lens.toScreen(lens.view().eye + lens.view().forward * 64, lens.view().z);
            const auto onTexture = [&](QPoint pixel) {
                const Vec2 place = lens.onWall(pixel, wall);
                return QPointF(-length(place - toVec2(wall.from)) * perUnit.x(),
                               lens.unitsOf(pixel - horizon, lens.depthOf(place)).y * perUnit.y());
            };
            return (onTexture(at) - onTexture(from)).toPoint();
        };
    }
    const auto amount = [offsets](QPoint at, bool shift) {
        const QPoint by = offsets(at);
        if (!shift)
            return by;
        return std::abs(by.x()) >= std::abs(by.y()) ? QPoint(by.x(), 0) : QPoint(0, by.y());
    };
    return {amount, [surfaces = operations::Surfaces::of(withSelectedOfItsKind(document, facet))](QPoint by) {
                return operations::SlideTexture{surfaces, static_cast<double>(by.x()), static_cast<double>(by.y())};
            }};
}

} // namespace

QPoint offsetsToSlide(const SectorLevel& level, const scene::Facet& flat, Vec2 way) {
    const Vec2 turn = heading(static_cast<float>(std::fmod(edit::rotationOf(level, flat), 360)));
    return {qRound(way.y * turn.y - way.x * turn.x), qRound(way.x * turn.y + way.y * turn.x)};
}

std::optional<DragEffect> effectOfDrag(const editor::Workspace& workspace, const Sight& sight, const Aim& aim,
                                       QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    if (aim.thing)
        return thingDrag(workspace, sight.lens(), aim.thing, from);
    if (!aim.facet)
        return std::nullopt;
    const scene::Facet facet = *aim.facet;
    if (modifiers & Qt::ControlModifier)
        return textureDrag(workspace.document(), sight, facet, from);
    const bool sideways = std::abs(to.x() - from.x()) > std::abs(to.y() - from.y());
    if (facet.part == scene::Part::Middle || (!facet.isFlat() && sideways))
        return lineDrag(workspace, sight.lens(), facet, from);
    return heightDrag(workspace.document(), facet, from);
}

} // namespace sw::ui
