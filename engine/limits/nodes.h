// A map's nodes as a WAD holds them for the original game, whichever builder made them.
#pragma once

#include "common/scene.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace sw::limits {

/// All lengths are whole map units. The last node is the root. A child is a node's number, or `scene::kLeaf` and a
/// subsector's.
struct Nodes {
    struct Vertex {
        std::int16_t x = 0;
        std::int16_t y = 0;

        bool operator==(const Vertex&) const = default;
    };
    struct Seg {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::uint16_t angle = 0; ///< A full turn is 2^16.
        std::uint32_t line = 0;  ///< Its number, which is its id only in a level without gaps.
        bool back = false;
    };
    struct Bounds {
        std::int16_t top = 0;
        std::int16_t bottom = 0;
        std::int16_t left = 0;
        std::int16_t right = 0;

        bool operator==(const Bounds&) const = default;
    };
    struct Node {
        Vertex from;
        Vertex direction;
        std::array<Bounds, 2> bounds; ///< The right child's, then the left's.
        std::array<scene::Child, 2> children{};
    };

    std::vector<Vertex> vertices;
    std::vector<Seg> segs;
    std::vector<scene::Subsector> subsectors;
    std::vector<Node> nodes;

    scene::Child root() const { return nodes.empty() ? scene::kLeaf : static_cast<scene::Child>(nodes.size() - 1); }
    /// Whether all that its records name within it exists, and its nodes form a tree.
    bool isSound() const;
};

/// From the bytes of VERTEXES, SEGS, SSECTORS and NODES. Empty unless they are sound, and in the original's format.
std::optional<Nodes> readNodes(std::string_view vertices, std::string_view segs, std::string_view subsectors,
                               std::string_view nodes);

} // namespace sw::limits
