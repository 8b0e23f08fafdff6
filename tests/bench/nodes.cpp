// The nodes that an export builds for the original game, beside Freedoom's own and the live builder's.
#include "bench.h"
#include "bsp/fragment.h"
#include "formats/wad/former_map.h"
#include "level/target.h"
#include "limits/counter.h"
#include "limits/exported_nodes.h"
#include "limits/node_rounder.h"
#include "limits/places.h"
#include "support/freedoom.h"

#include <ctime>

namespace sw::bench {
namespace {

/// In map units. The search takes its views in directions that it draws by chance, so it has seen none of these.
constexpr int kJudgingSpacing = 96;
/// In map units.
constexpr double kOffItsLine = 0.25;

struct NodeFigures {
    std::int64_t views = 0;
    std::int64_t visplanes = 0;
    std::array<std::int64_t, 2> stopping{}; ///< By `limits::Doors`.
    std::int64_t losingWalls = 0;
    std::int64_t segs = 0;
    std::int64_t withoutLength = 0;
    std::int64_t offTheirLines = 0;

    void add(const SectorLevel& level, const limits::Nodes& nodes) {
        addSegs(level, nodes);
        addViews(level, nodes, limits::Doors::AsAtStart);
        addViews(level, nodes, limits::Doors::Open);
    }

    void addSegs(const SectorLevel& level, const limits::Nodes& nodes) {
        for (const limits::Nodes::Seg& seg : nodes.segs) {
            const bsp::Ruler line({seg.line}, level.segment(LineId{seg.line}));
            const auto isOff = [&](std::uint32_t vertex) {
                const auto [x, y] = nodes.vertices[vertex];
                return std::abs(line.distance({static_cast<double>(x), static_cast<double>(y)})) > kOffItsLine;
            };
            ++segs;
            withoutLength += nodes.vertices[seg.from] == nodes.vertices[seg.to] ? 1 : 0;
            offTheirLines += isOff(seg.from) || isOff(seg.to) ? 1 : 0;
        }
    }

    void addViews(const SectorLevel& level, const limits::Nodes& nodes, limits::Doors doors) {
        const std::optional<limits::Stage> stage =
            limits::Stage::of(level, nodes, {.doors = doors, .withThings = false});
        if (!stage)
            throw std::runtime_error("the nodes do not fit their map");
        limits::Counter counter(*stage);
        for (const limits::View& view : limits::sampleViews(level, kJudgingSpacing, doors)) {
            const limits::Counts counts = counter.count(view);
            stopping.at(static_cast<std::size_t>(doors)) += limits::stopsTheGame(counts) ? 1 : 0;
            if (doors == limits::Doors::Open)
                continue;
            ++views;
            visplanes += counts.visplanes;
            losingWalls += counts.drawsegs > limits::kDoomLimits.drawsegs ? 1 : 0;
        }
    }
};

limits::Nodes existing(std::optional<limits::Nodes> nodes) {
    if (!nodes)
        throw std::runtime_error("a map has no nodes");
    return std::move(*nodes);
}

std::optional<limits::Nodes> shippedNodes(const formats::LevelFile& file, std::size_t index) {
    const std::optional<formats::FormerMap> map = formats::FormerMap::read(file, index);
    return map ? map->originalNodes() : std::nullopt;
}

SectorLevel forVanilla(const SectorLevel& level) {
    return test::must(withTold(level, *level.dialect().target.library, "", "vanilla"));
}

void printSearchTimes() {
    fmt::print("| The search | Lines | Processor time |\n|---|--:|--:|\n");
    for (const char* name : {"MAP30", "E4M1", "E2M9", "E2M5", "MAP12"}) {
        const SectorLevel level = forVanilla(test::freedoomMap(name));
        const std::clock_t start = std::clock();
        existing(limits::exportedNodes(level));
        fmt::print("| {} | {} | {:.2f} s |\n", name, level.lines().size(),
                   static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    fmt::print("\n");
}

} // namespace

void nodes() {
    printSearchTimes();
    std::array<NodeFigures, 3> figures;
    auto& [shipped, live, searched] = figures;
    for (const int phase : {1, 2}) {
        const formats::LevelFile& file = test::freedoomFile(phase);
        for (std::size_t index = 0; index < file.levels().size(); ++index) {
            const SectorLevel level = forVanilla(test::must(file.load(index)).asSectors());
            shipped.add(level, existing(shippedNodes(file, index)));
            live.add(level, limits::NodeRounder(level).nodesOf(bsp::build(level)));
            searched.add(level, existing(limits::exportedNodes(level)));
        }
    }

    fmt::print("| Freedoom's 68 maps, {} views | Shipped | Full build | Search |\n|---|--:|--:|--:|\n", shipped.views);
    const auto row = [&](std::string_view title, auto cellOf) {
        fmt::print("| {} | {} | {} | {} |\n", title, cellOf(figures[0]), cellOf(figures[1]), cellOf(figures[2]));
    };
    row("Visplanes in all views", [](const NodeFigures& of) { return of.visplanes; });
    row("Views that stop the game", [](const NodeFigures& of) { return of.stopping[0]; });
    row("The same, with all doors open", [](const NodeFigures& of) { return of.stopping[1]; });
    row("Views that run out of drawsegs", [](const NodeFigures& of) { return of.losingWalls; });
    row("Segs", [](const NodeFigures& of) { return of.segs; });
    row("Segs of no length", [](const NodeFigures& of) { return of.withoutLength; });
    row("Segs off their line", [](const NodeFigures& of) {
        return fmt::format("{:.2f}%", 100 * static_cast<double>(of.offTheirLines) / static_cast<double>(of.segs));
    });
}

} // namespace sw::bench
