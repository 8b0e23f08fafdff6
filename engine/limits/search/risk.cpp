#include "limits/search/risk.h"

#include "limits/overflows.h"

namespace sw::limits {
namespace {

/// No tree is likely to bring a view under its limit from past this share, so there the risk grows slowly.
constexpr double kHopelessLoad = 1.2;
constexpr double kHopelessSlope = 0.5;
/// The risk at a limit is 1, and this is added past it.
constexpr double kLeap = 1;
/// Against an overflow that stops the game.
constexpr double kWeightOfMissingWalls = 0.1;
/// The load of a view that takes all drawsegs, and few visplanes.
constexpr double kLoadOfMissingWalls = 0.92;
/// Against a view that a player is sure to have. Seldom are all doors open at once.
constexpr double kWeightOfOpenDoors = 0.5;

constexpr std::array kOfWalls{Resource::Visplanes, Resource::Drawsegs, Resource::Openings, Resource::SolidSegs};

double smoothRisk(double load) {
    const double into = (std::clamp(load, kRiskyLoad, kHopelessLoad) - kRiskyLoad) / (1 - kRiskyLoad);
    return into * into + std::max(0.0, load - kHopelessLoad) * kHopelessSlope;
}

double weightOf(Resource resource, Doors doors) {
    return (stopsTheGame(resource) ? 1 : kWeightOfMissingWalls) * (doors == Doors::Open ? kWeightOfOpenDoors : 1);
}

} // namespace

double loadOf(const Counts& counts, const Counts& limits) {
    const double drawsegs = shareOf(counts, limits, Resource::Drawsegs);
    const double worthOfDrawsegs = drawsegs > kHopelessLoad ? 0 : std::min(drawsegs, 1.0) * kLoadOfMissingWalls;
    return std::max(dangerOf(counts, limits), worthOfDrawsegs);
}

double riskOf(const Counts& counts, Doors doors, const Counts& limits) {
    double risk = 0;
    for (const Resource resource : kOfWalls) {
        const double load = shareOf(counts, limits, resource);
        risk += weightOf(resource, doors) * (smoothRisk(load) + (load > 1 ? kLeap : 0));
    }
    return risk;
}

double riskOf(const Verdict& verdict, std::span<const Sample> samples, const Counts& limits) {
    double risk = 0;
    for (std::size_t index = 0; index < samples.size(); ++index)
        risk += riskOf(verdict.counts[index], samples[index].doors, limits);
    return risk;
}

void priceByRisk(std::span<Sample> samples, const Verdict& verdict, const Counts& limits) {
    // Taken over a few more, so that a view just short of risk has a price too.
    constexpr double kLookAhead = 0.05;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        Sample& sample = samples[index];
        const auto priceOf = [&](Resource resource) {
            const double load = shareOf(verdict.counts[index], limits, resource);
            const double slope = (smoothRisk(load + kLookAhead) - smoothRisk(load)) / kLookAhead;
            return static_cast<int>(kPriceOfRisk * weightOf(resource, sample.doors) * slope / limits[resource]);
        };
        sample.visplanePrice = priceOf(Resource::Visplanes);
        sample.drawsegPrice = priceOf(Resource::Drawsegs);
    }
}

} // namespace sw::limits
