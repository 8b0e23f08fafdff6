#include "pack/pack_map.h"

#include "common/doom.h"
#include "pack/meanings.h"

namespace sw::pack {

PackMap::PackMap(LevelView level)
    : scene_(level), art_(level), sectors_(level.section<Sector>()), sectorTypes_(level.section<SectorType>()),
      things_(level.section<Thing>()), thingTypes_(level.section<ThingType>()), gifts_(level.section<Gift>()),
      triggers_(level.section<Trigger>()), actions_(level.section<Action>()), forces_(level.section<Force>()),
      sectorTags_(level.section<SectorTag>()), lineTags_(level.section<LineTag>()), blocks_(level.section<BlockList>()),
      blockLines_(level.section<BlockLineByte>()), blockThings_(level.section<BlockThing>()),
      sectorLists_(level.section<SectorList>()), sectorLines_(level.section<SectorLineByte>()),
      bosses_(level.section<Boss>()) {
    facts_ = scene_.version1() ? Version1::factsOf(level) : factsOf(level);
}

world::Stretch PackMap::stretchOf(const Line& line) const {
    const Vertex from = scene_.vertex(line.from);
    const Vertex to = scene_.vertex(line.to);
    return {{world::units(from.x), world::units(from.y)}, {world::units(to.x - from.x), world::units(to.y - from.y)}};
}

world::Index PackMap::triggerOf(world::Index index, const Line& line) const {
    if (scene_.version1())
        return line.style;
    const std::uint32_t found = triggers_.firstNot([&](Trigger trigger) { return trigger.line < index; });
    return found < triggers_.size() && triggers_[found].line == index ? found : world::kNone;
}

world::Line PackMap::line(world::Index index) const {
    const Line stored = scene_.stored(index);
    const auto has = [flags = scene_.playFlags(stored)](std::uint16_t flag) { return (flags & flag) != 0; };
    // One more sector, of no height, stands where the level has none.
    return {.along = stretchOf(stored),
            .index = index,
            .front = std::min(widened(stored.front), sectors_.size()),
            .back = widened(stored.back),
            .trigger = has(LineStyle::kHasTrigger) ? triggerOf(index, stored) : world::kNone,
            .twoSided = has(doom::kTwoSided),
            .blocksPlayers = has(LineStyle::kBlocksPlayers),
            .blocksOthers = has(LineStyle::kBlocksOthers),
            .blocksUseAndShots = has(LineStyle::kBlocksUseAndShots),
            .passesUse = has(LineStyle::kPassesUse)};
}

world::Heights PackMap::heights(world::Index sector) const {
    if (sector >= sectors_.size())
        return {};
    return {world::units(sectors_[sector].floor), world::units(sectors_[sector].ceiling)};
}

SectorType PackMap::typeOf(world::Index sector) const {
    if (sector >= sectors_.size() || scene_.version1())
        return {.water = kNone};
    return sectorTypes_[sectors_[sector].type];
}

world::Sector PackMap::sector(world::Index index) const {
    if (index >= sectors_.size())
        return {};
    const SectorType type = typeOf(index);
    return {sectors_[index].light, sectors_[index].tag, meaningOf(type), widened(type.water)};
}

world::Thing PackMap::thing(world::Index index) const {
    if (scene_.version1()) [[unlikely]]
        return Version1::player(scene_.start().value_or(Start{}));
    const Thing stored = things_[index];
    world::Thing thing = meaningOf(thingTypes_[stored.type]);
    thing.place = {world::units(stored.x), world::units(stored.y)};
    thing.angle = world::Angle{stored.angle} << kDroppedAngleBits;
    return thing;
}

rules::Gift PackMap::gift(world::Index thing) const {
    return scene_.version1() ? rules::Gift() : meaningOf(gifts_[thingTypes_[things_[thing].type].gift]);
}

world::Trigger PackMap::trigger(world::Index index) const {
    if (const Version1* old = scene_.version1())
        return old->trigger(index);
    const Trigger stored = triggers_[index];
    world::Trigger trigger = meaningOf(actions_[stored.action]);
    trigger.action.tag = stored.tag;
    trigger.line = widened(stored.line);
    return trigger;
}

world::Force PackMap::force(world::Index index) const {
    return meaningOf(forces_[index]);
}

bool PackMap::isAtBoss(world::Vector place) const {
    const auto isNear = [](int one, int other) { return one - other <= Boss::kReach && other - one <= Boss::kReach; };
    for (std::uint32_t index = 0; index < bosses_.size(); ++index)
        if (isNear(bosses_[index].x, world::wholeUnits(place.x)) &&
            isNear(bosses_[index].y, world::wholeUnits(place.y)))
            return true;
    return false;
}

world::Index PackMap::sectorAt(world::Vector place) const {
    scene::Child at = scene_.root();
    if (at == scene::kNone)
        return sectors_.size();
    while ((at & scene::kLeaf) == 0) {
        const Branch node = scene_.branch(at);
        const bool isBehind = world::isBehindPartition(place, stretchOf(scene_.stored(node.line)));
        at = PackScene::child(isBehind ? node.left : node.right);
    }
    const scene::Seg seg = scene_.seg(scene_.subsector(at & ~scene::kLeaf).firstSeg);
    return seg.back ? scene_.stored(seg.line).back : scene_.stored(seg.line).front;
}

bool PackMap::haveSameFloorFlat(world::Index sector, world::Index other) const {
    return typeOf(sector).flat == typeOf(other).flat;
}

world::Fixed PackMap::shortestTexture(world::Index sector, bool upper) const {
    return world::units(upper ? typeOf(sector).shortestUpper : typeOf(sector).shortestLower);
}

} // namespace sw::pack
