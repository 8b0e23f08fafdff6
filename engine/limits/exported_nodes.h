// The nodes that a level gets in a WAD: for the original game the best that a search finds, or those that it had.
#pragma once

#include "bsp/builder.h"
#include "limits/nodes.h"

#include <stop_token>

namespace sw::limits {

/// The nodes of the map that a level replaces, which still fit its geometry.
struct FormerNodes {
    enum class Stay : std::uint8_t {
        IfSafer,    ///< As in an export: where they overflow less than ours.
        UnlessCured ///< As in a save: unless they stop the game, and ours do not.
    };

    Nodes nodes;
    Stay stay = Stay::IfSafer;
};

struct NodeRequest {
    std::optional<FormerNodes> former;
    int threads = 0; ///< 0 for all that the machine has. The result is the same with any number.
    std::stop_token stop;
};

/// The tree to be written, or nothing where the former nodes stay. `level` is as a binary map holds it.
///
/// For a port with the original's limits this is a search, of up to a second or two. So it is for a port that is only
/// guessed, since one stray flag makes a vanilla map pass for Boom's. After a stop, the result means nothing.
std::optional<bsp::Tree> exportedTree(const SectorLevel& level, const NodeRequest& request = {});

/// The same as nodes, to be counted with `Stage::of`. Empty if it was stopped, or if the level has no walls.
std::optional<Nodes> exportedNodes(const SectorLevel& level, const std::stop_token& stop = {},
                                   std::optional<FormerNodes> former = {});

} // namespace sw::limits
