#include "check/checks.h"
#include "edit/settle.h"

namespace sw::check {
namespace {

/// Turns a line round that has only a back, drops one that has no side, and makes the flag tell the truth.
SectorLevel mended(const SectorLevel& level, LineId id) {
    Records records = level.records();
    Linedef& line = records.lines.modify(id);
    if (!line.front)
        line.flip();
    line.flags = line.back ? line.flags | doom::kTwoSided : (line.flags & ~doom::kTwoSided) | doom::kBlocking;
    if (!line.front) {
        records.lines.erase(id);
    } else if (Sidedef side = level.sides()[line.front]; !line.back && !side.middle) {
        side.middle = edit::wallMaterialOf(level, side.sector);
        edit::putSidedef(level, records, {id}, side);
    }
    return edit::settle(level, std::move(records));
}

/// Without the flag, engines draw such a line as a solid wall and let the player through. Waterfalls are made so.
bool isCurtain(const SectorLevel& level, const Linedef& line) {
    return level.sides()[line.front].middle && level.sides()[line.back].middle;
}

} // namespace

void checkLineSides(const SectorLevel& level, Problems& problems) {
    // The engines that read UDMF lend such a line the map's first sidedef.
    const Severity frontless = level.dialect().format == MapFormat::Udmf ? Severity::Warning : Severity::Error;
    for (const auto& [id, line] : level.lines()) {
        const auto report = [&](Severity severity, const char* kind, const char* what, const char* label) {
            problems.push_back({severity, kind, describe(level, id) + what, level.segment(id).box(), std::vector{id},
                                Fix{label, [id](const SectorLevel& now) { return mended(now, id); }}});
        };
        const bool flagged = (line.flags & doom::kTwoSided) != 0;
        if (!line.front)
            report(frontless, "no-front-side", " has no front side, which Doom needs",
                   line.back ? "Flip line" : "Remove line");
        else if (flagged && !line.back)
            report(Severity::Warning, "two-sided-flag", " is flagged two-sided but has no back side", "Clear flag");
        else if (!flagged && line.back && !isCurtain(level, line))
            report(Severity::Warning, "two-sided-flag", " has two sides but is not flagged two-sided", "Set flag");
    }
}

} // namespace sw::check
