#include "formats/files.h"
#include "formats/text/json.h"
#include "formats/wad/node_source.h"
#include "inputs.h"
#include "level/target.h"
#include "limits/counter.h"
#include "limits/heat_map.h"
#include "limits/overflows.h"
#include "limits/port_limits.h"
#include "messages.h"
#include "outputs.h"
#include "plan_art/heat_art.h"
#include "plan_art/plan_picture.h"
#include "projects.h"
#include "view_options.h"

#include <fmt/format.h>

namespace sw::cli {
namespace {

using limits::kResources;
using limits::Resource;

constexpr std::size_t kWorstPlacesListed = 5;

/// In the order of `Resource`.
constexpr std::array kResourceKeys{"visplanes", "drawsegs", "openings", "sprites", "solid_segs"};

const char* keyOf(Resource resource) {
    return kResourceKeys[static_cast<std::size_t>(resource)];
}

/// A level that is ready to be counted.
struct Counted {
    std::string title;
    std::shared_ptr<const Assets> assets;
    limits::BuiltMap map;
    std::shared_ptr<const limits::Stage> stage;
};

Result<Counted> prepareCounting(const formats::LevelFile& file, std::size_t index, const LimitsOptions& options) {
    const Result<Level> loaded = loadLevel(file, index, options);
    const auto assets = loaded.and_then([&](const Level& level) { return FileResources(&file, options).of(level); });
    if (!assets)
        return failure(assets);
    const SectorLevel level = withThingsOf(loaded->asSectors(), **assets);
    const limits::NodeSource source = formats::nodeSourceOf(file.sourceOf(index));
    Result<limits::BuiltMap> map = source(level, limits::NodeEffort::AtHand, {});
    if (map && map->origin == limits::NodeOrigin::Draft)
        map = source(level, limits::NodeEffort::Exported, {});
    if (!map)
        return failure(fmt::format("{}: {}", file.path(), titleOf(file, index)), map);

    const std::optional<limits::Counts> ofPort = limits::limitsOf(level.profile());
    if (!ofPort)
        say("note", fmt::format("{} has no such limits; these are the original game's", describeTarget(level)));
    const limits::Staging staging{.doors = options.doorsOpen ? limits::Doors::Open : limits::Doors::AsAtStart,
                                  .limits = ofPort.value_or(limits::kDoomLimits),
                                  .resources = (*assets)->resources()};
    return Counted{titleOf(file, index), *assets, *map, std::make_shared<const limits::Stage>(map->stage(staging))};
}

std::string countsAsJson(const limits::Counts& counts) {
    std::vector<std::string> pairs;
    pairs.reserve(kResources.size());
    for (const Resource resource : kResources)
        pairs.push_back(fmt::format(R"("{}": {})", keyOf(resource), counts[resource]));
    return fmt::format("{}", fmt::join(pairs, ", "));
}

/// What both kinds of report start with.
std::string headingOf(const Counted& counted, bool json) {
    // In the order of `NodeOrigin`.
    constexpr std::array kKeys{"file", "draft", "export"};
    constexpr std::array kWords{"the file's own nodes", "nodes as a binary map would have them",
                                "the nodes that an export builds"};
    const auto origin = static_cast<std::size_t>(counted.map.origin);
    const bool open = counted.stage->doors == limits::Doors::Open;
    if (json)
        return fmt::format(R"("name": {}, "nodes": "{}", "doors": "{}", "limits": {{{}}})",
                           formats::jsonString(counted.title), kKeys[origin], open ? "open" : "start",
                           countsAsJson(counted.stage->limits));
    return fmt::format("{}, on {}, with doors {}", withoutControls(counted.title), kWords[origin],
                       open ? "open" : "as at the start");
}

std::string verdictOf(const limits::Stage& stage, Resource resource, int count) {
    if (count <= stage.limits[resource])
        return {};
    return fmt::format("  too many: {}", limits::outcomeOf(resource));
}

std::string reportOfView(const Counted& counted, const bsp::Viewpoint& from, bool json) {
    const limits::Stage& stage = *counted.stage;
    if (!counted.map.level.sectorAt(Point::nearest(from.position.x, from.position.y)))
        say("warning", fmt::format("({:g}, {:g}) is in the void", from.position.x, from.position.y));
    const limits::Counts counts =
        limits::Counter(stage).count({world::fromFloat(from.position), world::fromDegrees(from.angle)});
    if (json)
        return fmt::format("{{{}, {}}}", countsAsJson(counts), headingOf(counted, true));
    std::string text = headingOf(counted, false);
    for (const Resource resource : kResources)
        text += fmt::format("\n{:<10} {:>5} of {}{}", nameOf(resource), counts[resource], stage.limits[resource],
                            verdictOf(stage, resource, counts[resource]));
    return text;
}

/// `spots` are those of the heat map, and any others.
std::string reportOfWorst(const Counted& counted, const limits::HeatMap& heat, std::span<const limits::Spot> spots,
                          bool json) {
    const limits::Stage& stage = *counted.stage;
    std::vector<std::string> parts;
    for (const Resource resource : kResources) {
        const auto over = std::ranges::count_if(
            heat.spots(), [&](const limits::Spot& spot) { return spot.most[resource] > stage.limits[resource]; });
        std::vector<std::string> rows;
        for (const auto& [place, degrees, count] : limits::worstSightings(spots, resource, kWorstPlacesListed)) {
            const auto [x, y] = std::pair(toUnits(place.x), toUnits(place.y));
            rows.push_back(
                json ? fmt::format(R"({{"x": {}, "y": {}, "degrees": {}, "count": {}}})", x, y, degrees, count)
                     : fmt::format("\n  {:>5}  --at={},{},{}{}", count, x, y, degrees,
                                   verdictOf(stage, resource, count)));
        }
        parts.push_back(json
                            ? fmt::format("\n  \"{}\": {{\"over\": {}, \"worst\": [{}]}}", keyOf(resource), over,
                                          fmt::join(rows, ", "))
                            : fmt::format("\n{}: the limit is {}, and {} of the places {} over it{}", nameOf(resource),
                                          stage.limits[resource], over, over == 1 ? "is" : "are", fmt::join(rows, "")));
    }
    if (json)
        return fmt::format(R"({{{}, "places": {}, "spacing": {},{}}})", headingOf(counted, true), heat.spots().size(),
                           heat.spacing(), fmt::join(parts, ","));
    return fmt::format("{}\n{} places, {} units apart{}", headingOf(counted, false), heat.spots().size(),
                       heat.spacing(), fmt::join(parts, ""));
}

Result<void> writeHeatMap(const Counted& counted, const limits::HeatMap& heat, const LimitsOptions& options) {
    const auto key = std::ranges::find(kResourceKeys, options.heatOf);
    const Resource resource = kResources.at(key - kResourceKeys.begin());
    const Level level{counted.map.level};
    const auto over = [&](QPainter& painter, const ui::Viewport& view) { ui::drawHeat(painter, view, heat, resource); };
    return ui::planPictureOf(level, {.assets = counted.assets}, ui::planPictureSize(level), *options.output, over)
        .and_then([&](const std::string& bytes) { return formats::writeFile(*options.output, bytes); });
}

Result<void> reportLimits(const Counted& counted, const std::optional<bsp::Viewpoint>& from,
                          const LimitsOptions& options) {
    if (from && !options.output)
        return printResult(reportOfView(counted, *from, options.json));
    limits::HeatMap heat(counted.map.level, counted.stage);
    heat.count(heat.spotsDue());
    if (options.output)
        if (Result<void> written = writeHeatMap(counted, heat, options); !written)
            return written;
    if (from)
        return printResult(reportOfView(counted, *from, options.json));
    // The check's search looks between the grid's places and directions, and what it finds must be listed too.
    std::vector<limits::Spot> spots(heat.spots().begin(), heat.spots().end());
    std::ranges::copy(limits::searchForOverflows(counted.map.level, *counted.stage), std::back_inserter(spots));
    return printResult(reportOfWorst(counted, heat, spots, options.json));
}

} // namespace

Result<void> runLimits(const LimitsOptions& given) {
    LimitsOptions options = given;
    if (options.output && !ui::namesPlanPicture(*options.output))
        return badInput("{}: a heat map is saved as PNG or SVG, so the name must end in .png or .svg", *options.output);
    const Result<std::optional<bsp::Viewpoint>> from = parseViewpoint(options.at);
    if (!from)
        return failure(from);
    const Result<formats::LevelFile> file =
        enterProject(options.file, options).and_then([&] { return openLevelFile(options.file, options); });
    if (!file)
        return failure(file);
    return (options.output ? protectInput(*file, *options.output, false) : Result<void>())
        .and_then([&] { return chooseOne(*file, options.map); })
        .and_then([&](std::size_t index) { return prepareCounting(*file, index, options); })
        .and_then([&](const Counted& counted) { return reportLimits(counted, *from, options); });
}

} // namespace sw::cli
