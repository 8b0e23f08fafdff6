#include "geometry/segment_index.h"

#include <cassert>
#include <numeric>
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

SegmentIndex::SegmentIndex(std::vector<Entry> entries) {
    std::vector<Entry> spare(entries.size());
    root_ = grow(entries, spare, kTopBit);
}

SegmentIndex::Branch SegmentIndex::grow(std::span<Entry> entries, std::span<Entry> spare, int bit) {
    Branch branch;
    if (entries.empty())
        return branch;
    Node& node = branch.node.writable();
    node.divided = entries.size() > kBucketSize && bit >= 0;
    if (!node.divided) {
        node.entries.assign(entries.begin(), entries.end());
        for (const Entry& entry : entries)
            branch.box.include(entry.segment.box());
        return branch;
    }
    std::array<std::size_t, 4> counts{};
    for (const Entry& entry : entries)
        ++counts[quarter(entry.segment, bit)];
    std::array<std::size_t, 4> starts{};
    std::exclusive_scan(counts.begin(), counts.end(), starts.begin(), std::size_t{0});
    std::array<std::size_t, 4> next = starts;
    for (const Entry& entry : entries)
        spare[next[quarter(entry.segment, bit)]++] = entry;
    for (std::size_t child = 0; child < node.children.size(); ++child) {
        node.children[child] =
            grow(spare.subspan(starts[child], counts[child]), entries.subspan(starts[child], counts[child]), bit - 1);
        branch.box.include(node.children[child].box);
    }
    return branch;
}

void SegmentIndex::insert(const Entry& entry) {
    insert(root_, entry, kTopBit);
}

void SegmentIndex::erase(const Entry& entry) {
    erase(root_, entry, kTopBit);
}

void SegmentIndex::insert(Branch& branch, const Entry& entry, int bit) {
    Node& node = branch.node.writable();
    branch.box.include(entry.segment.box());
    if (node.divided)
        return insert(node.children[quarter(entry.segment, bit)], entry, bit - 1);
    node.entries.push_back(entry);
    node.divided = node.entries.size() > kBucketSize && bit >= 0;
    if (node.divided)
        for (const Entry& moved : std::exchange(node.entries, {}))
            insert(node.children[quarter(moved.segment, bit)], moved, bit - 1);
}

void SegmentIndex::erase(Branch& branch, const Entry& entry, int bit) {
    assert(branch.node);
    Node& node = branch.node.writable();
    if (node.divided)
        erase(node.children[quarter(entry.segment, bit)], entry, bit - 1);
    std::erase_if(node.entries, [&](const Entry& other) { return other.key == entry.key; });

    branch.box = {};
    for (const Entry& other : node.entries)
        branch.box.include(other.segment.box());
    for (const Branch& child : node.children)
        branch.box.include(child.box);
    if (branch.box.empty())
        branch.node = {};
}

} // namespace sw
