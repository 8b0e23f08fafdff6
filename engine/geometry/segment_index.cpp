#include "geometry/segment_index.h"

#include <cassert>
#include <utility>

namespace sw {
namespace {

constexpr std::size_t kBucketSize = 16;
constexpr int kTopBit = 15 + kFractionBits;

/// The eastern quarters come first.
std::size_t quarter(const Segment& segment, int bit) {
    const Point middle = segment.box().centre() - Point::units(kMinUnits, kMinUnits);
    return (~middle.x >> bit & 1) * 2 + (middle.y >> bit & 1);
}

} // namespace

void SegmentIndex::insert(const Entry& entry) {
    insert(root_, entry, kTopBit);
}

void SegmentIndex::erase(const Entry& entry) {
    erase(root_, entry, kTopBit);
}

void SegmentIndex::insert(CopyOnWrite<Node>& slot, const Entry& entry, int bit) {
    Node& node = slot.writable();
    node.box.include(entry.segment.box());
    node.entries.push_back(entry);
    node.divided |= node.entries.size() > kBucketSize && bit >= 0;
    if (!node.divided)
        return;
    for (const Entry& moved : node.entries)
        insert(node.children[quarter(moved.segment, bit)], moved, bit - 1);
    node.entries.clear();
}

void SegmentIndex::erase(CopyOnWrite<Node>& slot, const Entry& entry, int bit) {
    assert(slot);
    Node& node = slot.writable();
    if (node.divided)
        erase(node.children[quarter(entry.segment, bit)], entry, bit - 1);
    std::erase_if(node.entries, [&](const Entry& other) { return other.key == entry.key; });

    node.box = {};
    for (const Entry& other : node.entries)
        node.box.include(other.segment.box());
    for (const auto& child : node.children)
        if (child)
            node.box.include(child->box);
    if (node.box.empty())
        slot = {};
}

} // namespace sw
