#include "formats/wad/node_source.h"

#include "bsp/builder.h"
#include "formats/wad/map_writer.h"
#include "limits/exported_nodes.h"
#include "limits/node_rounder.h"

namespace sw::formats {
namespace {

using limits::BuiltMap;
using limits::NodeOrigin;

/// The original game reads the numbers of lines and segs as signed.
constexpr std::size_t kMostInOriginalNodes = 0x8000;

tl::unexpected<Error> tooLargeForNodes() {
    return refused("the level is too large for the original game's nodes");
}

std::optional<limits::Nodes> nodesInFile(const SectorLevel& written, const std::optional<MapSource>& source) {
    const std::optional<FormerMap> former = formerMapOf(source);
    if (!former || !former->nodesDescribe(written))
        return std::nullopt;
    const std::optional<limits::Nodes> nodes = former->originalNodes();
    return nodes && limits::Stage::of(written, *nodes, {.withThings = false}) ? nodes : std::nullopt;
}

Result<BuiltMap> builtMapOf(const SectorLevel& level, const std::optional<MapSource>& source, limits::NodeEffort effort,
                            const std::stop_token& stop) {
    if (level.lines().size() > kMostInOriginalNodes)
        return tooLargeForNodes();
    const SectorLevel written = asInBinaryMap(level);
    const bool isBinary = level.dialect().format != MapFormat::Udmf;
    std::optional<limits::Nodes> own = isBinary ? nodesInFile(written, source) : std::nullopt;
    if (own && effort == limits::NodeEffort::AtHand)
        return BuiltMap{written, std::move(*own), NodeOrigin::File};

    const bsp::Tree tree = bsp::build(written);
    if (tree.segs.empty())
        return refused("the level has no walls");
    if (tree.segs.size() > kMostInOriginalNodes)
        return tooLargeForNodes();
    if (!isBinary || effort == limits::NodeEffort::AtHand)
        return BuiltMap{written, limits::NodeRounder(written).nodesOf(tree), NodeOrigin::Draft};
    std::optional<limits::Nodes> exported =
        limits::exportedNodes(written, stop, own ? std::optional(limits::FormerNodes{*own}) : std::nullopt);
    if (!exported)
        return refused("the search for its nodes was stopped");
    return BuiltMap{written, std::move(*exported), NodeOrigin::Export};
}

} // namespace

limits::NodeSource nodeSourceOf(std::optional<MapSource> source) {
    return [from = std::move(source)](const SectorLevel& level, limits::NodeEffort effort,
                                      const std::stop_token& stop) { return builtMapOf(level, from, effort, stop); };
}

} // namespace sw::formats
