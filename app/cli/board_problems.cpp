#include "board_problems.h"

namespace sw::cli {
namespace {

using check::Severity;

check::Problem problemOf(const formats::BoardLack& lack, const Level& level) {
    check::Problem problem{Severity::Error, "board-lacks",
                           fmt::format("the level cannot be finished on the board: {}", lack.what)};
    if (const SectorLevel* sectors = level.sectorLevel(); sectors && !lack.lines.empty()) {
        const Segment first = sectors->segment(lack.lines.front());
        problem.area = Box::spanning(first.from, first.to);
        problem.message +=
            fmt::format("; see linedef {} at {}", sectors->lines().numberOf(lack.lines.front()), describe(first.from));
    }
    return problem;
}

} // namespace

BoardFindings checkForBoard(const formats::OutputLevel& output, const check::PlayReport* play) {
    const formats::BoardLevel level = formats::prepareForBoard(output, 0);
    check::Problems problems;
    formats::Warnings warnings;
    if (const Result<formats::FlashImage> image = formats::boardImage({&level, 1}, {}, warnings); !image)
        problems.push_back(
            {Severity::Error, "board-misfit", level.misfit.empty() ? image.error().message : level.misfit});
    for (const formats::BoardLack& lack : level.lacks)
        if (lack.barsExit)
            problems.push_back(problemOf(lack, output.level));
    std::optional<formats::BoardVerdict> verdict;
    if (play)
        verdict = formats::verdictOnBoard(output, level, play->solution ? &*play->solution : nullptr);
    if (verdict && verdict->needsMonster)
        problems.push_back({Severity::Error, "board-lacks", "the level " + verdict->text});
    for (const std::string& loss : level.losses)
        problems.push_back({Severity::Warning, "board-loss", "on the board, " + loss});
    return {problems, verdict};
}

} // namespace sw::cli
