#include "raster/statistics.h"

#include "level/sort_unique.h"

namespace sw::raster {
namespace {

using Step = Tally::Step;

/// Both are whole walks from one eye, so they differ only where one passes a node that the other enters.
std::vector<Step> joinWalks(const std::vector<Step>& left, const std::vector<Step>& right) {
    std::vector<Step> both;
    both.reserve(left.size() + right.size());
    for (auto one = left.begin(), other = right.begin(); one != left.end();) {
        if (one->kind == other->kind) {
            both.push_back({one->kind, one->needed || other->needed, one->subsector});
            ++one;
            ++other;
            continue;
        }
        auto& enters = one->kind == Step::Entered ? one : other;
        ++(one->kind == Step::Entered ? other : one);
        for (int waiting = 1; waiting > 0; ++enters) {
            both.push_back(*enters);
            waiting += enters->kind == Step::Entered ? 1 : -1;
        }
    }
    return both;
}

} // namespace

Statistics joined(std::vector<Tally> strips) {
    Statistics all = std::move(strips.front().statistics);
    std::vector<Step> walk = std::move(strips.front().walk);
    for (const Tally& strip : std::span(strips).subspan(1)) {
        const Statistics& part = strip.statistics;
        walk = joinWalks(walk, strip.walk);
        all.wallColumns += part.wallColumns;
        if (part.wallColumns > 0)
            all.lastColumn = part.lastColumn;
        all.messages.insert(all.messages.end(), part.messages.begin(), part.messages.end());
        all.masked.insert(all.masked.end(), part.masked.begin(), part.masked.end());
    }
    sortUnique(all.messages);

    while (!walk.empty() && !walk.back().needed)
        walk.pop_back();
    for (const Step& step : walk)
        if (step.kind == Step::Subsector)
            all.subsectors.push_back(step.subsector);
    return all;
}

} // namespace sw::raster
