// The node builder and the renderer beside their peers, each as a ratio of two figures from this run.
#include "bench.h"
#include "bsp/builder.h"
#include "document/history.h"
#include "formats/assets/resource_stack.h"
#include "formats/wad/gl_node_lump.h"
#include "level/vectors.h"
#include "measure/measure.h"
#include "png_project.h"
#include "programs.h"
#include "ratio_rows.h"
#include "stress_maps.h"
#include "support/as_udmf.h"
#include "support/trees.h"

#include <QSysInfo>

#include <malloc.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QString>
#include <ctime>
#include <fstream>
#include <thread>

namespace sw::bench {
namespace {

using measure::percentile;

void require(bool holds, const char* otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise);
}

std::string processorName() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);)
        if (line.starts_with("model name"))
            return line.substr(line.find(':') + 2);
    return QSysInfo::currentCpuArchitecture().toStdString();
}

/// Each run is in a child process, in which every page of memory is new to the builder.
double firstBuildMs(const SectorLevel& level) {
    void* shared = mmap(nullptr, sizeof(double), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(shared != MAP_FAILED, "there is no memory to share with a child process");
    double& least = *new (shared) double(std::numeric_limits<double>::max());
    for (int run = 0; run < 9; ++run) {
        const pid_t child = fork();
        require(child >= 0, "no child process could be started");
        if (child == 0) {
            least = std::min(least, measure::onceMs([&] { bsp::build(level, 1); }));
            _exit(0);
        }
        waitpid(child, nullptr, 0);
    }
    const double result = least;
    munmap(shared, sizeof(double));
    return result;
}

/// Returns zdbsp's time for MAP12.
double fullBuildRows(const StressMaps& maps, const test::ScratchFolder& folder) {
    const auto compare = [&](std::string_view name, const SectorLevel& level, bool real) {
        const RivalBuild rival = zdbspBuild(folder, folder.save("map.wad", {{{level}}}));
        ratioRow(fmt::format("Full build, {}", name), "ms", measure::fullBuildMs(level, 1), "zdbsp", rival.ms);
        if (real)
            ratioRow(fmt::format("Segs, {}", name), "segs", bsp::build(level).segCount, "zdbsp",
                     static_cast<double>(rival.segs));
        return rival.ms;
    };
    compare("E4M1", maps.median, true);
    const double largestMs = compare("MAP12", maps.largest, true);
    compare("MAP12 rotated", maps.rotated, true);
    compare("round room", maps.roundRoom, false);
    compare("round pillar", maps.roundPillar, false);

    const double oneThreadMs = measure::fullBuildMs(maps.largest, 1);
    ratioRow("Full build, tenfold", "ms", measure::fullBuildMs(maps.tenfold, 1), "MAP12", oneThreadMs);
    ratioRow("The same as a program's first", "ms", firstBuildMs(maps.tenfold), "MAP12", firstBuildMs(maps.largest));
    ratioRow("Full build, MAP12, two threads", "ms", measure::fullBuildMs(maps.largest, 2), "one thread", oneThreadMs);
    require(test::sameTrees(bsp::build(maps.largest, 1), bsp::build(maps.largest, 2)),
            "two threads build another tree");
    const std::string wad = folder.save("map.wad", {{{maps.largest, "MAP12"}}});
    ratioRow("Whole `export`, MAP12, limit-removing", "ms",
             programMs(SECTORWRIGHT_CLI, {"export", wad, "--port", "limit-removing", "-o", folder / "ours.wad"}),
             "zdbsp", programMs("zdbsp", {"-r", "-t", "-o", folder / "theirs.wad", wad}));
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
                 zdbspNodesMs(folder, folder.save("udmf.wad", inUdmf), {"-X"}));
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
    for (const auto& [name, share] : {std::pair("median", 0.5), std::pair("p99", 0.99)}) {
        const double ms = percentile(drags.rebuildMs, share);
        ratioRow(fmt::format("Rebuild after a drag, MAP12, {}", name), "ms", ms, "zdbsp", zdbspMs);
        ratioRow(fmt::format("Rebuild after a drag, tenfold, {}", name), "ms", percentile(tenfold.rebuildMs, share),
                 "MAP12", ms);
    }

    Records records = maps.largest.records();
    Sector& sector = records.sectors.modify({0});
    sector = {.floor = -8, .ceiling = 200, .floorMaterial = Material::builtIn("moss"), .light = 99};
    records.sides.modify({0}).middle = Material::builtIn("brick");
    require(scene.with(maps.largest.with(records)).tree() == scene.tree(), "a change of look rebuilt the tree");

    const bsp::LiveScene worn = measure::randomDrags(scene, 10'000).scene;
    ratioRow("Frame after 10,000 drags, MAP12", "ms", framesAllOverMs(worn), "fresh tree",
             framesAllOverMs(bsp::LiveScene(worn.level())));

    const auto dragMs = [](const SectorLevel& level) {
        const measure::Drags timed = measure::randomDrags(bsp::LiveScene(level), 500);
        return percentile(timed.editMs, 0.5) + percentile(timed.rebuildMs, 0.5);
    };
    ratioRow("Drag and rebuild in a room 60,000 wide", "ms", dragMs(maps.hugeRoom), "1,200 wide",
             dragMs(maps.smallRoom));
}

void frameRows(const StressMaps& maps, const test::ScratchFolder& folder) {
    const double rivalMs = dsdaFrameMs(folder);
    const auto sceneWith = [&](const formats::ResourceChoice& choice) {
        return bsp::LiveScene(maps.largest, test::must(formats::resourcesFor(&test::freedoomFile(2), "doom2", choice)));
    };
    const bsp::LiveScene paletted = sceneWith({});
    raster::Frame frame(1920, 1080);
    const auto row = [&](std::string_view what, const bsp::LiveScene& scene, int threads,
                         std::optional<std::string_view> map) {
        ratioRow(what, "ms", measure::turnMs(scene, measure::startCamera(scene), frame, threads, map), "dsda-doom",
                 rivalMs);
    };
    row("Textured 1080p frame", paletted, 1, "MAP12");
    row("Textured 1080p frame, two threads", paletted, 2, "MAP12");
    row("True-colour 1080p frame", sceneWith({.resources = {pngProject()}}), 1, "MAP12");
    row("Flat 1080p frame", paletted, 1, {});
    row("Flat 1080p frame, two threads", paletted, 2, {});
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
    figureRow("1,000 undo steps, MAP12", "MiB", undoStepsMiB(maps.largest, 1000));
    figureRow("The editor's peak memory, tenfold", "MiB", editor.peakMiB);
    figureRow("The editor's peak memory, 5,000 PNGs", "MiB", editorAtRest(folder, pngProject()).peakMiB);
    figureRow("The idle editor's processor time in two seconds", "ms", editor.idleMs);
}

} // namespace

void ratios() {
    const StressMaps maps;
    const test::ScratchFolder folder;
    fmt::print("`./dev bench ratios` on {} cores of {}, under {}, with compiler version {}:\n\n",
               std::thread::hardware_concurrency(), processorName(), QSysInfo::prettyProductName().toStdString(),
               __VERSION__);
    ratioHeading();
    incrementalRows(maps, fullBuildRows(maps, folder));
    glNodeRows(maps, folder);
    frameRows(maps, folder);
    editorRows(maps, folder);
}

} // namespace sw::bench
