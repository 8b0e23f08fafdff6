// The engine's tables of lines: those that scroll, those with a tag, and the specials that a thing touches.
#include "check/engine_faults/faults.h"
#include "level/actions.h"

#include <set>

namespace sw::check {
namespace {

void reportLinesPastLimit(const Engine& engine, Weakness weakness, std::string_view kind, std::string_view what,
                          const std::vector<LineId>& lines, Problems& problems) {
    const Harm harm = engine.harmOf(weakness, lines.size());
    if (harm == Harm::None)
        return;
    const int most = engine.limitOf(weakness);
    const std::vector<LineId> surplus(lines.begin() + most, lines.end());
    problems.push_back(problemAbout(
        engine.level, surplus, engine.severityOf(harm), kind,
        fmt::format("{} lines {}, and the limit is {}{}", lines.size(), what, most, engine.outcomeOf(harm))));
    // Scrolling is only looks, but something may act on a tag.
    if (weakness == Weakness::Scrollers)
        problems.back().fix = specialRemoval(surplus);
}

/// The two-sided lines with a special that pass through the box of a player at this place.
std::vector<LineId> specialsUnderPlayer(const SectorLevel& level, Point at) {
    const Box box = Box::around(at, doom::kPlayerRadius * kUnit - 1);
    std::vector<LineId> touched;
    for (const LineId id : level.linesIn(box)) {
        const Linedef& line = level.lines()[id];
        if (!mayTouch(level.segment(id), box))
            continue;
        if (!line.back || (line.flags & doom::kBlocking) != 0)
            return {};
        if (line.special != 0)
            touched.push_back(id);
    }
    return touched;
}

} // namespace

void checkLineTables(const Engine& engine, Problems& problems) {
    const SectorLevel& level = engine.level;
    std::vector<LineId> scrolling;
    std::vector<LineId> tagged;
    std::vector<LineId> untaggedScrollers;
    for (const auto& [id, line] : level.lines()) {
        if (line.special == 0)
            continue;
        const rules::Action action = actionOf(level, line);
        if (action.effect == rules::Effect::LineId && action.lineId != 0)
            tagged.push_back(id);
        if (action.effect != rules::Effect::ScrollWall)
            continue;
        scrolling.push_back(id);
        if (action.aim == rules::Aim::Lines && action.manner.along == rules::Along::Offsets && action.tag == 0)
            untaggedScrollers.push_back(id);
    }
    reportLinesPastLimit(engine, Weakness::Scrollers, "too-many-scrollers", "scroll", scrolling, problems);
    reportLinesPastLimit(engine, Weakness::TaggedLines, "too-many-tags", "have a tag", tagged, problems);
    if (const Harm harm = engine.harmOf(Weakness::UntaggedScroller, untaggedScrollers.size()); harm != Harm::None) {
        problems.push_back(problemAbout(level, untaggedScrollers, engine.severityOf(harm), "untagged-scroller",
                                        "a line that scrolls tagged walls has no tag" + engine.outcomeOf(harm)));
        problems.back().fix = specialRemoval(untaggedScrollers);
    }
}

void checkTouchedSpecials(const Engine& engine, Problems& problems) {
    if (!engine.weaknesses.has(Weakness::TouchedSpecials))
        return;
    const SectorLevel& level = engine.level;
    std::set<LineId> reported;
    for (const auto& [id, line] : level.lines()) {
        if (line.special == 0 || !line.back)
            continue;
        const Segment segment = level.segment(id);
        for (const Point at : {segment.box().centre(), segment.from, segment.to}) {
            if (reported.contains(id))
                break;
            const std::vector<LineId> touched = specialsUnderPlayer(level, at);
            const Harm harm = engine.harmOf(Weakness::TouchedSpecials, touched.size());
            if (harm == Harm::None)
                continue;
            reported.insert(touched.begin(), touched.end());
            problems.push_back(problemAbout(
                level, touched, Severity::Warning, "too-many-touched",
                fmt::format("a player at {} touches {} lines with specials, and the limit is {}{}", sw::describe(at),
                            touched.size(), engine.limitOf(Weakness::TouchedSpecials), engine.outcomeOf(harm))));
        }
    }
}

} // namespace sw::check
