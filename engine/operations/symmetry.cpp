#include "operations/symmetry.h"

#include "edit/facets.h"
#include "edit/helpers/teleports.h"
#include "edit/offset_path.h"
#include "edit/paste.h"
#include "operations/motions.h"
#include "operations/reflector.h"
#include "operations/selection_parts.h"

#include <map>
#include <set>

namespace sw::operations {
namespace {

/// Empty for a surface without a twin.
std::optional<scene::Facet> twinOfFacet(const scene::Facet& facet, const Twins& twins, const SectorLevel& level) {
    if (facet.isFlat()) {
        const SectorId sector = twins.of(SectorId{facet.sector});
        return sector ? std::optional(scene::Facet{facet.part, sector.value}) : std::nullopt;
    }
    const HalfEdge edge = twins.of(HalfEdge{{facet.line}, facet.back});
    if (!edge.line || !level.sectorOf(edge))
        return std::nullopt;
    return scene::Facet{facet.part, level.sectorOf(edge).value, edge.line.value, edge.back};
}

/// Surfaces are mirrored one by one, since the window can name any mix of parts and sides.
bool reflectSurfaces(Surfaces& surfaces, const Reflector& reflector) {
    const auto keyOf = [](const scene::Facet& facet) {
        return std::tuple(facet.part, facet.sector, facet.line, facet.back);
    };
    const std::vector<scene::Facet> facets =
        surfaces.facetsIn(reflector.before()).value_or(std::vector<scene::Facet>());
    std::set<decltype(keyOf({}))> taken;
    for (const scene::Facet& facet : facets)
        taken.insert(keyOf(facet));
    std::vector<scene::Facet> images;
    for (const scene::Facet& facet : facets) {
        const std::optional<scene::Facet> twin = twinOfFacet(facet, reflector.twins(), reflector.before());
        if (twin && edit::hasFacet(reflector.now(), *twin) && taken.insert(keyOf(*twin)).second)
            images.push_back(*twin);
    }
    if (!images.empty())
        surfaces = Surfaces::of(images);
    return !images.empty();
}

// Each `reflect` turns an entry into its image, and tells whether that is to be run. The first serves every entry whose
// parameters say all that there is to mirror.

template <class Entry>
bool reflect(Entry& entry, Reflector& reflector) {
    if constexpr (requires { entry.corners.hasArea(); }) {
        const edit::Reflection& image = reflector.reflection();
        const auto [from, to] = entry.corners;
        if (Box::spanning(from, to) == Box::spanning(image(from), image(to)))
            return false;
    }
    if constexpr (requires { entry.surfaces.others; }) {
        return reflectSurfaces(entry.surfaces, reflector);
    } else if constexpr (requires { entry.walls.others; }) {
        return reflectSurfaces(entry.walls, reflector);
    } else {
        entry.list(reflector);
        return reflector.hasImage();
    }
}

bool reflect(PaintSurface& paint, Reflector& reflector) {
    paint.also = reflector.twins().outside(paint.also.selectionIn(reflector.before()).value_or(Selection()));
    return reflectSurfaces(paint.surfaces, reflector);
}

/// A place on the edge between two squares belongs to the one north-east of it, on either side of a mirror.
bool reflect(Teleport& teleport, Reflector& reflector) {
    for (Point* place : {&teleport.from, &teleport.to})
        *place = edit::padAt(reflector.before(), *place).value_or(Box::around(*place)).centre();
    teleport.list(reflector);
    return reflector.hasImage();
}

/// Its angle is a turn, and not a direction.
bool reflect(ShiftThings& shift, Reflector& reflector) {
    reflector.required("at", shift.things);
    if (reflector.reflection().reverses())
        shift.angle = -shift.angle;
    return reflector.hasImage();
}

/// The same corners can be joined in other ways, and lines that are there already are not drawn again.
bool reflect(Draw& draw, Reflector& reflector) {
    draw.list(reflector);
    return true;
}

bool reflect(Turn& turn, Reflector& reflector) {
    turn.list(reflector);
    if (reflector.reflection().reverses())
        turn.way = turn.way == Turn::Way::Left ? Turn::Way::Right : Turn::Way::Left;
    return reflector.hasImage();
}

/// A level has one player start.
bool reflect(PlaceThing& place, Reflector& reflector) {
    edit::ThingChange& change = place.thing.change;
    change.angle = change.angle.value_or(0);
    const std::vector<Point> taken = place.places;
    place.list(reflector);
    std::erase_if(place.places, [&](Point image) { return std::ranges::count(taken, image) > 0; });
    return !place.places.empty() && change.type.value_or(doom::kPlayerStart) != doom::kPlayerStart;
}

bool reflect(PasteProperties& paste, Reflector& reflector) {
    paste.source = paste.source.value_or(reflector.before());
    reflector.anyKind(paste.records);
    return reflector.hasImage();
}

/// A line across an axis is its own twin, and the image of the place may be on either of its parts.
bool reflect(Split& split, Reflector& reflector) {
    if (!split.near) {
        split.list(reflector);
        return reflector.hasImage();
    }
    reflector.required("near", *split.near);
    split.lines = {Element::Line, Selector::Places{*split.near}};
    return reflector.hasImage() && split.lines.idsIn<Linedef>(reflector.now());
}

bool reflect(Curve& curve, Reflector& reflector) {
    curve.list(reflector);
    if (reflector.hasTurnedTwin())
        curve.bulge = -curve.bulge;
    return reflector.hasImage();
}

bool reflect(Stamp& stamp, Reflector& reflector) {
    stamp.list(reflector);
    stamp.placement.mirrored = stamp.placement.mirrored != reflector.reflection().reverses();
    // A mirror from north to south is one from east to west, and a half turn.
    if (reflector.reflection().flipsY)
        stamp.placement.degrees += 180;
    return reflector.hasImage();
}

bool reflect(Paste& paste, Reflector& reflector) {
    SectorLevel clip = paste.source.value_or(reflector.before());
    if (paste.part)
        clip = paste.part->partsIn(clip).and_then(std::bind_front(clipOf, clip)).value_or(SectorLevel());
    const Box extent = edit::extentOf(clip);
    if (extent.empty())
        return false;
    Point middle = extent.centre() + paste.by;
    reflector.required("at", middle);
    paste = {edit::flipped(clip, reflector.reflection()), std::nullopt, middle - extent.centre()};
    return reflector.hasImage();
}

Result<Level::Content> runImage(const Operation& operation, const SectorLevel& before, const Level& now,
                                const edit::Reflection& reflection, const Context& context) {
    Result<Level::Content> result = now.content;
    OperationTable::find(operation.name(), [&]<class Entry>(Entry entry) {
        entry = *operation.as<Entry>();
        Reflector reflector(before, *now.sectorLevel(), reflection);
        if (!reflect(entry, reflector))
            return;
        if (reflector.leavesMap())
            result = refused("it would be off the map, which runs from {} to {}", kMinUnits, kMaxUnits);
        else
            result = Operation(std::move(entry))(now, context);
    });
    return result ? result : failure("in the mirror", result);
}

/// A stroke that ends on an axis goes on as its image, so that half an outline makes a whole room.
Draw joinedToImages(Draw draw, const edit::Mirrors& mirrors) {
    std::vector<Point>& points = draw.points;
    for (const edit::Reflection& image : mirrors.reflections()) {
        if (draw.closed || points.size() < 2 || points.front() == points.back() || !image.reverses())
            continue;
        if (image(points.back()) != points.back() && image(points.front()) == points.front())
            std::ranges::reverse(points);
        if (image(points.back()) != points.back())
            continue;
        for (std::size_t corner = points.size() - 1; corner-- > 0;)
            points.push_back(image(points[corner]));
        draw.closed = points.front() == points.back();
        points = edit::turningCorners(points, draw.closed);
    }
    return draw;
}

/// What does to an image what `how` does to its original.
edit::Transform imageOf(edit::Transform how, const edit::Reflection& image) {
    how.centre = image(how.centre);
    how.shift = image.ofOffset(how.shift);
    if (image.reverses()) {
        how.matrix[1] = -how.matrix[1];
        how.matrix[2] = -how.matrix[2];
    }
    return how;
}

/// Empty for an operation that moves no vertices.
std::optional<Motion> vertexMotionOf(const Operation& operation, const SectorLevel& level) {
    std::optional<Motion> found;
    OperationTable::find(operation.name(), [&]<class Entry>(const Entry& entry) {
        if constexpr (requires { motionOf(entry, level); })
            if (Result<Motion> motion = motionOf(*operation.as<Entry>(), level); motion && !motion->liftsSectors)
                found = std::move(*motion);
    });
    return found;
}

/// Where the moved records and their twins share vertices, all move at once, and those vertices keep to their axis.
/// Empty where they share none.
std::optional<Result<SectorLevel>> movedAsOne(const Motion& own, const SectorLevel& level,
                                              const edit::Mirrors& mirrors) {
    std::vector<Motion> motions{own};
    for (const edit::Reflection& image : mirrors.reflections())
        motions.push_back({Twins(level, image).outside(own.selection), imageOf(own.how, image)});

    std::map<VertexId, Point> targets;
    bool shares = false;
    for (const Motion& motion : motions) {
        for (const VertexId vertex : verticesOf(level, motion.selection)) {
            const Point at = level.vertices()[vertex].at;
            const Result<Point> to = motion.how(at);
            if (!to)
                return failure(to);
            const bool keepsX = mirrors.leftRight && at.x == mirrors.centre.x;
            const bool keepsY = mirrors.topBottom && at.y == mirrors.centre.y;
            shares |= targets.contains(vertex);
            targets.try_emplace(vertex, Point{keepsX ? at.x : to->x, keepsY ? at.y : to->y}.rounded());
        }
    }
    if (!shares)
        return std::nullopt;

    Result<SectorLevel> result = level;
    std::set<ThingId> carried;
    for (const Motion& motion : motions) {
        std::vector<ThingId> things = thingsCarriedBy(level, motion.selection);
        std::erase_if(things, [&](ThingId thing) { return carried.contains(thing); });
        carried.insert(things.begin(), things.end());
        result =
            result.and_then([&](const SectorLevel& next) { return edit::transform(next, {}, things, motion.how); });
    }
    return result.and_then([&](const SectorLevel& next) { return edit::moveVertices(next, targets); });
}

} // namespace

Result<Level::Content> runMirrored(const Operation& operation, const Level& level, const edit::Mirrors& mirrors,
                                   const Context& context) {
    const SectorLevel& before = *level.sectorLevel();
    if (const std::optional<Motion> motion = vertexMotionOf(operation, before))
        if (const std::optional<Result<SectorLevel>> moved = movedAsOne(*motion, before, mirrors))
            return asContent(*moved);
    const Draw* draw = operation.as<Draw>();
    const Operation own = draw ? Operation(joinedToImages(*draw, mirrors)) : operation;

    Result<Level::Content> result = own(level, context);
    bool isOwnImage = false;
    for (const edit::Reflection& reflection : mirrors.reflections()) {
        if (!result || !std::holds_alternative<SectorLevel>(*result) || context.stop.stop_requested())
            break;
        // For what lies on one axis, the image in both is the one in the other.
        if (isOwnImage && !reflection.reverses())
            break;
        const Level now{*result, level.name};
        result = runImage(own, before, now, reflection, context);
        isOwnImage |= result == now.content;
    }
    return result;
}

} // namespace sw::operations
