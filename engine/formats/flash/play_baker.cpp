#include "formats/flash/play_baker.h"

#include "level/links.h"
#include "level/sort_unique.h"
#include "pack/line_list.h"
#include "pack/meanings.h"

namespace sw::formats {
namespace {

using world::Index;

std::int16_t wholeUnitsOf(world::Fixed length) {
    return static_cast<std::int16_t>(world::wholeUnits(length));
}

/// Numbers floor flats from 1 as they are met.
class FlatNumbers {
public:
    explicit FlatNumbers(const PlayedLevel& played) : played_(played) {}

    std::uint16_t of(SectorId sector) {
        const auto [entry, isNew] = byMaterial_.try_emplace(played_.level().sectors()[sector].floorMaterial.text());
        if (!isNew)
            return entry->second;
        auto same = std::ranges::find_if(
            examples_, [&](Index other) { return played_.map.haveSameFloorFlat(sector.value, other); });
        if (same == examples_.end())
            same = examples_.insert(same, sector.value);
        entry->second = static_cast<std::uint16_t>(same - examples_.begin() + 1);
        return entry->second;
    }

private:
    const PlayedLevel& played_;
    std::map<std::string, std::uint16_t> byMaterial_;
    std::vector<Index> examples_;
};

/// See pack/line_list.h.
Bytes listOfLines(const PlayedLevel& played, FunctionRef<bool(world::Map::LineVisitor)> forEachLine) {
    Bytes list;
    int previous = 0;
    forEachLine([&](const world::Line& line) {
        const int step = played.lineNumber(line.index) - previous;
        previous += step;
        if (step >= pack::kLongStep)
            list += static_cast<char>(pack::kLongStep | step >> 8);
        list += static_cast<char>(step);
        return true;
    });
    return list;
}

/// A level whose lists are too long for their offsets goes without them, and the board searches instead.
void addBlocks(const PlayedLevel& played, Sections& out) {
    const world::Grid& grid = played.map.facts().grid;
    const Numbering<Thing> thingNumbers(played.level().things());
    std::vector<pack::BlockList> lists;
    Bytes lines;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const world::Block block{column, row};
            const Bytes list = listOfLines(played, [&](auto visit) { return played.map.forEachLineIn(block, visit); });
            if (!list.empty())
                lists.push_back({static_cast<std::uint16_t>(column), static_cast<std::uint16_t>(row),
                                 static_cast<std::uint16_t>(lines.size())});
            lines += list;
            played.map.forEachThingIn(block, [&](Index thing, const world::Thing& /*placed*/) {
                if (played.isPacked(thing))
                    out.add(pack::BlockThing{static_cast<std::uint16_t>(thingNumbers({thing}).value)});
                return true;
            });
        }
    }
    if (lines.size() > UINT16_MAX)
        return;
    for (const pack::BlockList list : lists)
        out.add(list);
    out.append(pack::SectionId::BlockLines, sizeof(pack::BlockLineByte), lines);
}

void addSectorLists(const PlayedLevel& played, Sections& out) {
    Bytes lines;
    for (const auto& [id, sector] : played.level().sectors()) {
        const Index index = id.value;
        if (!played.changes[index] || lines.size() > UINT16_MAX)
            continue;
        out.add(pack::SectorList{played.sectorNumber(index), static_cast<std::uint16_t>(lines.size())});
        lines += listOfLines(played, [&](auto visit) { return played.map.forEachLineOf(index, visit); });
    }
    out.append(pack::SectionId::SectorLines, sizeof(pack::SectorLineByte), lines);
}

template <class Tag>
void addTags(std::vector<std::pair<int, std::uint32_t>> tags, Sections& out) {
    sortUnique(tags);
    for (const auto& [tag, index] : tags)
        if (tag != 0)
            out.add(Tag{tag, index});
}

} // namespace

