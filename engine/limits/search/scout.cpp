#include "limits/search/scout.h"

#include "limits/search/risk.h"

#include <map>

namespace sw::limits {
namespace {

constexpr int kFinestSpacing = 64;
constexpr std::size_t kSegsForView = 5;
/// Few lines can still overflow a table, and take little time to count.
constexpr std::size_t kLeastViews = 200;
constexpr std::size_t kMostViews = 4000;
/// Four views see all round.
constexpr int kDirections = 4;

/// A glance at a level takes so many views.
constexpr std::size_t kViewsAtAGlance = 200;
/// Of those, the share that overflows in a level that was not made for these limits.
constexpr double kForeignShare = 0.02;
/// In the judge's unit, for each view: over three times what Freedoom's largest map takes.
constexpr std::uint64_t kMostWorkForView = 450;

constexpr double kSuspectLoad = 0.45;
/// In map units: how far it looks from the most loaded views, time after time.
constexpr std::array kReaches{192, 128, 64};
constexpr int kFollowingReach = 96;
/// Below this, no view is worth a closer look than the first.
constexpr double kLoadWorthClimbing = 0.65;
constexpr std::size_t kMostClimbers = 128;
constexpr int kTriesOfClimber = 3;
/// A climber turns by up to this for each map unit of its reach: a sixteenth of a turn for 64.
constexpr int kTurnForUnit = world::kQuarterTurn / 4 / 64;

/// A view that is loaded past this is less likely to be saved, the more it is.
constexpr double kWorthiestLoad = 1.05;
/// So that one bad spot does not take all the search, a view is worth this much less for each worthier one that
/// looks much the same way from the same square.
constexpr double kCrowding = 0.04;
constexpr int kSquareBits = 7;
/// Doors are shut for most of a game.
constexpr double kLessForOpenDoors = 0.04;

double worthOf(double load, Doors doors) {
    const double worth = load <= kWorthiestLoad ? load : kWorthiestLoad - (load - kWorthiestLoad) / 3;
    return doors == Doors::Open ? worth - kLessForOpenDoors : worth;
}

} // namespace

Scout::Scout(const SectorLevel& level, std::size_t segs, const Counts& limits, Judge& judge, unsigned seed)
    : limits_(limits), judge_(judge), ground_(level, Doors::AsAtStart), openGround_(level, Doors::Open),
      hasDoors_(!openCeilings(level).empty()), chance_(seed) {
    const double places = static_cast<double>(std::clamp(segs / kSegsForView, kLeastViews, kMostViews)) / kDirections;
    const Box bounds = level.bounds();
    const double area = toUnits(bounds.high.x - bounds.low.x) * toUnits(bounds.high.y - bounds.low.y);
    // A first grid, which is finer than is wanted of the bounds, tells how much of them is floor.
    const int trial = std::max(kFinestSpacing, static_cast<int>(std::sqrt(area / places) / 2));
    const double excess = static_cast<double>(ground_.places(trial).size()) / places;
    spacing_ =
        std::max(kFinestSpacing, static_cast<int>(trial * std::sqrt(excess)) / 2 * 2) + 2 * static_cast<int>(seed);
}

std::vector<Sample> Scout::spread(Doors doors) {
    std::vector<Sample> samples;
    const std::vector<Point> places = groundOf(doors).places(spacing_);
    // There are too many only where the first grid happened to miss the floor, as it can in a maze.
    const std::size_t stride = places.size() * kDirections / (2 * kMostViews) + 1;
    for (std::size_t index = 0; index < places.size(); index += stride) {
        const Angle first = chance_() % world::kQuarterTurn;
        for (Angle direction = 0; direction < kDirections; ++direction)
            samples.push_back({{toVector(places[index]), first + direction * world::kQuarterTurn}, doors});
    }
    spacing_ += 2;
    return samples;
}

void Scout::note(std::span<const Sample> samples, std::span<const Counts> counts) {
    for (std::size_t index = 0; index < samples.size(); ++index)
        if (const double load = loadOf(counts[index], limits_); load >= kSuspectLoad)
            suspects_.push_back({samples[index], load});
    suspects_ = mostWorth(kMostSuspects);
}

Scout::Glance Scout::glance(const Judge::Stages& stages) {
    const std::vector<Sample> all = spread(Doors::AsAtStart);
    std::vector<Sample> samples;
    // An odd stride takes every direction.
    for (std::size_t index = 0; index < all.size(); index += (all.size() / kViewsAtAGlance) | 1)
        samples.push_back(all[index]);
    const std::uint64_t before = judge_.work();
    const Verdict verdict = judge_.verdict(stages, samples);
    const auto overflows =
        std::ranges::count_if(verdict.counts, [&](const Counts& counts) { return stopsTheGame(counts, limits_); });
    return {.overflowsOften = static_cast<double>(overflows) > kForeignShare * static_cast<double>(samples.size()),
            .isCostly = judge_.work() - before > kMostWorkForView * samples.size()};
}

void Scout::survey(const Judge::Stages& stages) {
    look(stages, spread(Doors::AsAtStart));
    if (hasDoors_)
        look(stages, spread(Doors::Open));
    for (const int reach : kReaches) {
        climb(stages, reach);
        if (peakLoad() < kLoadWorthClimbing)
            break;
    }
}

void Scout::follow(const Judge::Stages& stages) {
    const std::vector<Sample> known = suspects();
    suspects_.clear();
    look(stages, known);
    climb(stages, kFollowingReach);
}

void Scout::look(const Judge::Stages& stages, std::span<const Sample> samples) {
    note(samples, judge_.verdict(stages, samples).counts);
}

void Scout::climb(const Judge::Stages& stages, int reach) {
    std::vector<Sample> samples;
    for (const Sample& climber : suspects(kMostClimbers))
        for (int count = 0; count < kTriesOfClimber; ++count)
            if (const std::optional<Sample> next = near(climber, reach))
                samples.push_back(*next);
    look(stages, samples);
}

double Scout::peakLoad() const {
    return suspects_.empty() ? 0 : std::ranges::max(suspects_, {}, &Suspect::load).load;
}

std::vector<Sample> Scout::suspects(std::size_t most) const {
    std::vector<Sample> samples;
    for (const Suspect& suspect : mostWorth(most))
        samples.push_back(suspect.sample);
    std::ranges::stable_sort(samples, {},
                             [](const Sample& sample) { return std::pair(sample.view.at.x, sample.view.at.y); });
    return samples;
}

std::vector<Scout::Suspect> Scout::mostWorth(std::size_t most) const {
    std::vector<std::pair<double, std::size_t>> ranked; // Worth, and the place in `suspects_`.
    ranked.reserve(suspects_.size());
    for (const Suspect& suspect : suspects_)
        ranked.emplace_back(worthOf(suspect.load, suspect.sample.doors), ranked.size());
    std::ranges::sort(ranked, std::greater());
    std::map<std::tuple<int, int, Angle>, int> crowds;
    for (auto& [worth, index] : ranked) {
        const View& view = suspects_[index].sample.view;
        int& crowd = crowds[{world::wholeUnits(view.at.x) >> kSquareBits, world::wholeUnits(view.at.y) >> kSquareBits,
                             view.angle / world::kQuarterTurn}];
        worth -= kCrowding * crowd;
        ++crowd;
    }
    std::ranges::sort(ranked, std::greater());
    ranked.resize(std::min(ranked.size(), most));

    std::vector<Suspect> chosen;
    chosen.reserve(ranked.size());
    for (const auto& [worth, index] : ranked)
        chosen.push_back(suspects_[index]);
    return chosen;
}

std::optional<Sample> Scout::near(Sample sample, int reach) {
    const auto upTo = [&](int most) {
        return static_cast<int>(chance_() % (2 * static_cast<unsigned>(most) + 1)) - most;
    };
    const int east = upTo(reach);
    const int north = upTo(reach);
    const Point place = toPoint(sample.view.at) + Point::units(east, north);
    sample.view = {toVector(place), sample.view.angle + static_cast<Angle>(upTo(reach * kTurnForUnit))};
    if (hasDoors_ && chance_() % 4 == 0)
        sample.doors = sample.doors == Doors::Open ? Doors::AsAtStart : Doors::Open;
    if (!place.onMap() || !groundOf(sample.doors).canStandAt(place))
        return std::nullopt;
    return sample;
}

} // namespace sw::limits
