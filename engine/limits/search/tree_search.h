// The search for a tree with which the original game's renderer stays within its tables.
#pragma once

#include "bsp/tree.h"
#include "level/sector_level.h"
#include "limits/counts.h"

#include <stop_token>

namespace sw::limits {

struct SearchRequest {
    Counts limits;
    /// The level may be meant for a port without limits. If many of its views overflow, it is taken to be.
    bool isInDoubt = false;
    int threads = 1;
    std::stop_token stop;
};

struct SearchResult {
    bsp::Tree tree;
    /// No view that it found comes near a limit, so no other nodes can be much safer.
    bool isSafe = false;
    /// It gave up on a level that is far beyond the limits.
    bool isBeyondHelp = false;
};

/// `level` is as a WAD holds it, and `fullBuild` is its tree, with at least one node. The work is counted and bounded,
/// and the result depends on neither time nor threads. After a stop it is some sound tree.
SearchResult searchTree(const SectorLevel& level, const bsp::Tree& fullBuild, const SearchRequest& request);

} // namespace sw::limits
