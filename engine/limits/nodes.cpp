#include "limits/nodes.h"

#include <algorithm>

namespace sw::limits {
namespace {

/// Each of these lumps is a list of records of so many little-endian words.
template <std::size_t kWords>
std::vector<std::array<std::uint16_t, kWords>> recordsOf(std::string_view lump) {
    std::vector<std::array<std::uint16_t, kWords>> records(lump.size() / (2 * kWords));
    std::size_t at = 0;
    for (auto& record : records) {
        for (std::uint16_t& word : record) {
            word = static_cast<std::uint8_t>(lump[at]) | static_cast<std::uint8_t>(lump[at + 1]) << 8;
            at += 2;
        }
    }
    return records;
}

Nodes::Vertex storedVertex(std::uint16_t x, std::uint16_t y) {
    return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
}

Nodes::Bounds storedBounds(const std::uint16_t* words) {
    const auto at = [&](int index) { return static_cast<std::int16_t>(words[index]); };
    return {.top = at(0), .bottom = at(1), .left = at(2), .right = at(3)};
}

scene::Child storedChild(std::uint16_t word) {
    constexpr unsigned kSubsectorBit = 0x8000;
    return (word & kSubsectorBit) != 0 ? scene::kLeaf | (word & ~kSubsectorBit) : word;
}

/// Whether a walk from the root meets no node twice, and names nothing that is missing.
bool formsTree(const Nodes& map) {
    std::vector<bool> met(map.nodes.size());
    std::vector<scene::Child> waiting{map.root()};
    while (!waiting.empty()) {
        const scene::Child child = waiting.back();
        waiting.pop_back();
        if ((child & scene::kLeaf) != 0) {
            if ((child & ~scene::kLeaf) >= map.subsectors.size())
                return false;
            continue;
        }
        if (child >= met.size() || met[child])
            return false;
        met[child] = true;
        waiting.insert(waiting.end(), map.nodes[child].children.begin(), map.nodes[child].children.end());
    }
    return true;
}

} // namespace

bool Nodes::isSound() const {
    const auto hasVertices = [&](const Seg& seg) { return std::max(seg.from, seg.to) < vertices.size(); };
    const auto hasSegs = [&](const scene::Subsector& subsector) {
        return subsector.firstSeg < segs.size() && subsector.segCount <= segs.size() - subsector.firstSeg;
    };
    return std::ranges::all_of(segs, hasVertices) && std::ranges::all_of(subsectors, hasSegs) && formsTree(*this);
}

std::optional<Nodes> readNodes(std::string_view vertices, std::string_view segs, std::string_view subsectors,
                               std::string_view nodes) {
    Nodes read;
    for (const auto& [x, y] : recordsOf<2>(vertices))
        read.vertices.push_back(storedVertex(x, y));
    for (const auto& [from, to, angle, line, side, offset] : recordsOf<6>(segs))
        read.segs.push_back({from, to, angle, line, side != 0});
    for (const auto& [count, first] : recordsOf<2>(subsectors))
        read.subsectors.push_back({.firstSeg = first, .segCount = count});
    for (const auto& words : recordsOf<14>(nodes))
        read.nodes.push_back({.from = storedVertex(words[0], words[1]),
                              .direction = storedVertex(words[2], words[3]),
                              .bounds = {storedBounds(&words[4]), storedBounds(&words[8])},
                              .children = {storedChild(words[12]), storedChild(words[13])}});
    if (!read.isSound())
        return std::nullopt;
    return read;
}

} // namespace sw::limits
