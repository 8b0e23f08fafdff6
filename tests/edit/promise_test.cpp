// The promise: an edit adds no defect, and changes nothing outside its footprint.
#include "editing.h"

#include "edit/slide.h"
#include "support/footprint.h"
#include "support/freedoom.h"
#include "support/monkey.h"

using namespace sw;
using namespace sw::test;

namespace {

/// Counts edits, and the reasons for which they were refused.
class Tally {
public:
    void count(const Edit& edit) {
        ++tried_;
        if (edit.result)
            return;
        // The monkey also asks for what makes no sense.
        const std::string& reason = edit.result.error().message;
        if (reason.ends_with("already") || reason.ends_with("must touch a room"))
            return;
        ++refused_;
        ++reasons_[fmt::format("{}: {}", edit.name, reason.substr(0, reason.find('(')))];
    }

    void expectRefusalsBelow(double share) const {
        std::string list;
        for (const auto& [reason, times] : reasons_)
            list += fmt::format("{} x {}\n", times, reason);
        INFO(list);
        CHECK(refused_ < share * tried_);
    }

private:
    int tried_ = 0;
    int refused_ = 0;
    std::map<std::string, int> reasons_;
};

/// From 16 to 512 units wide, somewhere along a line.
Box areaOnALine(const SectorLevel& level, std::span<const LineId> lines, Monkey& monkey) {
    const Segment segment = level.segment(lines[monkey.upTo(lines.size() - 1)]);
    const Point centre = nearestOn(segment, monkey.pointIn(segment.box())).rounded();
    return Box::around(centre, (8 << monkey.upTo(monkey.upTo(5))) * kUnit);
}

std::vector<LineId> allLines(const SectorLevel& level) {
    return level.linesIn(level.bounds());
}

/// Those that cross others, or end where sides disagree on their sector.
std::vector<LineId> unsoundLines(const SectorLevel& level) {
    std::vector<LineId> lines = allLines(level);
    std::erase_if(lines, [&](LineId line) {
        const Segment segment = level.segment(line);
        const auto isHit = [&](LineId other) { return other != line && collides(segment, level.segment(other)); };
        return std::ranges::none_of(level.linesIn(segment.box()), isHit) &&
               edit::mixedWedges(level, fanAt(level.index(), segment.from)) == 0;
    });
    return lines;
}

/// Each edit is made on the map as it was released, beside one of the chosen lines.
Tally expectLocalEditsOfFreedoom(int editsPerMap, std::vector<LineId> (*choose)(const SectorLevel&)) {
    Tally tally;
    for (const Level& map : freedoomMaps()) {
        const SectorLevel level = map.asSectors();
        const std::vector<LineId> lines = choose(level);
        for (int seed = 0; seed < editsPerMap && !lines.empty(); ++seed) {
            Monkey monkey(seed * level.lines().size());
            const Edit edit = monkey.anyEdit(level, areaOnALine(level, lines, monkey));
            CAPTURE(map.name, seed, edit.name, describe(edit.footprint.box.low), describe(edit.footprint.box.high));
            tally.count(edit);
            if (edit.result)
                CHECK(changesOutside(level, *edit.result, edit.footprint) == kNoChanges);
        }
    }
    return tally;
}

} // namespace

TEST_CASE("random edits on a small lattice leave it sound, stay in their footprint, and are almost never refused") {
    Tally tally;
    for (unsigned seed = 0; seed < 400; ++seed) {
        Monkey monkey(seed);
        const Box area = Box::around({}, std::array{2, 4, 8, 50}[seed % 4] * kUnit);
        SectorLevel level;
        for (int step = 0; step < 16; ++step) {
            const std::vector<std::string> shape = shapeOf(level);
            const Edit edit = monkey.anyEdit(level, area);
            CAPTURE(seed, step, edit.name, describe(edit.footprint.box.low), describe(edit.footprint.box.high));
            REQUIRE(shapeOf(level) == shape); // What undo goes back to.
            tally.count(edit);
            if (!edit.result)
                continue;
            REQUIRE(defects(*edit.result) == kNoDefects);
            CHECK(changesOutside(level, *edit.result, edit.footprint) == kNoChanges);
            level = monkey.varied(*edit.result);
        }
    }
    tally.expectRefusalsBelow(0.001);
}

TEST_CASE("random edits add no defect to Freedoom's maps, and are almost never refused") {
    Tally tally;
    for (const Level& map : freedoomMaps()) {
        SectorLevel level = map.asSectors();
        Monkey monkey(level.lines().size());
        const std::vector<std::string> known = defects(level);
        for (int step = 0; step < 16; ++step) {
            const Edit edit = monkey.anyEdit(level, areaOnALine(level, allLines(level), monkey));
            CAPTURE(map.name, step, edit.name);
            tally.count(edit);
            if (!edit.result)
                continue;
            CHECK(changesOutside(level, *edit.result, edit.footprint) == kNoChanges);
            level = *edit.result;
        }
        const std::vector<std::string> now = defects(level);
        std::vector<std::string> added;
        std::ranges::set_difference(now, known, std::back_inserter(added));
        // Walls without height need no texture, and some maps have such walls to be split.
        std::erase_if(added, [](const std::string& defect) { return defect.starts_with("bare wall"); });
        INFO(map.name);
        CHECK(added == kNoDefects);
    }
    tally.expectRefusalsBelow(0.005);
}

TEST_CASE("random edits of Freedoom's maps change no record outside their footprint") {
    expectLocalEditsOfFreedoom(40, allLines).expectRefusalsBelow(0.002);
}

TEST_CASE("random edits where Freedoom's maps are unsound change no record outside their footprint") {
    expectLocalEditsOfFreedoom(40, unsoundLines).expectRefusalsBelow(0.6);
}

TEST_CASE("a hundred times as many random edits of Freedoom's maps change no record outside their footprint",
          "[.sweep]") {
    expectLocalEditsOfFreedoom(4000, allLines).expectRefusalsBelow(0.002);
    expectLocalEditsOfFreedoom(2000, unsoundLines).expectRefusalsBelow(0.6);
}
