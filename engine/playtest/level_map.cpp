#include "playtest/level_map.h"

#include "level/field_values.h"
#include "level/links.h"
#include "level/resources.h"
#include "level/stand_ins.h"
#include "level/target.h"
#include "playtest/level_forces.h"
#include "playtest/level_things.h"
#include "playtest/places.h"
#include "profile/profile_text.h"
#include "world/lights.h"

#include <numeric>

namespace sw::playtest {
namespace {

using world::Engine;
using world::Index;

constexpr int kBoomsComplevel = 9;
constexpr int kMbfsComplevel = 11;
/// The steps of stairs and the rings of donuts have no tags to count them by. So many can move.
constexpr std::uint32_t kMostSteps = 2048;
/// Of a texture that the resources lack, and of the first in Doom II's table.
constexpr int kUsualTextureHeight = 128;
constexpr int kFirstTextureHeight = 64;

SectorLevel playedBy(const SectorLevel& level, std::optional<Engine> engine) {
    if (!engine || engine == engineOf(level.profile()))
        return level;
    constexpr std::array kPorts{"limit-removing", "boom", "mbf21"};
    return withTold(level, *level.dialect().target.library, level.profile().choice.game,
                    kPorts.at(static_cast<std::size_t>(*engine)))
        .value_or(level);
}

/// Reads one flag of every line, which the profile may lack.
class LineFlag {
public:
    LineFlag(const SectorLevel& level, std::string_view key)
        : dialect_(level.dialect()), field_(level.profile().field(profile::RecordKind::Linedef, key)) {}

