#include "formats/flash/picture_detail.h"

#include <cmath>
#include <map>

namespace sw::formats {
namespace {

/// An axis with so few texels is not halved again.
constexpr int kFewestTexels = 4;

/// From the finest, each with about half the texels of the one before. Walls are mostly seen at a slant, so they lose
/// columns before rows.
std::vector<Reduction> reductionsOf(const SourcePicture& source) {
    std::vector<Reduction> all{{source.size.shiftX, source.size.shiftY}};
    for (;;) {
        Reduction next = all.back();
        const pack::Picture shape = source.shape(next);
        const bool canNarrow = next.x < pack::kMaxReduction && shape.columns() > kFewestTexels;
        const bool canShorten = next.y < pack::kMaxReduction && shape.rows() > kFewestTexels;
        if (!canNarrow && !canShorten)
            return all;
        ++(canNarrow && (next.x <= next.y || !canShorten) ? next.x : next.y);
        all.push_back(next);
    }
}

/// In map units, as if texels were square.
double texelSide(int halvings) {
    return std::sqrt(static_cast<double>(1 << halvings));
}

/// One picture getting twice its texels.
struct Refinement {
    ChosenPicture* picture = nullptr;
    Reduction from;
    Reduction to;

    std::size_t cost() const { return picture->source->texelBytes(to) - picture->source->texelBytes(from); }
    /// How much less blurred the level looks, for each byte. The share is damped, since even a picture that is rare
    /// fills the screen when one stands before it.
    double worth() const {
        const double root = std::sqrt(picture->share);
        return root * std::sqrt(root) * texelSide(from.x + from.y) /
               static_cast<double>(picture->source->texelBytes(from));
    }
};

} // namespace

void chooseDetail(std::span<ChosenPicture> pictures, std::size_t room) {
    // Those of the same worth are made together or not at all, which keeps the frames of an animation alike.
    std::map<double, std::vector<Refinement>, std::greater<>> byWorth;
    for (ChosenPicture& picture : pictures) {
        const std::vector<Reduction> all = reductionsOf(*picture.source);
        picture.reduction = all.back();
        for (std::size_t step = all.size() - 1; step > 0; --step) {
            const Refinement refinement{&picture, all[step], all[step - 1]};
            byWorth[refinement.worth()].push_back(refinement);
        }
    }
    std::size_t used = totalBytes(pictures);
    for (auto& [worth, refinements] : byWorth) {
        std::erase_if(refinements, [](const Refinement& one) { return one.picture->reduction != one.from; });
        std::size_t cost = 0;
        for (const Refinement& one : refinements)
            cost += one.cost();
        if (used + cost > room)
            continue;
        used += cost;
        for (const Refinement& one : refinements)
            one.picture->reduction = one.to;
    }
}

std::size_t totalBytes(std::span<const ChosenPicture> pictures) {
    std::size_t total = 0;
    for (const ChosenPicture& picture : pictures)
        total += picture.bytes();
    return total;
}

double meanDetail(std::span<const ChosenPicture> pictures) {
    double lost = 0;
    for (const auto& [source, share, reduction] : pictures)
        lost += share * (1 - 1 / texelSide(reduction.x + reduction.y - source->size.shiftX - source->size.shiftY));
    return 1 - lost;
}

} // namespace sw::formats
