#include "inputs.h"
#include "level/target.h"
#include "measure/measure.h"
#include "messages.h"
#include "projects.h"
#include "view_options.h"

#include <fmt/format.h>

namespace sw::cli {
namespace {

constexpr int kBenchDrags = 1000;

struct Figure {
    std::string_view key;
    std::string_view meaning;
    double ms = 0;
};

std::string figuresAsText(std::uint32_t segs, const std::vector<Figure>& figures, bool json) {
    std::string text = json ? fmt::format("{{\"segs\": {}", segs) : fmt::format("{:<34}{:>10}", "Segs", segs);
    for (const Figure& figure : figures)
        text += json ? fmt::format(", \"{}\": {:.6f}", figure.key, figure.ms)
                     : fmt::format("\n{:<34}{:>10.3f} ms", figure.meaning, figure.ms);
    return json ? text + '}' : text;
}

Result<void> benchLevel(const formats::LevelFile& file, const Level& level, const BenchOptions& options,
                        raster::Frame& frame) {
    const SectorLevel sectors = level.asSeen();
    if (sectors.lines().empty())
        return badInput("{}: the level has no lines, so there is nothing to measure", file.path());
    const bool textured = wantsTextures(file, options);
    const auto assets = textured ? FileResources(&file, options).of(level) : file.assets();
    if (!assets)
        return failure(assets);

    const bsp::LiveScene scene(withThingsOf(sectors, **assets), *assets);
    const render::Camera camera = measure::startCamera(scene);
    const std::vector<double> rebuilds = measure::randomDrags(scene, kBenchDrags).rebuildMs;
    std::vector<Figure> figures{
        {"bsp_full_ms", "Full build", measure::fullBuildMs(sectors, options.threads)},
        {"bsp_edit_ms_p50", "Rebuild after a drag, median", measure::percentile(rebuilds, 0.5)},
        {"bsp_edit_ms_p99", "Rebuild after a drag, p99", measure::percentile(rebuilds, 0.99)},
        {"frame_flat_ms", "Flat frame", measure::turnMs(scene, camera, frame, options.threads)}};
    if (textured && scene.resources())
        figures.push_back({"frame_textured_ms", "Textured frame",
                           measure::turnMs(scene, camera, frame, options.threads, level.name)});
    return printResult(figuresAsText(scene.tree()->segCount, figures, options.json));
}

} // namespace

Result<void> runBench(const BenchOptions& given) {
    BenchOptions options = given;
    if (Result<void> entered = enterProject(options.file, options); !entered)
        return entered;
    Result<raster::Frame> frame = blankFrame(options.size);
    if (!frame)
        return failure(frame);
    return openLevelFile(options.file, options).and_then([&](const formats::LevelFile& file) {
        return chooseOne(file, options.map)
            .and_then([&](std::size_t index) { return loadLevel(file, index, options); })
            .and_then([&](const Level& level) { return benchLevel(file, level, options, *frame); });
    });
}

} // namespace sw::cli
