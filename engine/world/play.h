// A walk through a level whose doors open and whose exits end it.
//
// No key is asked for and no line is used up. Lines that close doors do nothing, so that none shuts the player in.
#pragma once

#include "world/doors.h"
#include "world/played_action.h"
#include "world/walker.h"

namespace sw::world {

/// What a walk has changed. A new one starts from the default.
struct Progress {
    Doors doors;
    bool exited = false;
};

/// The rules, applied to a `Progress`. It holds nothing but references, so make one whenever it is needed.
template <Playable Source>
class Play {
public:
    /// `stack` holds `level.depth()` entries.
    Play(const Source& level, Progress& progress, std::span<scene::Child> stack)
        : source_(level), level_(level, progress.doors), progress_(progress), stack_(stack) {}

    /// Sets off the first door, switch or exit within reach ahead that no wall hides.
    void use(const Walker& walker) {
        const Vec2 reach = walker.position + heading(walker.angle) * rules::kUseRange;
        float nearest = __builtin_inff();
        scene::Line found;
        forEachCrossed(walker.position, reach, [&](const scene::Line& line, float part) {
            const bool usable = actionOf(line).used && !scene::onLeft(line, walker.position);
            if (part < nearest && (usable || isWall(line))) {
                nearest = part;
                found = usable ? line : scene::Line{};
            }
        });
        if (found.index != scene::kNone)
            setOff(found);
    }

    /// The walker `seconds` later, with the doors moved on. One that flies sets off no line by passing it.
    Walker advance(Walker walker, const Input& input, float seconds) {
        // In ticks this short the walker's path is as good as straight.
        const int ticks = static_cast<int>(seconds * 70) + 1;
        const float tick = seconds / static_cast<float>(ticks);
        for (int done = 0; done < ticks && !progress_.exited; ++done) {
            const Vec2 before = walker.position;
            walker = step(level_, walker, input, tick, stack_);
            if (!walker.flying && walker.position != before)
                walkOver(before, walker.position);
            for (Door& door : progress_.doors.all())
                door.advance(tick, occupies(walker, door));
            progress_.doors.forgetIf([](const Door& door) { return door.isShut(); });
        }
        return walker;
    }

    /// Whether the walker and the doors stay as they are until there is input or the level changes.
    bool atRest(const Walker& walker) const {
        if (progress_.exited)
            return true;
        for (const Door& door : progress_.doors.all()) {
            Door later = door;
            later.advance(1, occupies(walker, door));
            if (later != door)
                return false;
        }
        return world::atRest(level_, walker, stack_);
    }

private:
    PlayedAction actionOf(const scene::Line& line) const { return PlayedAction(source_.action(line.index)); }

    /// Visits each line that the way crosses at least once, with how far along the way that is, from 0 to 1.
    void forEachCrossed(Vec2 from, Vec2 to, auto visit) const {
        const Vec2 way = to - from;
        Collision(level_, stack_).forEachLine(from, length(way) + 1, [&](const scene::Line& line, const Contact&) {
            if (scene::onLeft(line, from) == scene::onLeft(line, to) ||
                scene::onLeft(from, way, line.from) == scene::onLeft(from, way, line.to))
                return;
            const Vec2 run = line.to - line.from;
            visit(line, cross(line.from - from, run) / cross(way, run));
        });
    }

    bool isWall(const scene::Line& line) const {
        if (line.frontSector == scene::kNone || line.backSector == scene::kNone)
            return true;
        const scene::Sector front = level_.sector(line.frontSector);
        const scene::Sector back = level_.sector(line.backSector);
        return std::min(front.ceiling, back.ceiling) <= std::max(front.floor, back.floor);
    }

    /// Leaning on a door is not being in its way.
    bool occupies(const Walker& walker, const Door& door) const {
        if (door.stays)
            return false;
        bool inside = scene::sectorAt(level_, walker.position) == door.sector;
        Collision(level_, stack_).forEachLine(walker.position, kRadius - 0.5F, [&](const scene::Line& line, Contact) {
            inside |= line.frontSector == door.sector || line.backSector == door.sector;
        });
        return inside;
    }

    void walkOver(Vec2 from, Vec2 to) {
        // Setting a line off takes the stack, so they are gathered first.
        std::array<scene::Line, 8> crossed;
        std::size_t count = 0;
        forEachCrossed(from, to, [&](const scene::Line& line, float /*part*/) {
            if (actionOf(line).crossed && count < crossed.size())
                crossed[count++] = line;
        });
        for (const scene::Line& line : std::span(crossed).first(count))
            setOff(line);
    }

    void setOff(const scene::Line& line) {
        const PlayedAction action = actionOf(line);
        if (action.kind == PlayedAction::Kind::Exit)
            progress_.exited = true;
        else if (action.behind)
            open(action, [&](std::uint32_t sector) { return sector == line.backSector; });
        else if (action.tag != 0)
            open(action, [&](std::uint32_t sector) { return level_.sector(sector).tag == action.tag; });
    }

    /// A source lists neither sectors nor their neighbours, so this goes over every seg once.
    void open(PlayedAction action, auto isTarget) {
        Doors targets;
        const auto meet = [&](std::uint32_t sector, std::uint32_t neighbour) {
            const std::int16_t shut = level_.sector(sector).ceiling;
            const auto top =
                static_cast<std::int16_t>(std::max(level_.sector(neighbour).ceiling - rules::kDoorLip, INT16_MIN));
            for (Door& door : targets.all()) {
                if (door.sector == sector) {
                    door.top = std::min(door.top, top);
                    return;
                }
            }
            if (targets.all().size() < Doors::kCapacity)
                targets.open({.sector = sector,
                              .shut = shut,
                              .top = top,
                              .ceiling = static_cast<float>(shut),
                              .stays = action.kind == PlayedAction::Kind::DoorThatStays,
                              .fast = action.fast});
        };
        const auto visit = [&](std::uint32_t leaf) {
            const scene::Subsector subsector = level_.subsector(leaf);
            for (std::uint32_t index = 0; index < subsector.segCount; ++index) {
                const scene::Seg seg = level_.seg(subsector.firstSeg + index);
                const scene::Line line = level_.line(seg.line);
                const std::uint32_t sector = scene::sectorOn(line, seg.back);
                const std::uint32_t neighbour = scene::sectorOn(line, !seg.back);
                if (neighbour != scene::kNone && neighbour != sector && isTarget(sector))
                    meet(sector, neighbour);
            }
            return true;
        };
        scene::walk(level_, {}, stack_, [](scene::Bounds) { return true; }, visit);
        // A ceiling that is above its top already has no way to rise.
        for (const Door& door : targets.all())
            if (door.top >= door.shut)
                progress_.doors.open(door);
    }

    const Source& source_;
    WithDoors<Source> level_;
    Progress& progress_;
    std::span<scene::Child> stack_;
};

} // namespace sw::world
