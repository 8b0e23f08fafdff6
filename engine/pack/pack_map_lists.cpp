// What lies in a block, belongs to a sector or has a tag: from a pack's lists, or by a search where it has none.
#include "common/scene_walk.h"
#include "pack/line_list.h"
#include "pack/needs.h"
#include "pack/pack_map.h"

namespace sw::pack {
namespace {

template <class Tag>
world::Index firstTagged(Section<Tag> tags, int tag, world::Index from) {
    const std::uint32_t found =
        tags.firstNot([&](Tag entry) { return entry.tag < tag || (entry.tag == tag && entry.index < from); });
    return found < tags.size() && tags[found].tag == tag ? tags[found].index : world::kNone;
}

} // namespace

bool PackMap::forEachLineIn(world::Block block, LineVisitor visit) const {
    if (blocks_.size() == 0)
        return searchForLinesIn(block, visit);
    const std::uint32_t found =
        blocks_.firstNot([&](BlockList list) { return comesBefore({list.column, list.row}, block); });
    if (found == blocks_.size() || world::Block{blocks_[found].column, blocks_[found].row} != block)
        return true;
    return forEachListedLine(blocks_, found, blockLines_, [&](std::uint32_t index) { return visit(line(index)); });
}

bool PackMap::searchForLinesIn(world::Block block, LineVisitor visit) const {
    const int left = facts_.grid.left + block.column * world::kBlockSize;
    const int bottom = facts_.grid.bottom + block.row * world::kBlockSize;
    const auto isNear = [&](scene::Bounds bounds) {
        return bounds.right >= left - 1 && bounds.left <= left + world::kBlockSize && bounds.top >= bottom - 1 &&
               bounds.bottom <= bottom + world::kBlockSize;
    };
    std::array<scene::Child, kMaxTreeDepth> stack;
    std::array<std::uint16_t, 128> found;
    // Where a block has more lines than that, each walk finds the next so many.
    for (std::uint32_t from = 0;; from = found.back() + 1) {
        auto* end = found.begin();
        const auto note = [&](std::uint32_t index) {
            auto* place = std::lower_bound(found.begin(), end, index);
            if (index < from || place == found.end() || (place != end && *place == index))
                return;
            const world::Stretch along = stretchOf(scene_.stored(index));
            if (!facts_.grid.lists(block, along.from, along.from + along.way))
                return;
            end = std::min(end + 1, found.end());
            std::copy_backward(place, end - 1, end);
            *place = static_cast<std::uint16_t>(index);
        };
        scene::walk(scene_, {}, stack, isNear, [&](std::uint32_t leaf) {
            const scene::Subsector subsector = scene_.subsector(leaf);
            for (std::uint32_t offset = 0; offset < subsector.segCount; ++offset)
                note(scene_.seg(subsector.firstSeg + offset).line);
            return true;
        });
        if (!std::all_of(found.begin(), end, [&](std::uint16_t index) { return visit(line(index)); }))
            return false;
        if (end != found.end())
            return true;
    }
}

bool PackMap::forEachThingIn(world::Block block, ThingVisitor visit) const {
    std::uint32_t at = blockThings_.firstNot([&](BlockThing entry) { return comesBefore(blockOf(entry), block); });
    for (; at < blockThings_.size() && blockOf(blockThings_[at]) == block; ++at)
        if (const world::Index index = blockThings_[at].thing; !visit(index, thing(index)))
            return false;
    return true;
}

bool PackMap::forEachLineOf(world::Index sector, LineVisitor visit) const {
    const std::uint32_t found = sectorLists_.firstNot([&](SectorList list) { return list.sector < sector; });
    if (found < sectorLists_.size() && sectorLists_[found].sector == sector)
        return forEachListedLine(sectorLists_, found, sectorLines_,
                                 [&](std::uint32_t index) { return visit(line(index)); });
    for (std::uint32_t index = 0; sector < sectors_.size() && index < scene_.lineCount(); ++index)
        if (const Line stored = scene_.stored(index);
            (stored.front == sector || stored.back == sector) && !visit(line(index)))
            return false;
    return true;
}

world::Index PackMap::sectorTagged(int tag, world::Index from) const {
    if (tag != 0 && !scene_.version1())
        return firstTagged(sectorTags_, tag, from);
    for (world::Index index = from; index < sectors_.size(); ++index)
        if (sectors_[index].tag == tag)
            return index;
    return world::kNone;
}

world::Index PackMap::lineTagged(int tag, world::Index from) const {
    return firstTagged(lineTags_, tag, from);
}

} // namespace sw::pack
