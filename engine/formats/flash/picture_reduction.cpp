// Makes a picture smaller, and brings it down to 16 colours.
#include "formats/flash/source_picture.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sw::formats {
namespace {

/// In the place of a colour.
constexpr std::uint32_t kHoleColour = 0xFFFF'FFFF;
/// Colours that differ only in their lowest bits count as one.
constexpr std::uint32_t kTellingBits = 0xFCFCFC;
constexpr std::size_t kMostKeptBytes = std::size_t{8} << 20;

/// The texels of the source that each stored one covers along one axis: from its own entry up to the next.
std::vector<int> coveredTexels(int count, int shift, double texelsPerUnit, int limit) {
    std::vector<int> firsts;
    firsts.reserve(count + 1);
    for (int index = 0; index < count; ++index)
        firsts.push_back(std::min(static_cast<int>((index << shift) * texelsPerUnit), limit - 1));
    firsts.push_back(limit);
    return firsts;
}

/// How much of a texel must be opaque for it to stay so. On a wall it varies from texel to texel, so that a fine mesh
/// neither closes nor vanishes.
double leastCover(PictureKind kind, int column, int row) {
    constexpr double kOfSprites = 0.4;
    constexpr std::array kOfWalls{0.25, 0.55, 0.7, 0.4};
    return kind == PictureKind::Sprite ? kOfSprites : kOfWalls.at(column % 2 * 2 + row % 2);
}

/// Squares are averaged, as light is, so that small bright details keep their brightness.
std::uint32_t meanColour(const SourcePicture& source, int left, int right, int top, int bottom, double cover) {
    const Picture& picture = *source.picture;
    const Rgb* palette = source.palette ? source.palette->data() : nullptr;
    const std::uint8_t* opaque = picture.opaque.empty() ? nullptr : picture.opaque.data();
    double red = 0;
    double green = 0;
    double blue = 0;
    double count = 0;
    for (int x = left; x < right; ++x) {
        for (std::size_t at = picture.offset(x, top), end = at + (bottom - top); at < end; ++at) {
            if (opaque && opaque[at] == 0)
                continue;
            const Rgb colour = palette ? palette[picture.texels[at]] : Rgb::of(picture.colours[at]);
            red += colour.red * colour.red;
            green += colour.green * colour.green;
            blue += colour.blue * colour.blue;
            ++count;
        }
    }
    if (count < cover * (right - left) * (bottom - top))
        return kHoleColour;
    const auto root = [&](double sum) { return static_cast<std::uint8_t>(std::lround(std::sqrt(sum / count))); };
    return Rgb{root(red), root(green), root(blue)}.packed();
}

/// Column by column.
std::vector<std::uint32_t> meanColours(const SourcePicture& source, const pack::Picture& shape) {
    const std::vector<int> xs =
        coveredTexels(shape.columns(), shape.shiftX, source.texelsPerUnitX, source.picture->width);
    const std::vector<int> ys =
        coveredTexels(shape.rows(), shape.shiftY, source.texelsPerUnitY, source.picture->height);
    std::vector<std::uint32_t> colours;
    colours.reserve(xs.size() * ys.size());
    for (int column = 0, columns = shape.columns(); column < columns; ++column)
        for (int row = 0, rows = shape.rows(); row < rows; ++row)
            colours.push_back(meanColour(source, xs[column], std::max(xs[column + 1], xs[column] + 1), ys[row],
                                         std::max(ys[row + 1], ys[row] + 1), leastCover(source.kind, column, row)));
    return colours;
}

ReducedPicture reduceAnew(const SourcePicture& source, Reduction reduction) {
    const pack::Picture shape = source.shape(reduction);
    std::vector<std::uint32_t> texels = meanColours(source, shape);
    ReducedPicture reduced;
    // From here on, a texel is the index of its colour among these.
    std::vector<WeightedColour> counted;
    std::unordered_map<std::uint32_t, std::uint32_t> places;
    const double part = 1.0 / static_cast<double>(texels.size());
    for (std::uint32_t& texel : texels) {
        if (texel == kHoleColour) {
            reduced.hasHoles = true;
            continue;
        }
        const auto [place, isNew] = places.try_emplace(texel & kTellingBits, counted.size());
        if (isNew)
            counted.push_back({Rgb::of(texel)});
        texel = place->second;
        counted[texel].weight += part;
    }

    const std::vector<Rgb> chosen = clusterColours(counted, reduced.hasHoles ? pack::kHole : pack::kPictureColours);
    for (const Rgb colour : chosen)
        reduced.colours.push_back({colour});
    std::vector<std::uint8_t> values;
    for (const WeightedColour& one : counted) {
        values.push_back(static_cast<std::uint8_t>(nearestColour(chosen, one.colour)));
        reduced.colours[values.back()].weight += one.weight;
    }
    const auto valueOf = [&](std::uint32_t texel) { return texel == kHoleColour ? pack::kHole : values[texel]; };
    const auto rows = static_cast<std::size_t>(shape.rows());
    for (std::size_t first = 0; first < texels.size(); first += rows)
        for (std::size_t row = 0; row < rows; row += 2)
            reduced.texels += static_cast<char>(valueOf(texels[first + row]) |
                                                (row + 1 < rows ? valueOf(texels[first + row + 1]) << 4 : 0));
    return reduced;
}

/// Safe to use from any thread. It starts afresh when it is full.
class ReducedPictures {
public:
    std::shared_ptr<const ReducedPicture> of(const SourcePicture& source, Reduction reduction) {
        const std::pair key(source.fingerprint, reduction);
        std::unique_lock lock(mutex_);
        if (const auto found = kept_.find(key); found != kept_.end())
            return found->second;
        lock.unlock();
        auto reduced = std::make_shared<const ReducedPicture>(reduceAnew(source, reduction));
        lock.lock();
        bytes_ += reduced->texels.size() + reduced->colours.size() * sizeof(WeightedColour);
        if (bytes_ > kMostKeptBytes) {
            kept_.clear();
            bytes_ = 0;
        }
        kept_.emplace(key, reduced);
        return reduced;
    }

private:
    std::mutex mutex_;
    std::map<std::pair<std::uint64_t, Reduction>, std::shared_ptr<const ReducedPicture>> kept_;
    std::size_t bytes_ = 0;
};

} // namespace

std::shared_ptr<const ReducedPicture> reduce(const SourcePicture& source, Reduction reduction) {
    static ReducedPictures recent;
    return recent.of(source, reduction);
}

} // namespace sw::formats
