// The targets, each as a ratio of two figures from this run, or of one to a fixed limit.
#include "bench.h"
#include "bsp/builder.h"
#include "document/history.h"
#include "formats/assets/resource_stack.h"
#include "formats/wad/gl_node_lump.h"
#include "gestures.h"
#include "level/vectors.h"
#include "measure/measure.h"
#include "png_project.h"
#include "programs.h"
#include "support/as_udmf.h"
#include "support/trees.h"

#include <QSysInfo>

#include <malloc.h>

#include <QString>
#include <ctime>
#include <fstream>
#include <thread>

namespace sw::bench {
namespace {

using measure::percentile;

std::string threeFigures(double value) {
    const int decimals = value <= 0 ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 5);
    return fmt::format("{:.{}f}", value, decimals);
}

/// The target is met if `ours / theirs` is at most `most`.
void ratioRow(std::string_view what, std::string_view unit, double ours, std::string_view rival, double theirs,
              double most) {
    fmt::print("| {} | {} {} | {} {} {} | {} | {:.3g} | {} |\n", what, threeFigures(ours), unit, rival,
               threeFigures(theirs), unit, threeFigures(ours / theirs), most, ours / theirs <= most ? "yes" : "**no**");
    std::fflush(stdout);
}

void factRow(std::string_view what, bool holds) {
    fmt::print("| {} | | | | | {} |\n", what, holds ? "yes" : "**no**");
}

std::string processorName() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);)
        if (line.starts_with("model name"))
            return line.substr(line.find(':') + 2);
    return QSysInfo::currentCpuArchitecture().toStdString();
}

/// Returns zdbsp's time for MAP12.
double fullBuildRows(const StressMaps& maps, const test::ScratchFolder& folder) {
    const auto compare = [&](std::string_view name, const SectorLevel& level, bool real) {
        const RivalBuild rival = zdbspBuild(folder, folder.save("map.wad", {{{level}}}));
        ratioRow(fmt::format("Full build, {}", name), "ms", measure::fullBuildMs(level, 1), "zdbsp", rival.ms,
                 real ? 0.25 : 1);
        if (real)
            ratioRow(fmt::format("Segs, {}", name), "segs", bsp::build(level).segCount, "zdbsp",
                     static_cast<double>(rival.segs), 1.05);
        return rival.ms;
    };
    compare("E4M1", maps.median, true);
    const double largestMs = compare("MAP12", maps.largest, true);
    compare("MAP12 rotated", maps.rotated, true);
    compare("round room", maps.roundRoom, false);
    compare("round pillar", maps.roundPillar, false);

    const double oneThreadMs = measure::fullBuildMs(maps.largest, 1);
    ratioRow("Full build, tenfold", "ms", measure::fullBuildMs(maps.tenfold, 1), "MAP12", oneThreadMs, 13);
    ratioRow("Full build, MAP12, two threads", "ms", measure::fullBuildMs(maps.largest, 2), "one thread", oneThreadMs,
             1 / 1.5);
    factRow("Two threads build the same tree",
            test::sameTrees(bsp::build(maps.largest, 1), bsp::build(maps.largest, 2)));
    const std::string wad = folder.save("map.wad", {{{maps.largest, "MAP12"}}});
    ratioRow("Whole `export`, MAP12, limit-removing", "ms",
             programMs(SECTORWRIGHT_CLI, {"export", wad, "--port", "limit-removing", "-o", folder / "ours.wad"}),
             "zdbsp", programMs("zdbsp", {"-t", "-o", folder / "theirs.wad", wad}), 1);
    return largestMs;
}

/// From the level to the bytes of ZNODES, on one thread. The least of several runs, in processor time.
double glNodesMs(const SectorLevel& level) {
    std::clock_t least = std::numeric_limits<std::clock_t>::max();
    for (int run = 0; run < 9; ++run) {
        const std::clock_t before = std::clock();
        formats::glNodeLump(level, bsp::build(level, 1));
        least = std::min(least, std::clock() - before);
    }
    return static_cast<double>(least) * 1e3 / CLOCKS_PER_SEC;
}

void glNodeRows(const StressMaps& maps, const test::ScratchFolder& folder) {
    const auto compare = [&](std::string_view name, const std::vector<Level>& levels) {
        std::vector<formats::OutputLevel> inUdmf;
        double ms = 0;
        for (const Level& level : levels) {
            inUdmf.push_back({test::asUdmf(level)});
            ms += glNodesMs(level.asSectors());
        }
        ratioRow(fmt::format("GL nodes, {}", name), "ms", ms, "zdbsp",
                 zdbspNodesMs(folder, folder.save("udmf.wad", inUdmf), {"-X"}), 0.15);
    };
    compare("E4M1", {{maps.median}});
    compare("MAP12", {{maps.largest}});
    compare("all 68 maps", test::freedoomMaps());
}

/// Small frames, in which the walk of the tree counts for most, from places all over the level.
double framesAllOverMs(const bsp::LiveScene& scene) {
    constexpr std::uint32_t kPlaces = 5;
    const SectorLevel& level = scene.level();
    raster::Frame frame(640, 400);
    double sum = 0;
    for (std::uint32_t place = 0; place < kPlaces; ++place) {
        const Point at = level.things()[{place * level.things().idLimit() / kPlaces}].at;
        const Sector* sector = level.sectors().find(level.sectorAt(at));
        const auto eye = static_cast<float>((sector ? sector->floor : 0) + doom::kEyeHeight);
        sum += measure::turnMs(scene, {.position = toVec2(at), .z = eye, .fieldOfView = 106}, frame, 1);
    }
    return sum / kPlaces;
}

