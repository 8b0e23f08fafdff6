#include "edit/helpers/switches.h"

#include "edit/draw.h"
#include "edit/helpers/joinery.h"
#include "edit/settle.h"
#include "level/actions.h"

namespace sw::edit {
namespace {

constexpr int kNarrowestSwitch = 32;
/// Less than this is not left over beside a panel.
constexpr int kNarrowestRemnant = 4;
constexpr int kAlcoveDepth = 8;
/// A picture that is no higher than this is a panel for the height of the eyes. A higher one stands on the floor.
constexpr int kHighestPanel = 64;
constexpr int kPanelCentre = 48;
/// So much of a second repeat shows no button.
constexpr int kHarmlessRepeat = 48;

profile::PresetKind presetOf(SwitchAction action) {
    using enum profile::PresetKind;
    switch (action) {
    case SwitchAction::CycleDoor: return SwitchCycle;
    case SwitchAction::Lift: return SwitchLift;
    case SwitchAction::LowerFloor: return SwitchLower;
    case SwitchAction::RaiseFloor: return SwitchRaise;
    default: return SwitchOpen;
    }
}

/// How far above the floor the foot of the picture is.
int footOf(const Fitted& picture) {
    return picture.height <= kHighestPanel ? kPanelCentre - picture.height / 2 : 0;
}

/// The back wall of a new alcove of the picture's height. Nothing where the void behind the panel has no room.
std::optional<WallPiece> intoAlcove(const WallPiece& panel, const Fitted& picture) {
    const SectorLevel& level = panel.level;
    const Segment mouth = level.segment(panel.edge);
    const Segment back{placeAlong(mouth, 0, -kAlcoveDepth).rounded(),
                       placeAlong(mouth, mouth.length(), -kAlcoveDepth).rounded()};
    Box box = mouth.box();
    box.include(back.box());
    for (const LineId line : level.linesIn(box)) {
        const Segment other = level.segment(line);
        const bool touchesBack =
            passesThrough(other, back.from) || passesThrough(other, back.to) || collides(other, back);
        if (touchesBack || collides(other, {mouth.from, back.from}) || collides(other, {mouth.to, back.to}))
            return std::nullopt;
    }
    const Result<SectorLevel> drawn = draw(level, std::array{mouth.from, back.from, back.to, mouth.to}, true);
    const SectorId alcove = drawn ? drawn->sectorAt(box.centre()) : SectorId();
    if (!alcove || level.sectors().contains(alcove) || openingsOf(*drawn, alcove).size() != 1)
        return std::nullopt;

    Records records = drawn->records();
    const Sector& room = level.sectors()[level.sectorOf(panel.edge)];
    Sector& recess = records.sectors.modify(alcove);
    recess.floor = static_cast<std::int16_t>(room.floor + footOf(picture));
    recess.ceiling = static_cast<std::int16_t>(std::min<int>(room.ceiling, recess.floor + picture.height));
    if (recess.ceilingMaterial.isSky())
        recess.ceilingMaterial = recess.floorMaterial;
    continueWall(level, *drawn, records, openingsOf(*drawn, alcove).front().twin());
    const SectorLevel dressed = settle(*drawn, std::move(records));
    return WallPiece{dressed, {lineNear(dressed, middleOf(back), 2 * kUnit)}};
}

Result<WallPiece> withPanel(const SectorLevel& level, HalfEdge wall, Point at, const Fittings& fittings) {
    const bool isRiser = level.sidedef(wall.twin()) != nullptr;
    const Fitted picture = fittings.switchOn(isRiser ? level.sidedef(wall)->lower : level.sidedef(wall)->middle);
    const Segment whole = level.segment(wall);
    const double width = std::min<double>(picture.width, whole.length());
    const double along = std::round(distance(whole.from, nearestOn(whole, at)) - width / 2);
    const double start = std::clamp(along, 0.0, whole.length() - width);
    const double end = start + width;
    Result<WallPiece> panel = cutPiece(level, wall, start < kNarrowestRemnant ? 0 : start,
                                       whole.length() - end < kNarrowestRemnant ? whole.length() : end);
    if (!panel)
        return panel;

    const Sector& room = level.sectors()[level.sectorOf(wall)];
    const int height = room.ceiling - room.floor;
    const bool repeats = footOf(picture) > 0 || height > picture.height + kHarmlessRepeat;
    const std::optional<WallPiece> alcove =
        !isRiser && repeats && height > footOf(picture) ? intoAlcove(*panel, picture) : std::nullopt;
    panel = alcove.value_or(*panel);

    Records records = panel->level.records();
    changeSide(panel->level, records, panel->edge, [&](Sidedef& side) {
        (isRiser ? side.lower : side.middle) = picture.material;
        side.offsetX = static_cast<std::int16_t>(picture.offsetToCentre(panel->level.segment(panel->edge).length()));
        // When unpegged, a wall's picture stands on the floor, and a riser's hangs from the ceiling.
        side.offsetY = static_cast<std::int16_t>((alcove ? 0 : footOf(picture)) - (isRiser ? height : 0));
    });
    records.lines.modify(panel->edge.line).flags |= doom::kLowerUnpegged;
    panel->level = panel->level.with(std::move(records));
    return panel;
}

void prepareTarget(const SectorLevel& level, Records& records, SectorId target, SwitchAction action) {
    const bool isDoor = action == SwitchAction::OpenDoor || action == SwitchAction::CycleDoor;
    for (const HalfEdge opening : openingsOf(level, target)) {
        const rules::Action own = actionOf(level, level.lines()[opening.line]);
        if (!isDoor) {
            dressForMoving(level, records, opening.line);
        } else if (opening.back && own.opensDoor() && own.aim == rules::Aim::Behind && own.lock == rules::Lock()) {
            Linedef& line = records.lines.modify(opening.line);
            line.special = 0;
            line.arguments = {};
            if (level.hasHexenSpecials())
                setTriggers(line, {}, level.dialect().format);
        }
    }
}

std::optional<HalfEdge> switchSideOf(const SectorLevel& level, LineId line) {
    for (const HalfEdge edge : bothSidesOf(line)) {
        const Sector* room = level.sectors().find(level.sectorOf(edge));
        const Sector* beyond = level.sectors().find(level.sectorOf(edge.twin()));
        if (room && !isShut(*room) && (beyond ? beyond->floor - room->floor >= doom::kPlayerHeight : !edge.back))
            return edge;
    }
    return std::nullopt;
}

} // namespace

LineId switchWallNear(const SectorLevel& level, Point at, Coord reach) {
    return lineNear(level, at, reach, [&](LineId line) { return switchSideOf(level, line).has_value(); });
}

Result<SwitchAction> fittingAction(const SectorLevel& level, SectorId target) {
    const Sector& own = level.sectors()[target];
    int drop = 0;
    int rise = 0;
    int headroom = kMaxUnits; // Under the lowest ceiling beside it, which is where a door opens to.
    for (const HalfEdge opening : openingsOf(level, target)) {
        const rules::Action action = actionOf(level, level.lines()[opening.line]);
        if (action.effect == rules::Effect::Lift && own.tag != 0 && action.tag == own.tag)
            return SwitchAction::Lift;
        const Sector& beyond = sectorBeyond(level, opening);
        drop = std::max(drop, own.floor - beyond.floor);
        if (const int up = beyond.floor - own.floor; up > 0 && (rise == 0 || up < rise))
            rise = up;
        headroom = std::min(headroom, beyond.ceiling - own.floor);
    }
    if (isShut(own) && headroom > rules::kDoorLip && headroom != kMaxUnits)
        return SwitchAction::OpenDoor;
    if (drop == 0 && rise == 0)
        return refused("this sector is no door, and its floor is level with all beside it");
    return drop >= rise ? SwitchAction::LowerFloor : SwitchAction::RaiseFloor;
}

Result<SectorLevel> makeSwitch(const SectorLevel& level, LineId line, Point at, SectorId target, SwitchAction action,
                               const Styling& styling) {
    const std::optional<HalfEdge> wall = switchSideOf(level, line);
    if (!wall)
        return refused("a switch needs a wall, or a riser at least {} high", doom::kPlayerHeight);
    if (level.segment(line).length() < kNarrowestSwitch)
        return refused("a switch needs a wall at least {} long", kNarrowestSwitch);
    const Result<SwitchAction> does = action == SwitchAction::Fitting ? fittingAction(level, target) : action;
    if (!does)
        return failure(does);
    const Result<WallPiece> panel = withPanel(level, *wall, at, Fittings(level, styling));
    if (!panel)
        return failure(panel);

    Records records = panel->level.records();
    const Result<int> tag = tagFor(panel->level, records, target);
    if (!tag)
        return failure(tag);
    prepareTarget(panel->level, records, target, *does);
    return wire(panel->level, records, panel->edge, presetOf(*does), *tag).map([&] {
        return settle(panel->level, std::move(records));
    });
}

} // namespace sw::edit
