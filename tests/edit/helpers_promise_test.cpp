// The helpers keep the promise too: they add no defect, and change nothing outside their footprint.
#include "edit/helpers/gradients.h"
#include "edit/helpers/grates.h"
#include "edit/helpers/joinery.h"
#include "edit/helpers/lifts.h"
#include "edit/helpers/locked_doors.h"
#include "edit/helpers/secrets.h"
#include "edit/helpers/switches.h"
#include "edit/helpers/teleports.h"
#include "edit/helpers/windows.h"
#include "helper_rig.h"
#include "level/sort_unique.h"
#include "support/monkey.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr int kHelperKinds = 13;

/// An edit, and the sectors whose own records it is to change.
struct HelperEdit {
    Edit edit;
    std::vector<SectorId> subjects;

    std::vector<std::string> strayChanges(const SectorLevel& before) const {
        Footprint footprint = edit.footprint;
        for (const SectorId sector : subjects)
            footprint.box.include(before.boundsOf(sector));
        std::vector<std::string> changes = changesOutside(before, *edit.result, footprint);
        for (const SectorId sector : subjects)
            std::erase(changes, fmt::format("sector {} changed", sector.value));
        return changes;
    }
};

/// The one old sector that has come to be secret, if there is one.
std::vector<SectorId> newSecretOf(const SectorLevel& before, const Result<SectorLevel>& after) {
    for (const SectorId id : after ? after->sectors().changedSince(before.sectors()) : std::vector<SectorId>())
        if (const Sector* sector = after->sectors().find(id);
            sector && before.profile().sectorTraits(sector->special).secret)
            return {id};
    return {};
}

/// Beside a line, which has a front.
HelperEdit anyHelper(const SectorLevel& level, LineId line, Monkey& monkey) {
    const Point on = edit::middleOf(level.segment(line)).rounded();
    const Box area = Box::around(on, 96 * kUnit);
    const Point from = monkey.pointIn(area);
    const Point to = from + monkey.pointIn(boxAt(2, 2, 96, 96));
    const Box box{from, to};
    const SectorId sector = level.sectorOf({line});
    const Coord trim = edit::kTrimReach * kUnit;
    std::vector<SectorId> crossed = edit::sectorsAlong(level, {from, to});
    sortUnique(crossed);
    switch (monkey.upTo(kHelperKinds - 1)) {
    case 0: return {{"lift", edit::lift(level, box), {box}}};
    case 1: return {{"make lift", edit::makeLift(level, sector)}, {sector}};
    case 2: return {{"locked door", edit::lockedDoor(level, box, "red"), {box.grown(trim)}}};
    case 3:
        return {{"lock door", edit::lockDoor(level, sector, "blue"), {level.boundsOf(sector).grown(trim)}}, {sector}};
    case 4: return {{"window", edit::window(level, box, {.sill = 8, .bars = monkey.upTo(1) == 0}), {box}}};
    case 5: return {{"grate", edit::grate(level, {from, to}), {box, true}}};
    case 6: return {{"make grate", edit::makeGrates(level, std::array{line}), {level.segment(line).box()}}};
    case 7: return {{"secret", edit::markSecret(level, std::array{sector}, true)}, {sector}};
    case 8: return {{"make door", edit::makeDoor(level, sector)}, {sector}};
    case 9: {
        const Result<SectorLevel> result = edit::secretDoor(level, from, to);
        return {{"secret door", result, {box}}, newSecretOf(level, result)};
    }
    case 10: {
        const SectorId target = crossed.empty() ? sector : crossed.back();
        const auto action = static_cast<edit::SwitchAction>(monkey.upTo(5));
        return {{"switch", edit::makeSwitch(level, line, on, target, action), {Box::around(on, 80 * kUnit)}}, {target}};
    }
    case 11: {
        const Point far = monkey.pointIn(area.grown(256 * kUnit));
        return {
            {"teleport", edit::teleportPair(level, from, far, false), {Box::spanning(from, far).grown(64 * kUnit)}}};
    }
    default: {
        const auto what = static_cast<edit::Graded>(monkey.upTo(3));
        return {{"gradient", edit::gradient(level, crossed, what, monkey.upTo(8))}, crossed};
    }
    }
}

} // namespace

TEST_CASE("random helpers add no defect to Freedoom's maps, and change no record outside their footprint") {
    std::map<std::string_view, int> accepted;
    for (const Level& map : freedoomMaps()) {
        SectorLevel level = map.asSectors();
        Monkey monkey(level.lines().size());
        const std::vector<std::string> known = defects(level);
        for (int step = 0; step < 20; ++step) {
            const std::vector<LineId> lines = level.linesIn(level.bounds());
            const HelperEdit helper = anyHelper(level, lines[monkey.upTo(lines.size() - 1)], monkey);
            const Edit& edit = helper.edit;
            CAPTURE(map.name, step, edit.name, describe(edit.footprint.box.low), describe(edit.footprint.box.high));
            if (!edit.result)
                continue;
            ++accepted[edit.name];
            CHECK(helper.strayChanges(level) == kNoChanges);
            level = *edit.result;
        }
        std::vector<std::string> added;
        std::ranges::set_difference(defects(level), known, std::back_inserter(added));
        // Walls without height need no texture, and some maps have such walls to be split.
        std::erase_if(added, [](const std::string& defect) { return defect.starts_with("bare wall"); });
        INFO(map.name);
        CHECK(added == kNoDefects);
    }
    CHECK(accepted.size() == kHelperKinds);
}
