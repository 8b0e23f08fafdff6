#include "edit/helpers/locked_doors.h"

#include "edit/helpers/doors.h"
#include "edit/helpers/joinery.h"
#include "edit/settle.h"
#include "edit/special_search.h"
#include "level/actions.h"

#include <fmt/format.h>

namespace sw::edit {
namespace {

constexpr int kTrimWidth = 16;

/// The special that does what the profile's plain door does, for one who has the key.
std::optional<Call> lockedDoorCall(const profile::Profile& profile, const profile::LockType& lock) {
    const auto preset = profile.presets.find(profile::PresetKind::Door);
    if (preset == profile.presets.end())
        return std::nullopt;
    const rules::Action plain = profile.action(preset->second.special, preset->second.arguments);
    for (const profile::Special& special : profile.specials.all()) {
        if (special.isGeneralised())
            continue;
        Call call{special.number, preset->second.arguments};
        for (std::size_t index = 0; index < special.arguments.size(); ++index)
            if (special.arguments[index].type == profile::Argument::Type::Lock)
                call.arguments[index] = lock.number;
        const rules::Action action = profile.action(call.special, call.arguments);
        if (action.lock == lock.needs && action.effect == plain.effect && action.aim == plain.aim &&
            action.repeats == plain.repeats && action.speed == plain.speed && action.wait == plain.wait)
            return call;
    }
    return std::nullopt;
}

Result<const profile::LockType*> doorLockNamed(const profile::Profile& profile, std::string_view name) {
    const std::vector<const profile::LockType*> locks = doorLocksOf(profile);
    if (locks.empty())
        return refused("the profile of {} has no locked door", profile.gameTitle);
    std::vector<std::string_view> names;
    for (const profile::LockType* lock : locks) {
        if (name.empty() || lock->name == name)
            return lock;
        names.push_back(lock->name);
    }
    return refused(R"(no door of {} has the lock "{}"; the locks are {})", profile.gameTitle, name,
                   fmt::join(names, ", "));
}

/// On the wall that starts or ends at a corner of a door's face, if there is one.
Result<SectorLevel> trimCorner(const SectorLevel& level, SectorId room, Point corner, const Material& trim) {
    const LineId wall = lineNear(level, corner, 1, [&](LineId id) {
        const Linedef& line = level.lines()[id];
        const Segment segment = level.segment(id);
        return !line.back && line.special == 0 && level.sectorOf({id}) == room &&
               (segment.from == corner || segment.to == corner);
    });
    if (!wall)
        return level;
    const double length = level.segment(wall).length();
    const double width = length <= kTrimReach ? length : kTrimWidth;
    const double start = level.segment(wall).from == corner ? 0 : length - width;
    return cutPiece(level, {wall}, start, start + width).map([&](const WallPiece& strip) {
        Records records = strip.level.records();
        changeSide(strip.level, records, strip.edge, [&](Sidedef& side) {
            side.middle = trim;
            side.offsetX = side.offsetY = 0;
        });
        return strip.level.with(std::move(records));
    });
}

Result<SectorLevel> withTrim(const SectorLevel& level, SectorId sector, const Material& trim) {
    Result<SectorLevel> result = level;
    for (const HalfEdge opening : trim ? openingsOf(level, sector) : std::vector<HalfEdge>())
        for (const Point corner : {level.segment(opening).from, level.segment(opening).to})
            if (result)
                result = trimCorner(*result, level.sectorOf(opening.twin()), corner, trim);
    return result;
}

} // namespace

std::vector<const profile::LockType*> doorLocksOf(const profile::Profile& profile) {
    std::vector<const profile::LockType*> locks;
    for (const profile::LockType& lock : profile.locks) {
        const bool isRepeat = std::ranges::any_of(locks, [&](const auto* other) { return other->needs == lock.needs; });
        if (!isRepeat && lockedDoorCall(profile, lock))
            locks.push_back(&lock);
    }
    return locks;
}

const profile::ThingType* keyFor(const profile::Profile& profile, const profile::LockType& lock) {
    for (const profile::ThingType& type : profile.things.all())
        if (type.key != 0 && lock.needs.opensWith(type.key))
            return &type;
    return nullptr;
}

bool isPushedDoor(const SectorLevel& level, SectorId sector) {
    return isShut(level.sectors()[sector]) && std::ranges::any_of(openingsOf(level, sector), [&](HalfEdge opening) {
               const rules::Action action = actionOf(level, level.lines()[opening.line]);
               return opening.back && action.opensDoor() && action.aim == rules::Aim::Behind;
           });
}

Result<SectorLevel> lockedDoor(const SectorLevel& level, const Box& box, std::string_view lock,
                               const Styling& styling) {
    return stampLeaf(level, box, styling, Doorway::WhereDeep).and_then([&](const DoorLeaf& leaf) {
        return lockDoor(leaf.level, leaf.sector, lock, styling);
    });
}

Result<SectorLevel> lockDoor(const SectorLevel& level, SectorId sector, std::string_view lock, const Styling& styling) {
    const Result<const profile::LockType*> type = doorLockNamed(level.profile(), lock);
    if (!type)
        return failure(type);
    const Material trim = Fittings(level, styling).trim(**type);
    // Without a trim, it is the face that may show the key.
    const bool keepsLooks = trim && level.sectors().contains(sector) && isPushedDoor(level, sector);
    Result<SectorLevel> unlocked = keepsLooks ? level : makeDoor(level, sector, styling, *type);
    if (!unlocked)
        return unlocked;
    const Call call = lockedDoorCall(level.profile(), **type).value_or(Call());
    Records records = unlocked->records();
    for (const HalfEdge opening : openingsOf(*unlocked, sector)) {
        if (const Result<void> wired = wire(*unlocked, records, opening.twin(), profile::PresetKind::Door); !wired)
            return failure(wired);
        Linedef& line = records.lines.modify(opening.line);
        line.special = static_cast<std::uint16_t>(call.special);
        line.arguments = call.arguments;
    }
    return withTrim(unlocked->with(std::move(records)), sector, trim);
}

} // namespace sw::edit
