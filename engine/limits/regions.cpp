#include "limits/regions.h"

namespace sw::limits {
namespace {

bool isSubsector(scene::Child child) {
    return (child & scene::kLeaf) != 0;
}

/// The numbers of looks are a stage's own, so it compares what they stand for.
bool arePlanesAlike(const Stage& before, const Stage::Plane& old, const Stage& after, const Stage::Plane& now) {
    return old.height == now.height && before.looks[old.look] == after.looks[now.look];
}

bool areSubsectorsAlike(const Stage& before, std::uint32_t old, const Stage& after, std::uint32_t now) {
    const Stage::Room& oldRoom = before.rooms[before.leaves[old].room];
    const Stage::Room& newRoom = after.rooms[after.leaves[now].room];
    return regionOf(before, old) == regionOf(after, now) &&
           arePlanesAlike(before, oldRoom.floor, after, newRoom.floor) &&
           arePlanesAlike(before, oldRoom.ceiling, after, newRoom.ceiling) &&
           std::ranges::equal(before.wallsOf(before.leaves[old]), after.wallsOf(after.leaves[now])) &&
           std::ranges::equal(before.spritesOf(oldRoom), after.spritesOf(newRoom));
}

} // namespace

Regions changedRegions(const Stage& before, const Stage& after) {
    if (before.limits != after.limits)
        return Regions().set();
    struct Twins {
        scene::Child old = 0;
        std::optional<scene::Child> now; ///< None if all below the old one counts as changed.
    };
    Regions changed;
    std::vector<Twins> waiting{{before.tree.root(), after.tree.root()}};
    while (!waiting.empty()) {
        const auto [old, now] = waiting.back();
        waiting.pop_back();
        if (isSubsector(old)) {
            const std::uint32_t subsector = old & ~scene::kLeaf;
            if (!now || !isSubsector(*now) || !areSubsectorsAlike(before, subsector, after, *now & ~scene::kLeaf))
                changed.set(regionOf(before, subsector));
            continue;
        }
        const Nodes::Node& node = before.tree.nodes[old];
        const Nodes::Node* twin = now && !isSubsector(*now) ? &after.tree.nodes[*now] : nullptr;
        const bool dividesAlike = twin && twin->from == node.from && twin->direction == node.direction;
        for (const int side : {0, 1}) {
            // A view looks at one child's box only after it has been in the other child.
            const bool staysAlike = dividesAlike && twin->bounds[1 - side] == node.bounds[1 - side];
            waiting.push_back({node.children[side], staysAlike ? std::optional(twin->children[side]) : std::nullopt});
        }
    }
    return changed;
}

} // namespace sw::limits
