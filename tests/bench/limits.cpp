// The time that the original renderer's limits take to count: a view, a heat map, and what an edit leaves to redo.
#include "bench.h"
#include "formats/wad/node_source.h"
#include "limits/counter.h"
#include "limits/heat_map.h"
#include "limits/overflows.h"
#include "limits/places.h"
#include "measure/measure.h"
#include "support/freedoom.h"

#include <ctime>

namespace sw::bench {
namespace {

constexpr int kEditsOfHeatMap = 50;

/// In processor time, and the least of several runs.
double microsecondsAView(const limits::Stage& stage, const std::vector<limits::View>& views) {
    limits::Counter counter(stage);
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < 7; ++run) {
        const std::clock_t start = std::clock();
        for (const limits::View& view : views)
            counter.count(view);
        least = std::min(least, 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least / static_cast<double>(views.size());
}

limits::HeatMap heatMapOn(const limits::BuiltMap& map, const limits::HeatMap* former = nullptr) {
    return {map.level, std::make_shared<const limits::Stage>(map.stage({})), former};
}

/// The median part of a heat map that is due after one of the edits that `edited` makes.
double percentDue(const SectorLevel& level, const limits::NodeSource& nodes, const auto& edited) {
    limits::HeatMap heat = heatMapOn(test::must(nodes(level, limits::NodeEffort::AtHand, {})));
    heat.count(heat.spotsDue());
    std::mt19937 random(1);
    std::vector<double> parts;
    while (parts.size() < kEditsOfHeatMap) {
        if (const std::optional<SectorLevel> after = edited(level, random)) {
            const limits::HeatMap next = heatMapOn(test::must(nodes(*after, limits::NodeEffort::AtHand, {})), &heat);
            parts.push_back(100.0 * static_cast<double>(next.spotsDue()) / static_cast<double>(next.spots().size()));
        }
    }
    return measure::percentile(parts, 0.5);
}

std::optional<SectorLevel> withRandomLight(const SectorLevel& level, std::mt19937& random) {
    Records records = level.records();
    records.sectors.modify({static_cast<std::uint32_t>(random() % records.sectors.size())}).light += 16;
    return level.with(records);
}

} // namespace

void viewLimits() {
    fmt::print("| Map | A view | A view, in random order | Heat map | On all cores | Due after a change of light | "
               "After a vertex drag | The check's search |\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
    for (const std::string_view name : {"E4M1", "MAP12"}) {
        const formats::LevelFile& file = test::freedoomFile(name.starts_with("MAP") ? 2 : 1);
        const SectorLevel level = test::freedoomMap(name);
        const limits::NodeSource own = formats::nodeSourceOf(file.sourceOf(test::must(file.find(name))));
        const limits::BuiltMap map = test::must(own(level, limits::NodeEffort::AtHand, {}));
        const limits::Stage stage = map.stage({});

        std::vector<limits::View> views = limits::sampleViews(level, 64);
        const double inOrder = microsecondsAView(stage, views);
        std::ranges::shuffle(views, std::mt19937(1));
        const double shuffled = microsecondsAView(stage, views);
        const auto heatMapMs = [&](int threads) {
            return measure::bestMs([&] {
                limits::HeatMap heat = heatMapOn(map);
                heat.count(heat.spotsDue(), {}, threads);
            });
        };
        fmt::print("| {} | {:.1f} µs | {:.1f} µs | {:.0f} ms | {:.0f} ms | {:.0f}% | {:.0f}% | {:.0f} ms |\n", name,
                   inOrder, shuffled, heatMapMs(1), heatMapMs(limits::allCores()),
                   percentDue(level, own, withRandomLight),
                   percentDue(level, formats::nodeSourceOf({}), measure::randomDrag),
                   measure::bestMs([&] { limits::searchForOverflows(level, stage); }));
    }
}

} // namespace sw::bench
