#include "limits/overflows.h"

#include "limits/places.h"

#include <set>

namespace sw::limits {
namespace {

class OverflowSearch {
public:
    OverflowSearch(const SectorLevel& level, const Stage& stage, const std::stop_token& stop)
        : level_(level), stage_(stage), stop_(stop), ground_(level, stage.doors) {}

    std::vector<Spot> run(std::span<const Spot> leads) {
        std::vector<Spot> first;
        for (const Spot& lead : leads)
            if (ground_.canStandAt(lead.place))
                first.push_back({lead.place, lead.fan});
        if (const Thing* start = level_.things().find(level_.playerStart()); start && ground_.canStandAt(start->at))
            first.push_back({start->at});
        count(std::move(first));

        const int spacing = spacingFor(level_, kFinest, kGridSpots);
        countGrid(spacing);
        for (int step = spacing / 2; step > kFinest; step /= 2)
            count(neighboursOf(hottest(kWarm, kWarmSpots), step));
        for (int round = 0; round < kClimbs; ++round)
            count(neighboursOf(hottest(kHot, kHotSpots), kFinest));
        for (const int step : {16, 8})
            count(closeViewsOf(hottest(kHot, kCloseSpots), step));
        return std::move(spots_);
    }

private:
    static constexpr int kFinest = 32; ///< In map units.
    static constexpr int kGridSpots = 2000;
    static constexpr int kClimbs = 4;
    // Parts of a limit, and how many of the spots that reach each are followed up at one time.
    static constexpr double kWarm = 0.55;
    static constexpr double kHot = 0.75;
    static constexpr std::size_t kWarmSpots = 64;
    static constexpr std::size_t kHotSpots = 24;
    static constexpr std::size_t kCloseSpots = 8;
    /// In subsectors entered. It takes about a second, and Freedoom's largest map needs half of it.
    static constexpr std::uint64_t kMostWork = 6'000'000;

    bool goesOn() const { return work_ < kMostWork && !stop_.stop_requested(); }
    double danger(const Spot& spot) const { return dangerOf(spot.most, stage_.limits); }

    void count(std::vector<Spot> spots) {
        if (!goesOn())
            return;
        countSpots(stage_, spots, stop_);
        for (const Spot& spot : spots) {
            work_ += spot.work;
            tried_.insert(spot.place);
            spots_.push_back(spot);
        }
    }

    /// In parts that each cover the whole level, in case the work runs out.
    void countGrid(int spacing) {
        constexpr std::size_t kParts = 7;
        const std::vector<Point> places = ground_.places(spacing);
        for (std::size_t part = 0; part < kParts; ++part) {
            std::vector<Spot> spots;
            for (std::size_t index = part; index < places.size(); index += kParts)
                spots.push_back({places[index]});
            count(std::move(spots));
        }
    }

    /// One that overflows needs no following up.
    std::vector<Spot> hottest(double least, std::size_t most) const {
        std::vector<Spot> found;
        for (const Spot& spot : spots_)
            if (danger(spot) >= least && danger(spot) <= 1)
                found.push_back(spot);
        std::ranges::stable_sort(found, std::greater(), [&](const Spot& spot) { return danger(spot); });
        found.resize(std::min(found.size(), most));
        return found;
    }

    /// Itself among them.
    std::vector<Point> placesAround(Point middle, int step) const {
        std::vector<Point> places;
        for (const int north : {-step, 0, step})
            for (const int east : {-step, 0, step})
                if (const Point place = middle + Point::units(east, north); place.onMap() && ground_.canStandAt(place))
                    places.push_back(place);
        return places;
    }

    std::vector<Spot> neighboursOf(const std::vector<Spot>& spots, int step) {
        std::vector<Spot> neighbours;
        for (const Spot& spot : spots)
            for (const Point place : placesAround(spot.place, step))
                if (tried_.insert(place).second)
                    neighbours.push_back({place});
        return neighbours;
    }

    /// Narrow fans about the worst direction, with as many degrees between two views as half of `step`.
    std::vector<Spot> closeViewsOf(const std::vector<Spot>& spots, int step) const {
        std::vector<Spot> close;
        for (const Spot& spot : spots) {
            const Resource fullest = std::ranges::max(kResources, {}, [&](Resource resource) {
                return stopsTheGame(resource) ? shareOf(spot.most, stage_.limits, resource) : 0;
            });
            const Fan fan{.first = spot.degrees[fullest] - 3 * step / 2, .step = step / 2, .count = 7};
            for (const Point place : placesAround(spot.place, step))
                close.push_back({place, fan});
        }
        return close;
    }

    const SectorLevel& level_;
    const Stage& stage_;
    const std::stop_token& stop_;
    Ground ground_;
    std::vector<Spot> spots_;
    std::set<Point> tried_;
    std::uint64_t work_ = 0;
};

} // namespace

double dangerOf(const Counts& counts, const Counts& limits) {
    double danger = 0;
    for (const Resource resource : kResources)
        if (stopsTheGame(resource))
            danger = std::max(danger, shareOf(counts, limits, resource));
    return danger;
}

std::vector<Spot> searchForOverflows(const SectorLevel& level, const Stage& stage, std::span<const Spot> leads,
                                     const std::stop_token& stop) {
    return OverflowSearch(level, stage, stop).run(leads);
}

} // namespace sw::limits
