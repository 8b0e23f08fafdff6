// Chooses the views on which a search judges its trees: an even spread, and those that are near a limit.
#pragma once

#include "limits/places.h"
#include "limits/search/judge.h"

#include <random>

namespace sw::limits {

class Scout {
public:
    static constexpr std::size_t kMostSuspects = 512;

    struct Glance {
        bool overflowsOften = false;
        bool isCostly = false; ///< Its views see so much that a survey would take too long.
    };

    /// It lasts no longer than the judge. `segs` is about how many the level has. Another seed gives other views.
    Scout(const SectorLevel& level, std::size_t segs, const Counts& limits, Judge& judge, unsigned seed);

    /// All round from the places of a grid, in proportion to the level's segs. Each call has another grid.
    std::vector<Sample> spread(Doors doors);

    /// From a few views, with doors as at the start.
    Glance glance(const Judge::Stages& stages);
    /// Remembers the most loaded views of a tree: those of a spread for each state of the doors, and then those that
    /// it finds around them.
    void survey(const Judge::Stages& stages);
    /// Counts what it remembers anew, and looks around the most loaded once more.
    void follow(const Judge::Stages& stages);
    /// Remembers those of `samples` that are loaded enough to have a risky view near them.
    void note(std::span<const Sample> samples, std::span<const Counts> counts);

    /// Of the most loaded view that it knows, as `loadOf` has it.
    double peakLoad() const;
    /// Up to so many of the views that it knows, where a better tree would matter most. Those of one place come
    /// together.
    std::vector<Sample> suspects(std::size_t most = kMostSuspects) const;

private:
    struct Suspect {
        Sample sample;
        double load = 0;
    };

    void look(const Judge::Stages& stages, std::span<const Sample> samples);
    void climb(const Judge::Stages& stages, int reach);
    std::vector<Suspect> mostWorth(std::size_t most) const;
    /// Empty where chance finds no place to stand.
    std::optional<Sample> near(Sample sample, int reach);
    const Ground& groundOf(Doors doors) const { return doors == Doors::Open ? openGround_ : ground_; }

    Counts limits_;
    Judge& judge_;
    Ground ground_;
    Ground openGround_;
    bool hasDoors_;
    int spacing_ = 0;
    std::minstd_rand chance_;
    std::vector<Suspect> suspects_;
};

} // namespace sw::limits
