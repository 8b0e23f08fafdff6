// A level as an export writes it, and what Chocolate Doom makes of a view in it.
#pragma once

#include "formats/output.h"
#include "formats/wad/node_source.h"
#include "formats/wad/wad.h"
#include "limits/counter.h"
#include "limits/spots.h"
#include "support/busy_hall.h"
#include "support/doom_engines.h"

namespace sw::test {

inline limits::BuiltMap withOwnNodes(const formats::LevelFile& file, std::size_t index) {
    const limits::NodeSource nodes = formats::nodeSourceOf(file.sourceOf(index));
    return must(nodes(must(file.load(index)).asSectors(), limits::NodeEffort::AtHand, {}));
}

inline limits::BuiltMap withDraftNodes(const SectorLevel& level) {
    return must(formats::nodeSourceOf({})(level, limits::NodeEffort::AtHand, {}));
}

class CountedMap {
public:
    explicit CountedMap(const SectorLevel& level)
        : file_(exported(level)), stage_(withOwnNodes(file_, 0).stage({})), counter_(stage_) {}

    limits::Counts count(Point place, int degrees) { return counter_.count(limits::Sighting{place, degrees}.view()); }

    /// What it says as it stops at a player who starts there, or nothing. `degrees` is a multiple of 45.
    std::string chocolateDoomsError(Point place, int degrees) const {
        formats::Bytes start;
        formats::put16(start, toWholeUnits(place.x), toWholeUnits(place.y), degrees, doom::kPlayerStart,
                       doom::kAllSkills);
        std::vector<formats::Lump> lumps(file_.wad()->lumps().begin(), file_.wad()->lumps().end());
        for (formats::Lump& lump : lumps)
            if (lump.is("THINGS"))
                lump.data = start;
        folder_.write("view.wad", must(formats::encodeWad(lumps)));
        folder_.write("still.lmp", demoHeader(Demo::Vanilla) + std::string(16, 0) + '\x80');
        folder_.write("full.cfg", "screenblocks 11\n");
        try {
            const Run run = runIn(folder_, "/usr/games/chocolate-doom",
                                  {"-iwad", freedoomPath(2), "-file", "view.wad", "-config", "full.cfg", "-nogui",
                                   "-noblit", "-nosound", "-timedemo", "still.lmp"});
            return run.err.find("gametics") == std::string::npos ? run.err : "";
        } catch (const std::runtime_error& crash) {
            return crash.what();
        }
    }

private:
    formats::LevelFile exported(const SectorLevel& level) const {
        const std::array levels{formats::OutputLevel{{forPort(level, "boom")}}};
        must(formats::writeLevels(levels, folder_ / "map.wad"));
        return must(formats::LevelFile::open(folder_ / "map.wad"));
    }

    ScratchFolder folder_;
    formats::LevelFile file_;
    limits::Stage stage_;
    limits::Counter counter_;
};

} // namespace sw::test
