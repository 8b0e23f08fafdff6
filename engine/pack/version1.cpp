#include "pack/version1.h"

#include "common/doom.h"
#include "pack/needs.h"
#include "world/state.h"

#include <initializer_list>

namespace sw::pack {
namespace {

constexpr std::uint32_t kMostOldMovers = 64;

} // namespace

rules::Action version1Action(std::uint16_t number, std::uint16_t tag) {
    using rules::Effect;
    constexpr rules::Triggers kUse{.use = true};
    constexpr rules::Triggers kCross{.cross = true};
    const auto among = [number](std::initializer_list<std::uint16_t> numbers) {
        bool found = false;
        for (const std::uint16_t one : numbers)
            found |= one == number;
        return found;
    };
    const auto door = [&](Effect effect, rules::Triggers triggers) {
        const bool pushed = among({1, 26, 27, 28, 31, 32, 33, 34, 117, 118});
        const bool fast = number == 99 || (number >= 105 && number <= 137);
        return rules::Action{.effect = effect,
                             .byPlayer = triggers,
                             .aim = pushed ? rules::Aim::Behind : rules::Aim::Sectors,
                             .tag = pushed ? 0 : tag,
                             .speed = fast ? 4 * rules::kDoorSpeed : rules::kDoorSpeed};
    };
    if (among({11, 51}))
        return {Effect::Exit, kUse};
    if (among({52, 124}))
        return {Effect::Exit, kCross};
    if (among({1, 26, 27, 28, 29, 63, 111, 114, 117}))
        return door(Effect::DoorCycle, kUse);
    if (among({4, 90, 105, 108}))
        return door(Effect::DoorCycle, kCross);
    if (among({31, 32, 33, 34, 61, 99, 103, 112, 115, 118, 133, 134, 135, 136, 137}))
        return door(Effect::DoorOpen, kUse);
    if (among({2, 86, 106, 109}))
        return door(Effect::DoorOpen, kCross);
    if (number == 46)
        return door(Effect::DoorOpen, {.shot = true});
    return {};
}

Version1::Version1(LevelView level)
    : lines_(level.section<OldLine>()), sides_(level.section<OldSide>()), actions_(level.section<OldAction>()),
      segs_(level.section<OldSeg>()), nodes_(level.section<OldNode>()) {}

Line Version1::line(std::uint32_t index) const {
    const OldLine line = lines_[index];
    const auto sectorOf = [&](std::uint16_t side) { return side == kNone ? kNone : sides_[side].sector; };
    return {line.from, line.to, sectorOf(line.front), sectorOf(line.back), line.action};
}

Wall Version1::wall(std::uint32_t line, bool back) const {
    const std::uint16_t index = back ? lines_[line].back : lines_[line].front;
    return index == kNone ? Wall{} : Wall{sides_[index].upper, sides_[index].middle, sides_[index].lower};
}

std::uint16_t Version1::playFlags(const Line& line) const {
    const OldAction action = actions_[line.style];
    std::uint16_t flags = line.back == kNone ? 0 : doom::kTwoSided;
    if ((action.flags & doom::kBlocking) != 0)
        flags |= LineStyle::kBlocksPlayers | LineStyle::kBlocksOthers;
    if (action.special != 0 && version1Action(action.special, action.tag).effect != rules::Effect::None)
        flags |= LineStyle::kHasTrigger;
    return flags;
}

world::Trigger Version1::trigger(std::uint32_t index) const {
    rules::Action action = version1Action(actions_[index].special, actions_[index].tag);
    // Version 1 has no gun, and uses no line up.
    action.byPlayer.use = action.byPlayer.use || action.byPlayer.shot;
    action.repeats = true;
    action.wait = rules::kDoorWait;
    if (action.aim == rules::Aim::Sectors && action.tag == 0)
        action.effect = rules::Effect::None;
    return {action};
}

world::Thing Version1::player(Start start) {
    return {.place = {world::units(start.x), world::units(start.y)},
            .angle = world::fromDegrees(start.angle),
            .skills = UINT8_MAX,
            .role = world::Role::Start};
}

world::Capacity Version1::capacityOf(LevelView level) {
    world::Capacity capacity{.sectors = level.section<Sector>().size() + 1,
                             .things = level.section<Start>().size(),
                             .triggers = level.section<OldAction>().size(),
                             .movers = kMostOldMovers,
                             .bodies = 1};
    const std::size_t spare = kStateRam - std::min<std::size_t>(kStateRam, world::State::sizeFor(capacity));
    capacity.changedSectors = std::min<std::uint32_t>(capacity.sectors, spare / sizeof(world::ChangedSector));
    return capacity;
}

world::Facts Version1::factsOf(LevelView level) {
    const Section<Vertex> vertices = level.section<Vertex>();
    const Section<OldLine> lines = level.section<OldLine>();
    world::Facts facts{.capacity = capacityOf(level)};
    if (lines.size() == 0)
        return facts;
    scene::Bounds bounds{INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN};
    for (std::uint32_t index = 0; index < lines.size(); ++index)
        for (const Vertex at : {vertices[lines[index].from], vertices[lines[index].to]})
            bounds = {std::min(bounds.left, at.x), std::min(bounds.bottom, at.y), std::max(bounds.right, at.x),
                      std::max(bounds.top, at.y)};
    facts.grid = world::Grid::over(bounds);
    facts.firstLine = 0;
    return facts;
}

} // namespace sw::pack
