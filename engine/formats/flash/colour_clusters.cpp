#include "formats/flash/colour_clusters.h"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>

namespace sw::formats {
namespace {

/// How much the eye minds a difference in each channel.
constexpr int kRedWeight = 3;
constexpr int kGreenWeight = 5;
constexpr int kBlueWeight = 2;
constexpr int kSettlingRounds = 3;

/// Sums, from which the mean and the spread of some colours follow.
struct ColourSums {
    void add(const WeightedColour& one) {
        weight += one.weight;
        const auto addTo = [&](Channel& channel, double value) {
            channel.sum += one.weight * value;
            channel.squares += one.weight * value * value;
        };
        addTo(red, one.colour.red);
        addTo(green, one.colour.green);
        addTo(blue, one.colour.blue);
    }
    Rgb mean() const {
        const auto of = [&](const Channel& channel) {
            return static_cast<std::uint8_t>(std::lround(channel.sum / weight));
        };
        return {of(red), of(green), of(blue)};
    }

    struct Channel {
        double spread(double total) const { return squares - sum * sum / total; }
        double sum = 0;
        double squares = 0;
    };
    Channel red;
    Channel green;
    Channel blue;
    double weight = 0;
};

struct ColourGroup {
    explicit ColourGroup(std::span<WeightedColour> colours) : members(colours) {
        for (const WeightedColour& one : members)
            sums.add(one);
        const std::array spreads{kRedWeight * sums.red.spread(sums.weight),
                                 kGreenWeight * sums.green.spread(sums.weight),
                                 kBlueWeight * sums.blue.spread(sums.weight)};
        const auto channel = static_cast<std::size_t>(std::ranges::max_element(spreads) - spreads.begin());
        widest = std::array{&Rgb::red, &Rgb::green, &Rgb::blue}.at(channel);
        middle = std::array{sums.red.sum, sums.green.sum, sums.blue.sum}.at(channel) / sums.weight;
        error = members.size() > 1 ? spreads[0] + spreads[1] + spreads[2] : 0;
    }

    std::span<WeightedColour> members;
    ColourSums sums;
    std::uint8_t Rgb::* widest = nullptr; ///< The channel in which they differ most.
    double middle = 0;                    ///< Of that channel.
    double error = 0;
};

/// Again and again, the group that its mean serves worst is cut in two.
std::vector<Rgb> meansOfGroups(std::span<WeightedColour> colours, std::size_t count) {
    std::vector<ColourGroup> groups{ColourGroup(colours)};
    while (groups.size() < count) {
        ColourGroup& worst = *std::ranges::max_element(groups, {}, &ColourGroup::error);
        if (worst.error <= 0)
            break;
        const std::span<WeightedColour> all = worst.members;
        const auto upper = std::ranges::stable_partition(
            all, [&](const WeightedColour& one) { return one.colour.*worst.widest <= worst.middle; });
        if (upper.empty() || upper.size() == all.size()) {
            worst.error = 0;
            continue;
        }
        worst = ColourGroup(all.first(all.size() - upper.size()));
        groups.emplace_back(all.last(upper.size()));
    }
    std::vector<Rgb> means;
    means.reserve(groups.size());
    for (const ColourGroup& group : groups)
        means.push_back(group.sums.mean());
    return means;
}

} // namespace

std::size_t nearestColour(std::span<const Rgb> among, Rgb wanted) {
    const Rgb* nearest = among.data();
    int least = INT_MAX;
    for (const Rgb *one = among.data(), *end = one + among.size(); one != end; ++one) {
        const int red = one->red - wanted.red;
        const int green = one->green - wanted.green;
        const int blue = one->blue - wanted.blue;
        const int distance = kRedWeight * red * red + kGreenWeight * green * green + kBlueWeight * blue * blue;
        if (distance < least) {
            least = distance;
            nearest = one;
        }
    }
    return static_cast<std::size_t>(nearest - among.data());
}

std::vector<Rgb> clusterColours(std::vector<WeightedColour> colours, std::size_t count, std::span<const Rgb> given) {
    if (colours.empty())
        return {};
    std::vector<Rgb> centres = meansOfGroups(colours, count);
    const std::size_t found = centres.size();
    centres.insert(centres.end(), given.begin(), given.end());
    // Lloyd's method: each moves to the mean of the colours that are nearest to it.
    for (int round = 0; round < kSettlingRounds; ++round) {
        std::vector<ColourSums> sums(centres.size());
        for (const WeightedColour& one : colours)
            sums[nearestColour(centres, one.colour)].add(one);
        for (std::size_t index = 0; index < found; ++index)
            if (sums[index].weight > 0)
                centres[index] = sums[index].mean();
    }
    centres.resize(found);
    return centres;
}

} // namespace sw::formats
