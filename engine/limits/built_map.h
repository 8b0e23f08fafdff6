// A level as a WAD holds it, with the nodes that go with it there.
#pragma once

#include "level/error.h"
#include "limits/stage.h"

#include <functional>
#include <stop_token>

namespace sw::limits {

enum class NodeOrigin : std::uint8_t {
    File,   ///< The map's own, which still describe the level. A save keeps them.
    Draft,  ///< Of a plain build, from which the exporter's search starts.
    Export, ///< Those that an export writes.
};

struct BuiltMap {
    SectorLevel level;
    Nodes nodes; ///< They are sound, and name only sides that the level has.
    NodeOrigin origin = NodeOrigin::Export;

    Stage stage(const Staging& staging) const { return *Stage::of(level, nodes, staging); }
};

enum class NodeEffort : std::uint8_t {
    AtHand, ///< The file's, or failing those a draft.
    Exported
};

/// Refuses a level that the original game's nodes cannot hold. `formats::nodeSourceOf` makes one.
using NodeSource = std::function<Result<BuiltMap>(const SectorLevel&, NodeEffort, const std::stop_token&)>;

} // namespace sw::limits