void incrementalRows(const StressMaps& maps, double zdbspMs) {
    const bsp::LiveScene scene(maps.largest);
    const measure::Drags drags = measure::randomDrags(scene, 2000);
    const measure::Drags tenfold = measure::randomDrags(bsp::LiveScene(maps.tenfold), 2000);
    for (const auto& [name, share, most] : {std::tuple("median", 0.5, 0.01), std::tuple("p99", 0.99, 0.05)}) {
        const double ms = percentile(drags.rebuildMs, share);
        ratioRow(fmt::format("Rebuild after a drag, MAP12, {}", name), "ms", ms, "zdbsp", zdbspMs, most);
        ratioRow(fmt::format("Rebuild after a drag, tenfold, {}", name), "ms", percentile(tenfold.rebuildMs, share),
                 "MAP12", ms, 2);
    }

    Records records = maps.largest.records();
    Sector& sector = records.sectors.modify({0});
    sector = {.floor = -8, .ceiling = 200, .floorMaterial = Material::builtIn("moss"), .light = 99};
    records.sides.modify({0}).middle = Material::builtIn("brick");
    factRow("Height, light and material rebuild nothing",
            scene.with(maps.largest.with(records)).tree() == scene.tree());

    const bsp::LiveScene worn = measure::randomDrags(scene, 10'000).scene;
    ratioRow("Frame after 10,000 drags, MAP12", "ms", framesAllOverMs(worn), "fresh tree",
             framesAllOverMs(bsp::LiveScene(worn.level())), 1.1);

    const auto dragMs = [](const SectorLevel& level) {
        const measure::Drags timed = measure::randomDrags(bsp::LiveScene(level), 500);
        return percentile(timed.editMs, 0.5) + percentile(timed.rebuildMs, 0.5);
    };
    ratioRow("Drag and rebuild in a room 60,000 wide", "ms", dragMs(maps.hugeRoom), "1,200 wide",
             dragMs(maps.smallRoom), 1.5);
}

void frameRows(const StressMaps& maps, const test::ScratchFolder& folder) {
    const double rivalMs = dsdaFrameMs(folder);
    const auto sceneWith = [&](const formats::ResourceChoice& choice) {
        return bsp::LiveScene(maps.largest, test::must(formats::resourcesFor(&test::freedoomFile(2), "doom2", choice)));
    };
    const bsp::LiveScene paletted = sceneWith({});
    raster::Frame frame(1920, 1080);
    const auto row = [&](std::string_view what, const bsp::LiveScene& scene, int threads,
                         std::optional<std::string_view> map, double most) {
        ratioRow(what, "ms", measure::turnMs(scene, measure::startCamera(scene), frame, threads, map), "dsda-doom",
                 rivalMs, most);
    };
    row("Textured 1080p frame", paletted, 1, "MAP12", 0.6);
    row("Textured 1080p frame, two threads", paletted, 2, "MAP12", 0.35);
    row("True-colour 1080p frame", sceneWith({.resources = {pngProject()}}), 1, "MAP12", 0.5);
    row("Flat 1080p frame", paletted, 1, {}, 0.25);
    row("Flat 1080p frame, two threads", paletted, 2, {}, 0.25);
}

double undoStepsMiB(const SectorLevel& level, int steps) {
    const auto heapMiB = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20); };
    editor::History history({level});
    std::mt19937 random(steps);
    const double before = heapMiB();
    for (int step = 0; step < steps; ++step)
        if (const std::optional<SectorLevel> moved = measure::randomDrag(history.current().level.asSectors(), random))
            history.push({"Move", {*moved}}, false);
    return heapMiB() - before;
}

void editorRows(const StressMaps& maps, const test::ScratchFolder& folder) {
    const EditorAtRest editor = editorAtRest(folder, folder.save("tenfold.wad", {{{maps.tenfold}}}));
    for (const GestureTimes& times : gestureTimes(maps))
        if (times.limitMs > 0)
            ratioRow(times.name + ", p99", "ms", percentile(times.total, 0.99), "limit", times.limitMs, 1);
    ratioRow("1,000 undo steps, MAP12", "MiB", undoStepsMiB(maps.largest, 1000), "limit", 50, 1);
    ratioRow("The editor's peak memory, tenfold", "MiB", editor.peakMiB, "limit", 500, 1);
    ratioRow("The editor's peak memory, 5,000 PNGs", "MiB", editorAtRest(folder, pngProject()).peakMiB, "limit", 400,
             1);
    ratioRow("The idle editor's processor time", "ms", editor.idleMs, "in", 2000, 0.001);
}

} // namespace

void ratios() {
    const StressMaps maps;
    const test::ScratchFolder folder;
    fmt::print("`./dev bench ratios` on {} cores of {}, under {}, with compiler version {}:\n\n",
               std::thread::hardware_concurrency(), processorName(), QSysInfo::prettyProductName().toStdString(),
               __VERSION__);
    fmt::print("| Measure | Ours | Against | Ratio | At most | Met |\n|---|--:|--:|--:|--:|---|\n");
    incrementalRows(maps, fullBuildRows(maps, folder));
    glNodeRows(maps, folder);
    frameRows(maps, folder);
    editorRows(maps, folder);
}

} // namespace sw::bench
