// The node builder, full and incremental.
#pragma once

#include "bsp/tree.h"
#include "level/sector_level.h"

namespace sw::bsp {

/// As many as this machine can keep busy with one build.
int defaultThreads();

/// Takes any level, however imperfect. The same records give the same tree, on any number of threads. A small level
/// uses fewer than it may.
Tree build(const SectorLevel& level, int threads = defaultThreads());

/// A tree for `after`, from that of `before`, which stays valid. It is the very same tree if no line came, went, moved,
/// or gained or lost a side. The time is in proportion to the change, except that a large change, or one in some
/// hundreds of small ones, gets a full build. The result depends on the level's history, so it is not for export.
std::shared_ptr<const Tree> updated(const std::shared_ptr<const Tree>& tree, const SectorLevel& before,
                                    const SectorLevel& after, int threads = defaultThreads());

} // namespace sw::bsp
