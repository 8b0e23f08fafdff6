#include "edit/helpers/teleports.h"

#include "edit/helpers/joinery.h"
#include "edit/properties.h"
#include "edit/stamp.h"
#include "level/actions.h"

#include <numbers>

namespace sw::edit {
namespace {

constexpr int kPadSize = 64;
constexpr int kPadHeight = 8;
constexpr int kPadGlow = 32;
constexpr int kBrightestPad = 255;

bool isClearOfLines(const SectorLevel& level, const Box& box) {
    const Box inside = box.grown(-kUnit);
    return std::ranges::none_of(level.linesIn(inside),
                                [&](LineId line) { return mayTouch(level.segment(line), inside); });
}

/// Out through the opening that is nearest to the middle of the room beyond it.
int arrivalAngle(const SectorLevel& level, std::span<const HalfEdge> openings) {
    const HalfEdge wayOut = std::ranges::min(openings, {}, [&](HalfEdge opening) {
        return distance(middleOf(level.segment(opening)), level.boundsOf(level.sectorOf(opening.twin())).centre());
    });
    const Point run = level.segment(wayOut).direction();
    return withinTurn(static_cast<int>(std::lround(std::atan2(run.x, -run.y) * 180 / std::numbers::pi)));
}

/// The new sector gets the id `level.sectors().idLimit()`.
Result<SectorLevel> withPad(const SectorLevel& level, const Box& box, const Material& flat) {
    Model model = modelAt(level, {}, box);
    if (model.sector.ceiling - model.sector.floor >= doom::kPlayerHeight + kPadHeight)
        model.sector.floor += kPadHeight;
    model.sector.floorMaterial = flat;
    model.sector.light = static_cast<std::int16_t>(std::min(model.sector.light + kPadGlow, kBrightestPad));
    Result<SectorLevel> stamped = stamp(level, box, model);
    if (stamped && openingsOf(*stamped, {level.sectors().idLimit()}).empty())
        return refused("a teleporter must touch a room");
    return stamped;
}

Result<SectorLevel> linkPads(const SectorLevel& level, SectorId from, SectorId to) {
    const profile::ThingType* destination = level.profile().teleportDestination();
    if (!destination)
        return refused("the profile of {} has no teleport destination", level.profile().gameTitle);
    const Result<int> tag = freshTag(level);
    if (!tag)
        return failure(tag);
    Result<SectorLevel> placed = placeThing(level, {.at = level.boundsOf(to).centre(),
                                                    .angle = arrivalAngle(level, openingsOf(level, to)),
                                                    .type = destination->number});
    if (!placed)
        return placed;

    Records records = placed->records();
    std::vector<HalfEdge> openings = openingsOf(level, from);
    std::erase_if(openings, [&](HalfEdge opening) { return level.lines()[opening.line].special != 0; });
    if (openings.empty())
        return refused("each way onto the pad at {} has a special already", describe(level.boundsOf(from).centre()));
    // A line teleports only those who cross it from the front, so one walks off a pad freely.
    for (const HalfEdge opening : openings)
        if (const Result<void> wired = wire(level, records, opening.twin(), profile::PresetKind::Teleport, *tag);
            !wired)
            return failure(wired);
    if (actionOf(level, records.lines[openings.front().line]).aim == rules::Aim::Things)
        records.things.modify({level.things().idLimit()}).tag = static_cast<std::uint16_t>(*tag);
    else
        records.sectors.modify(to).tag = static_cast<std::uint16_t>(*tag);
    return placed->with(std::move(records));
}

} // namespace

Result<Box> padAt(const SectorLevel& level, Point at) {
    constexpr Coord kSide = kPadSize * kUnit;
    const Sector* room = level.sectors().find(level.sectorAt(at));
    if (!room || isShut(*room))
        return refused("{} is in no room", describe(at.rounded()));
    const Point corner{at.x & -kSide, at.y & -kSide};
    for (const Box& box : {Box{corner, corner + Point{kSide, kSide}}, Box::around(at.rounded(), kSide / 2)})
        if (isClearOfLines(level, box))
            return box;
    return refused("there is no room for a pad of {0} by {0} at {1}", kPadSize, describe(at.rounded()));
}

Result<SectorLevel> teleportPair(const SectorLevel& level, Point first, Point second, bool oneWay,
                                 const Styling& styling) {
    const Result<Box> entry = padAt(level, first);
    const Result<Box> arrival = padAt(level, second);
    if (!entry || !arrival)
        return failure(entry ? arrival : entry);
    if (entry->overlaps(*arrival))
        return refused("the two pads must not touch");
    const Material flat = Fittings(level, styling).plain(Fittings::Role::TeleporterFlat);
    const SectorId from{level.sectors().idLimit()};
    Result<SectorLevel> result = withPad(level, *entry, flat);
    if (!result)
        return result;
    const SectorId to{result->sectors().idLimit()};
    result = withPad(*result, *arrival, flat).and_then([&](const SectorLevel& padded) {
        return linkPads(padded, from, to);
    });
    return result && !oneWay ? linkPads(*result, to, from) : result;
}

} // namespace sw::edit
