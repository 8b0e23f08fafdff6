#include "operations/helpers.h"

#include "edit/helpers/doors.h"
#include "edit/helpers/gradients.h"
#include "edit/helpers/grates.h"
#include "edit/helpers/lifts.h"
#include "edit/helpers/locked_doors.h"
#include "edit/helpers/secrets.h"
#include "edit/helpers/switches.h"
#include "edit/helpers/teleports.h"
#include "edit/helpers/windows.h"
#include "operations/each.h"

namespace sw::operations {
namespace {

/// How far, in map units, a switch's place may be from its wall.
constexpr int kWallReach = 4;

/// The resources are read only where they can matter.
Result<edit::Styling> stylingOf(const SectorLevel& level, const Style& style, const Context& context) {
    const auto isTexture = [](const Material& material) { return material.kind() == Material::Kind::Texture; };
    if (!isTexture(style.face) && !isTexture(style.chosen.wall) && !usesTextures(level))
        return edit::Styling{style.chosen, style.face};
    return context.resources().map(
        [&](const Resources* resources) { return edit::Styling{style.chosen, style.face, resources}; });
}

template <class Build>
Result<SectorLevel> inBox(const SectorLevel& level, const Corners& corners, const Style& style, const Context& context,
                          const Build& build) {
    return boxOf(corners).and_then([&](const Box& box) {
        return stylingOf(level, style, context).and_then([&](const edit::Styling& styling) {
            return build(box, styling);
        });
    });
}

template <class Build>
Result<SectorLevel> onSectors(const SectorLevel& level, const Selector& sectors, const Style& style,
                              const Context& context, const Build& build) {
    return stylingOf(level, style, context).and_then([&](const edit::Styling& styling) {
        return onEach<Sector>(level, sectors, context,
                              [&](const SectorLevel& now, SectorId sector) { return build(now, sector, styling); });
    });
}

} // namespace

Result<SectorLevel> Door::operator()(const SectorLevel& level, const Context& context) const {
    return inBox(level, corners, style, context,
                 [&](const Box& box, const edit::Styling& styling) { return edit::door(level, box, styling); });
}

Result<SectorLevel> MakeDoor::operator()(const SectorLevel& level, const Context& context) const {
    return onSectors(level, sectors, style, context,
                     [&](const SectorLevel& now, SectorId sector, const edit::Styling& styling) {
                         return edit::makeDoor(now, sector, styling);
                     });
}

Result<SectorLevel> LockedDoor::operator()(const SectorLevel& level, const Context& context) const {
    return inBox(level, corners, style, context, [&](const Box& box, const edit::Styling& styling) {
        return edit::lockedDoor(level, box, lock, styling);
    });
}

Result<SectorLevel> LockDoor::operator()(const SectorLevel& level, const Context& context) const {
    return onSectors(level, sectors, style, context,
                     [&](const SectorLevel& now, SectorId sector, const edit::Styling& styling) {
                         return edit::lockDoor(now, sector, lock, styling);
                     });
}

Result<SectorLevel> Lift::operator()(const SectorLevel& level, const Context& context) const {
    return inBox(level, corners, style, context,
                 [&](const Box& box, const edit::Styling& styling) { return edit::lift(level, box, styling); });
}

Result<SectorLevel> MakeLift::operator()(const SectorLevel& level, const Context& context) const {
    return onSectors(level, sectors, style, context,
                     [&](const SectorLevel& now, SectorId sector, const edit::Styling& styling) {
                         return edit::makeLift(now, sector, styling);
                     });
}

Result<SectorLevel> Window::operator()(const SectorLevel& level, const Context& context) const {
    return inBox(level, corners, style, context, [&](const Box& box, const edit::Styling& styling) {
        return edit::window(level, box, {sill, height, bars}, styling);
    });
}

Result<SectorLevel> Grate::operator()(const SectorLevel& level, const Context& context) const {
    return stylingOf(level, style, context).and_then([&](const edit::Styling& styling) {
        return edit::grate(level, {from.rounded(), to.rounded()}, styling);
    });
}

Result<SectorLevel> MakeGrate::operator()(const SectorLevel& level, const Context& context) const {
    return stylingOf(level, style, context).and_then([&](const edit::Styling& styling) {
        return lines.idsIn<Linedef>(level).and_then(
            [&](const std::vector<LineId>& ids) { return edit::makeGrates(level, ids, styling); });
    });
}

Result<SectorLevel> Switch::operator()(const SectorLevel& level, const Context& context) const {
    const LineId wall = edit::switchWallNear(level, from, kWallReach * kUnit);
    if (!wall)
        return refused("no wall, nor any riser of the player's height, is within {} units of {}", kWallReach,
                       describe(from));
    const SectorId target = level.sectorAt(to);
    if (!target)
        return refused("there is no sector at {}", describe(to));
    return stylingOf(level, style, context).and_then([&](const edit::Styling& styling) {
        return edit::makeSwitch(level, wall, from, target, action, styling);
    });
}

Result<SectorLevel> Teleport::operator()(const SectorLevel& level, const Context& context) const {
    return stylingOf(level, {}, context).and_then([&](const edit::Styling& styling) {
        return edit::teleportPair(level, from, to, oneWay, styling);
    });
}

Result<SectorLevel> Secret::operator()(const SectorLevel& level) const {
    return sectors.idsIn<Sector>(level).and_then(
        [&](const std::vector<SectorId>& ids) { return edit::markSecret(level, ids, secret); });
}

Result<SectorLevel> SecretDoor::operator()(const SectorLevel& level, const Context& context) const {
    return inBox(level, corners, {}, context, [&](const Box& /*box*/, const edit::Styling& styling) {
        return edit::secretDoor(level, corners.from.rounded(), corners.to.rounded(), styling);
    });
}

Result<SectorLevel> Gradient::operator()(const SectorLevel& level) const {
    return sectors.idsIn<Sector>(level).and_then(
        [&](const std::vector<SectorId>& ids) { return edit::gradient(level, ids, what, step); });
}

} // namespace sw::operations