std::vector<std::uint16_t> addSectorTypes(const PlayedLevel& played, Sections& out) {
    const bool asksForFlats =
        played.hasAction([](const rules::Action& action) { return action.played() == rules::Effect::Stairs; });
    const bool asksForTextures = played.hasAction([](const rules::Action& action) {
        return action.destination == rules::Destination::ShortestLower ||
               action.destination == rules::Destination::ShortestUpper;
    });
    FlatNumbers flats(played);
    std::vector<std::uint16_t> types;
    for (const auto& [id, record] : played.level().sectors()) {
        const world::Sector sector = played.map.sector(id.value);
        pack::SectorType type = pack::recordOf(sector.traits);
        type.water = played.sectorNumber(sector.water);
        type.flat = asksForFlats ? flats.of(id) : 0;
        if (asksForTextures && played.moves[id.value]) {
            type.shortestLower = wholeUnitsOf(played.map.shortestTexture(id.value, false));
            type.shortestUpper = wholeUnitsOf(played.map.shortestTexture(id.value, true));
        }
        types.push_back(out.share(type));
    }
    return types;
}

void addThings(const PlayedLevel& played, ArtBaker& art, BakedLevel& out) {
    const SectorLevel& level = played.level();
    Index player = world::kNone;
    for (const auto& [id, thing] : level.things())
        if (played.isPacked(id.value) && played.map.thing(id.value).role == world::Role::Start)
            player = id.value;

    std::map<Bytes, std::uint16_t> typeIndices;
    for (const auto& [id, record] : level.things()) {
        // One that is on other skills only keeps its place in the order, and nothing else.
        const bool isThere = played.isPacked(id.value);
        const world::Thing thing = isThere ? played.map.thing(id.value) : world::Thing();
        const profile::ThingType* known = isThere ? level.profile().things.find(record.type) : nullptr;
        const bool isSeen = known && (known->isStart ? id.value != player : !known->unseen);
        const pack::ThingLook look = isSeen ? art.look(*known) : pack::ThingLook{.rotations = 1};
        pack::ThingType type = pack::recordOf(thing);
        type.gift = out.sections.share(pack::recordOf(isThere ? played.map.gift(id.value) : rules::Gift()));
        const auto [entry, isNew] = typeIndices.try_emplace(Bytes(bytesOf(type)).append(bytesOf(look)));
        if (isNew) {
            entry->second = out.sections.add(type);
            out.art.looks.push_back(look);
        }
        const std::int16_t x = wholeUnitsOf(thing.place.x);
        const std::int16_t y = wholeUnitsOf(thing.place.y);
        out.sections.add(pack::Thing{x, y, static_cast<std::uint16_t>(thing.angle >> pack::kDroppedAngleBits),
                                     played.sectorNumber(played.map.sectorAt(thing.place)), entry->second});
        if (id.value == player)
            out.sections.add(pack::Start{x, y, record.angle});
    }
}

void addSpecials(const PlayedLevel& played, Sections& out) {
    world::Facts facts = played.map.facts();
    facts.capacity = played.boardCapacity();
    out.add(pack::recordOf(facts));
    for (Index index = 0; index < facts.capacity.triggers; ++index) {
        const world::Trigger trigger = played.map.trigger(index);
        out.add(pack::Trigger{trigger.action.tag, played.lineNumber(trigger.line), out.share(pack::recordOf(trigger))});
    }
    for (Index index = 0; index < facts.forces; ++index) {
        world::Force force = played.map.force(index);
        const bool isOnLine = force.kind == world::Force::Kind::ScrollWall;
        force.target = isOnLine ? played.lineNumber(force.target) : played.sectorNumber(force.target);
        force.control = played.sectorNumber(force.control);
        out.add(pack::recordOf(force));
    }
}

void addLists(const PlayedLevel& played, Sections& out) {
    addBlocks(played, out);
    addSectorLists(played, out);
    const SectorLevel& level = played.level();
    std::vector<std::pair<int, std::uint32_t>> tags;
    for (const auto& [id, sector] : level.sectors())
        for (const int tag : tagsOf(sector.tag, sector.extras))
            tags.emplace_back(tag, played.sectorNumber(id.value));
    addTags<pack::SectorTag>(tags, out);
    if (!played.hasAction([](const rules::Action& action) { return action.played() == rules::Effect::LineTeleport; }))
        return;
    tags.clear();
    for (const auto& [id, line] : level.lines())
        tags.emplace_back(tagOf(level, line), played.lineNumber(id.value));
    addTags<pack::LineTag>(tags, out);
}

} // namespace sw::formats
