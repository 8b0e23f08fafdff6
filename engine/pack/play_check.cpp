// Validates the records of play, so that every index that a `PackMap` gives is in range.
#include "pack/checker.h"
#include "pack/level_check.h"
#include "pack/line_list.h"
#include "pack/meanings.h"

namespace sw::pack {
namespace {

/// So many span all coordinates.
constexpr int kMostBlocksAcross = 65536 / world::kBlockSize;

template <class List, class Byte>
void checkLineLists(Checker& check, LevelView level) {
    const Section<List> lists = level.section<List>();
    const Section<Byte> bytes = level.section<Byte>();
    const std::uint32_t lines = check.size<Line>();
    std::uint32_t earliest = 0;
    check.each<List>([&](List list) {
        const bool follows = list.firstByte >= earliest;
        earliest = list.firstByte;
        return follows && list.firstByte <= bytes.size();
    });
    check.eachIndex(List::kSection, lists.size(), [&](std::uint32_t index) {
        return forEachListedLine(lists, index, bytes, [&](std::uint32_t line) { return line < lines; });
    });
}

template <class Tag>
void checkTags(Checker& check, std::uint32_t count) {
    Tag previous{INT32_MIN, 0};
    check.each<Tag>([&](Tag entry) {
        const bool follows = entry.tag > previous.tag || (entry.tag == previous.tag && entry.index >= previous.index);
        previous = entry;
        return follows && entry.index < count;
    });
}

void checkThings(Checker& check, LevelView level) {
    const Section<ThingType> types = level.section<ThingType>();
    const std::uint32_t things = check.size<Thing>();
    const std::uint32_t gifts = check.size<Gift>();
    const std::uint32_t triggers = check.size<Trigger>();
    const std::uint32_t sectors = check.size<Sector>();
    const auto isSize = [](int size) { return size >= 0 && size <= ThingType::kLargest; };
    check.each<Gift>([](const Gift& gift) { return isKnown(gift); });
    check.each<ThingType>([&](const ThingType& type) {
        return isKnown(type) && type.gift < gifts && isNoneOrBelow(type.trigger, triggers) && isSize(type.radius) &&
               isSize(type.height);
    });
    bool hasPlayer = false;
    check.each<Thing>([&](Thing thing) {
        if (thing.type >= types.size() || thing.sector > sectors)
            return false;
        const world::Thing meant = meaningOf(types[thing.type]);
        hasPlayer = hasPlayer || (meant.role == world::Role::Start && meant.skills != 0);
        return true;
    });
    check.count<Start>(0, hasPlayer ? 1 : 0);
    check.count<Boss>(0, Boss::kMost);
    check.each<BlockThing>([&](BlockThing entry) { return entry.thing < things; });
}

void checkSpecials(Checker& check) {
    const std::uint32_t lines = check.size<Line>();
    const std::uint32_t sectors = check.size<Sector>() + 1;
    const std::uint32_t actions = check.size<Action>();
    check.each<Action>([](const Action& action) { return isKnown(action); });
    check.each<Trigger>(
        [&](Trigger trigger) { return trigger.action < actions && isNoneOrBelow(trigger.line, lines); });
    std::uint64_t previous = 0;
    check.each<Force>([&](const Force& stored) {
        if (!isKnown(stored))
            return false;
        const world::Force force = meaningOf(stored);
        const bool follows = force.order() >= previous;
        previous = force.order();
        return follows && force.target < (force.kind == world::Force::Kind::ScrollWall ? lines : sectors) &&
               isNoneOrBelow(stored.control, sectors);
    });
}

} // namespace

Fault checkPlay(LevelView level) {
    Checker check(level);
    const std::uint32_t sectors = check.size<Sector>();
    const std::uint32_t sectorTypes = check.size<SectorType>();
    check.count<Facts>(1, 1);
    check.each<Facts>([](const Facts& facts) {
        const auto spans = [](int blocks) { return blocks >= 1 && blocks <= kMostBlocksAcross; };
        return isKnown(facts) && spans(facts.gridColumns) && spans(facts.gridRows) && facts.bodies > 0;
    });
    check.each<SectorType>(
        [&](const SectorType& type) { return isKnown(type) && isNoneOrBelow(type.water, sectors + 1); });
    check.each<Sector>([&](Sector sector) { return sector.type < sectorTypes; });
    checkThings(check, level);
    checkSpecials(check);
    checkTags<SectorTag>(check, sectors);
    checkTags<LineTag>(check, check.size<Line>());
    checkLineLists<BlockList, BlockLineByte>(check, level);
    checkLineLists<SectorList, SectorLineByte>(check, level);
    return check.fault();
}

} // namespace sw::pack
