// Files and edits far larger than any real map, each beside a peer or beside the same at a tenth of the size.
#include "bench.h"
#include "edit/draw.h"
#include "edit/paste.h"
#include "gestures.h"
#include "measure/measure.h"
#include "programs.h"
#include "ratio_rows.h"
#include "support/sketch.h"

namespace sw::bench {
namespace {

void fileRows(const SectorLevel& large) {
    const test::ScratchFolder folder;
    const SectorLevel huge = gridOfRooms(kRoomsOfHugeGrid);
    const auto saveMs = [&](const SectorLevel& level) {
        return measure::bestMs([&] { folder.save("grid.level", {{{level}}}); });
    };
    const double tenthMs = saveMs(large);
    const double hugeMs = saveMs(huge);
    const std::string path = folder / "grid.level";
    const std::string name = fmt::format("a `.level` of {} MB", std::filesystem::file_size(path) / 1'000'000);
    const double pythonMs =
        programMs("python3", {"-c", "import json, os, sys; json.load(open(sys.argv[1])); os._exit(0)", path}, 3);
    ratioRow("Read " + name, "ms", measure::bestMs([&] { test::must(test::firstLevelOf(path)); }),
             "Python's `json.load`", pythonMs);
    ratioRow("Open it in the window, to the plan and the first frame", "ms", openingMs(path), "Python's `json.load`",
             pythonMs);
    const EditorAtRest editor = editorAtRest(folder, path);
    figureRow("The editor's processor time, from its start until it is checked and solved", "ms", editor.busyMs);
    figureRow("The editor's peak memory by then", "MiB", editor.peakMiB);
    ratioRow("Save it", "ms", hugeMs, "a tenth", tenthMs);
}

/// A room with so many pillars, and the time that it took to carve them one by one.
std::pair<SectorLevel, double> carvedHall(int pillars) {
    constexpr int kPitch = 64;
    const int across = static_cast<int>(std::sqrt(pillars)) + 1;
    SectorLevel hall =
        test::Sketch().sector({test::rectangle(0, 0, (across + 1) * kPitch, (across + 1) * kPitch)}).level();
    const double ms = measure::onceMs([&] {
        for (int pillar = 0; pillar < pillars; ++pillar) {
            const int x = (pillar % across + 1) * kPitch;
            const int y = (pillar / across + 1) * kPitch;
            hall = test::must(edit::carve(hall, test::rectangle(x, y, x + 24, y + 24)));
        }
    });
    return {hall, ms};
}

void pasteRow(std::string_view what, const SectorLevel& level, Point by) {
    figureRow(fmt::format("Paste {} lines {}", level.lines().size(), what), "ms",
              measure::bestMs([&] { test::must(edit::paste(level, level, edit::Transform::shiftBy(by))); }));
}

} // namespace

void largeLevels() {
    const SectorLevel large = gridOfRooms(kRoomsOfLargeGrid);
    ratioHeading();
    fileRows(large);
    pasteRow("of rooms over themselves", large, {});
    pasteRow("of rooms 8 units beside themselves, so that each is cut", large, Point::units(8, 8));
    pasteRow("of pillars over themselves", carvedHall(5000).first, {});
    const double fewMs = carvedHall(3000).second;
    ratioRow("Carve 30,000 pillars in one room", "ms", carvedHall(30'000).second, "3,000", fewMs);
}

} // namespace sw::bench
