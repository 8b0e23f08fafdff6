#include "limits/exported_nodes.h"

#include "bsp/builder.h"
#include "level/as_stored.h"
#include "limits/node_rounder.h"

namespace sw::limits {

std::optional<Nodes> exportedNodes(const SectorLevel& level, const std::stop_token& stop) {
    const SectorLevel stored = inWholeUnits(level).level;
    const bsp::Tree tree = bsp::build(stored);
    if (tree.segs.empty() || stop.stop_requested())
        return std::nullopt;
    return NodeRounder(stored).nodesOf(tree);
}

} // namespace sw::limits