    bool isSetOn(const Linedef& line) const {
        if (!field_ || ((line.flags & field_->bits) == 0 && line.extras.empty()))
            return false;
        return numberOf(line, *field_, dialect_) != 0;
    }

private:
    const Dialect& dialect_;
    const profile::Field* field_;
};

} // namespace

Engine engineOf(const profile::Profile& profile) {
    const int complevel = profile::asNumber(profile.settings.text("complevel")).value_or(0);
    if (profile.choice.withArguments || complevel >= kMbfsComplevel)
        return Engine::Mbf21;
    return complevel >= kBoomsComplevel ? Engine::Boom : Engine::Doom;
}

LevelMap::BlockLists LevelMap::listByBlock(auto forEachEntry) const {
    const world::Grid& grid = facts_.grid;
    BlockLists lists{std::vector<std::uint32_t>(static_cast<std::size_t>(grid.columns) * grid.rows + 2)};
    // Counted two places on, each start then moves into its own place as its list is filled.
    forEachEntry([&](world::Block block, Index /*index*/) {
        if (grid.contains(block))
            ++lists.starts[block.row * grid.columns + block.column + 2];
    });
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    lists.entries.resize(lists.starts.back());
    forEachEntry([&](world::Block block, Index index) {
        if (grid.contains(block))
            lists.entries[lists.starts[block.row * grid.columns + block.column + 1]++] = index;
    });
    return lists;
}

LevelMap::LevelMap(bsp::LiveScene scene, std::string_view name, std::optional<Engine> engine)
    : scene_(std::move(scene)), level_(playedBy(scene_.level(), engine)) {
    facts_.engine = engineOf(level_.profile());
    facts_.hexenSpecials = level_.hasHexenSpecials();
    facts_.grid = gridOf(level_);
    facts_.ammunitionLimits = level_.profile().ammunitionLimits;
    addSectors();
    addLines();
    addThings(name);
    addForces();
    facts_.capacity = capacityNeeded();
}

void LevelMap::addSectors() {
    heights_.resize(noSector() + 1);
    sectors_.resize(noSector() + 1);
    for (const auto& [id, sector] : level_.sectors()) {
        heights_[id.value] = {world::units(sector.floor), world::units(sector.ceiling)};
        sectors_[id.value] = {sector.light, sector.tag};
        if (sector.special != 0)
            sectors_[id.value].traits = level_.profile().sectorTraits(sector.special);
        sectorTags_.emplace_back(sector.tag, id.value);
        if (!sector.extras.empty())
            for (const int tag : tagsOf(0, sector.extras))
                sectorTags_.emplace_back(tag, id.value);
    }
    std::ranges::sort(sectorTags_);
}

void LevelMap::addLines() {
    const LineFlag blocksPlayers(level_, "blockplayers");
    const LineFlag blocksMonsters(level_, "blockmonsters");
    const LineFlag blocksEverything(level_, "blockeverything");
    const bool untaggedIsBehind = level_.profile().settings.has("untagged", "behind");
    lines_.resize(level_.lines().idLimit());
    for (const auto& [id, linedef] : level_.lines()) {
        const bool blocksAll = blocksEverything.isSetOn(linedef);
        const bool blocks = (linedef.flags & doom::kBlocking) != 0 || blocksAll;
        world::Line& line = lines_[id.value];
        line = {.along = toStretch(level_.segment(id)),
                .index = id.value,
                .front = indexOf(level_.sectorOf({id, false})),
                .back = level_.sectorOf({id, true}).value,
                .twoSided = (linedef.flags & doom::kTwoSided) != 0,
                .blocksPlayers = blocks || blocksPlayers.isSetOn(linedef),
                .blocksOthers = blocks || blocksMonsters.isSetOn(linedef),
                .blocksUseAndShots = blocksAll};
        facts_.firstLine = std::min(facts_.firstLine, id.value);
        if (const int tag = tagOf(level_, linedef); tag != 0)
            lineTags_.emplace_back(tag, id.value);
        if (linedef.special == 0)
            continue;
        line.passesUse = passesUse(level_, linedef);
        line.trigger = static_cast<Index>(triggers_.size());
        rules::Action action = actionOf(level_, linedef);
        if (untaggedIsBehind && action.movesSectors() && action.aim == rules::Aim::Sectors && action.tag == 0)
            action.aim = rules::Aim::Behind;
        triggers_.push_back({action, id.value});
    }
    std::ranges::sort(lineTags_);
    blockLines_ = listByBlock([&](auto add) {
        for (const world::Line& line : lines_)
            if (line.index != world::kNone)
                facts_.grid.forEachBlockOf(line.along.from, line.along.from + line.along.way,
                                           [&](world::Block block) { add(block, line.index); });
    });
}

void LevelMap::addThings(std::string_view name) {
    things_ = playedThings(level_, name, triggers_);
    blockThings_ = listByBlock([&](auto add) {
        for (auto index = static_cast<Index>(things_.size()); index-- > 0;)
            if (things_[index].skills != 0)
                add(facts_.grid.blockAt(things_[index].place), index);
    });
}

void LevelMap::addForces() {
    for (const world::Trigger& trigger : triggers_) {
        if (trigger.line == world::kNone)
            continue;
        addForcesOf(trigger, level_, *this, forces_);
        if (trigger.action.effect == rules::Effect::Heights)
            for (Index sector = sectorTagged(trigger.action.tag, 0); sector != world::kNone;
                 sector = sectorTagged(trigger.action.tag, sector + 1))
                sectors_[sector].water = lines_[trigger.line].front;
    }
    std::ranges::stable_sort(forces_, {}, &world::Force::order);
    facts_.forces = static_cast<std::uint32_t>(forces_.size());
    facts_.hasPushes = !std::ranges::all_of(forces_, &world::Force::onlyScrolls);
}

world::Capacity LevelMap::capacityNeeded() const {
    const auto count = [](const auto& list, auto isCounted) {
        return static_cast<std::uint32_t>(std::ranges::count_if(list, isCounted));
    };
    const auto anyAction = [&](auto isSought) {
        return std::ranges::any_of(triggers_, isSought, &world::Trigger::action);
    };
    const auto sectors = static_cast<std::uint32_t>(sectors_.size());
    const auto things = static_cast<std::uint32_t>(things_.size());
    const auto triggers = static_cast<std::uint32_t>(triggers_.size());

    const bool actsOnUntagged = anyAction([](const rules::Action& action) {
        return action.aim == rules::Aim::Sectors && action.tag == 0 && action.byPlayer.any();
    });
    const bool hasSteps = anyAction([](const rules::Action& action) {
        return action.effect == rules::Effect::Stairs || action.effect == rules::Effect::Donut;
    });
    const bool hasStrobes =
        anyAction([](const rules::Action& action) { return action.effect == rules::Effect::Strobe; });
    const std::uint32_t named =
        count(sectorTags_, [&](const auto& entry) { return entry.first != 0 || actsOnUntagged; });
    const std::uint32_t typed =
        count(sectors_, [](const world::Sector& sector) { return sector.traits != rules::SectorTraits(); });
    const std::uint32_t changing = std::min(sectors, named + typed + triggers + (hasSteps ? kMostSteps : 0));
    const bool carries = std::ranges::count(forces_, world::Force::Kind::Carry, &world::Force::kind) > 0;
    const std::uint32_t loose = count(things_, [&](const world::Thing& thing) {
        return thing.role == world::Role::Start || thing.frailty.health > 0 ||
               (carries && thing.role != world::Role::Monster);
    });
    return {.sectors = sectors,
            .things = things,
            .triggers = triggers,
            .changedSectors = std::min(changing, world::State::kMostChangedSectors),
            .movers = changing + std::min(changing, named + triggers),
            .lights = typed + (hasStrobes ? named * world::kMostLightsInSector : 0),
            .bodies = loose + 1,
            .drives = count(forces_, [](const world::Force& force) { return force.control != world::kNone; })};
}

Index LevelMap::firstFrom(const Tags& tags, int tag, Index from) {
    const auto found = std::ranges::lower_bound(tags, std::pair(tag, from));
    return found != tags.end() && found->first == tag ? found->second : world::kNone;
}

rules::Gift LevelMap::gift(Index thing) const {
    const profile::ThingType& type = *level_.profile().things.find(level_.things()[{thing}].type);
    rules::Gift gift = type.gift;
    gift.key = type.key;
    return gift;
}

Index LevelMap::sectorAt(world::Vector place) const {
    const bsp::Tree& tree = *scene_.tree();
    scene::Child at = tree.root();
    if (at == scene::kNone)
        return noSector();
    while ((at & scene::kLeaf) == 0) {
        const bsp::Node& node = tree.nodes[at];
        at = world::isBehindPartition(place, toStretch(node.along)) ? node.left : node.right;
    }
    const HalfEdge edge = tree.segs[tree.subsectors[at & ~scene::kLeaf].firstSeg].edge;
    return edge.back ? lines_[edge.line.value].back : lines_[edge.line.value].front;
}

std::span<const Index> LevelMap::listOf(const BlockLists& lists, world::Block block) const {
    const std::size_t place = block.row * facts_.grid.columns + block.column;
    return {lists.entries.data() + lists.starts[place], lists.entries.data() + lists.starts[place + 1]};
}

bool LevelMap::forEachLineIn(world::Block block, LineVisitor visit) const {
    return std::ranges::all_of(listOf(blockLines_, block), [&](Index index) { return visit(lines_[index]); });
}

bool LevelMap::forEachThingIn(world::Block block, ThingVisitor visit) const {
    return std::ranges::all_of(listOf(blockThings_, block), [&](Index index) { return visit(index, things_[index]); });
}

bool LevelMap::forEachLineOf(Index sector, LineVisitor visit) const {
    if (!level_.sectors().contains({sector}))
        return true;
    return std::ranges::all_of(level_.edgesOf({sector}), [&](HalfEdge edge) {
        const world::Line& line = lines_[edge.line.value];
        return (edge.back && line.front == sector) || visit(line);
    });
}

bool LevelMap::haveSameFloorFlat(Index sector, Index other) const {
    const auto flatOf = [&](Index index) {
        const Sector* record = level_.sectors().find({index});
        return record ? withStandIn(record->floorMaterial, Surface::Flat, level_.profile()).pictureName(Surface::Flat)
                      : PictureName();
    };
    return flatOf(sector) == flatOf(other);
}

world::Fixed LevelMap::shortestTexture(Index sector, bool upper) const {
    const Resources* resources = scene_.resources();
    const auto heightOf = [&](const PictureName& name, int otherwise) {
        const Picture* picture = resources ? resources->picture(name, Surface::Wall) : nullptr;
        return picture ? static_cast<int>(static_cast<float>(picture->height) / picture->scaleY) : otherwise;
    };
    int shortest = INT16_MAX;
    const auto consider = [&](const Material& material) {
        if (material) {
            const PictureName name = withStandIn(material, Surface::Wall, level_.profile()).pictureName(Surface::Wall);
            shortest = std::min(shortest, heightOf(name, kUsualTextureHeight));
        } else if (facts_.engine == Engine::Doom) {
            // Doom takes a missing texture for the first of its table.
            const bool hasTable = resources && !resources->list(Surface::Wall).empty();
            const PictureName first = hasTable ? resources->list(Surface::Wall).front().name : PictureName();
            shortest = std::min(shortest, heightOf(first, kFirstTextureHeight));
        }
    };
    forEachLineOf(sector, [&](const world::Line& line) {
        for (const HalfEdge edge : bothSidesOf({line.index}))
            if (const Sidedef* side = level_.sidedef(edge); side && line.back != world::kNone)
                consider(upper ? side->upper : side->lower);
        return true;
    });
    return world::units(shortest);
}

} // namespace sw::playtest
