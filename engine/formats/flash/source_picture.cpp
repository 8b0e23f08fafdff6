#include "formats/flash/source_picture.h"

#include <algorithm>
#include <cmath>

namespace sw::formats {
namespace {

/// Doom's skies have at most so many rows. Ports shrink a taller one.
constexpr float kMostSkyRows = 240;
constexpr std::uint32_t kOpaqueAlpha = 0xFF00'0000;

class Fingerprint {
public:
    template <class Item>
    void add(std::span<const Item> items) {
        constexpr std::uint64_t kPrime = 0x100'0000'01B3;
        const ByteView bytes(reinterpret_cast<const char*>(items.data()), items.size_bytes());
        value_ = (value_ ^ std::hash<ByteView>()(bytes)) * kPrime;
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

std::uint64_t fingerprintOf(const SourcePicture& source) {
    const Picture& picture = *source.picture;
    const pack::Picture& size = source.size;
    const bool isSprite = source.kind == PictureKind::Sprite;
    Fingerprint print;
    print.add<int>(std::array<int, 6>{picture.height, size.width, size.height, size.left, size.top, isSprite ? 1 : 0});
    print.add<std::uint8_t>(picture.texels);
    print.add<std::uint32_t>(picture.colours);
    print.add<std::uint8_t>(picture.opaque);
    if (source.palette)
        print.add<Rgb>(*source.palette);
    return print.value();
}

/// A flat repeats by a mask, so its sides are powers of two.
std::uint16_t sideInUnits(double units, PictureKind kind) {
    const auto whole = static_cast<unsigned>(std::lround(std::clamp<double>(units, 1, pack::kMaxPictureSide)));
    return static_cast<std::uint16_t>(kind == PictureKind::Flat ? std::bit_floor(whole + whole / 3) : whole);
}

std::int16_t originInUnits(double units) {
    return static_cast<std::int16_t>(std::lround(std::clamp<double>(units, INT16_MIN, INT16_MAX)));
}

/// A picture that is drawn enlarged needs no more texels than it has.
std::uint8_t finestShift(double texelsPerUnit) {
    std::uint8_t shift = 0;
    while (shift < pack::kMaxReduction && texelsPerUnit * (2 << shift) <= 1)
        ++shift;
    return shift;
}

} // namespace

SourcePicture SourcePicture::of(const std::shared_ptr<const Assets>& assets, const Picture& picture, std::string name,
                                PictureKind kind, float scaleX, float scaleY) {
    const double unitsX = scaleX / picture.scaleX;
    double unitsY = scaleY / picture.scaleY;
    if (kind == PictureKind::Sky)
        unitsY = std::min<double>(unitsY, kMostSkyRows / static_cast<float>(picture.height));
    SourcePicture source{std::move(name), kind, {assets, &picture}};
    source.palette = picture.isTrueColour() ? nullptr : &assets->resources()->palette();
    source.size.width = sideInUnits(picture.width * std::abs(unitsX), kind);
    source.size.height = sideInUnits(picture.height * std::abs(unitsY), kind);
    if (kind == PictureKind::Sprite) {
        source.size.left = originInUnits(picture.left * unitsX);
        source.size.top = originInUnits(picture.top * unitsY);
    }
    source.texelsPerUnitX = static_cast<double>(picture.width) / source.size.width;
    source.texelsPerUnitY = static_cast<double>(picture.height) / source.size.height;
    source.size.shiftX = finestShift(source.texelsPerUnitX);
    source.size.shiftY = finestShift(source.texelsPerUnitY);
    source.fingerprint = fingerprintOf(source);
    return source;
}

SourcePicture SourcePicture::of(const pack::Pictures& old, std::uint32_t index, PictureKind kind) {
    SourcePicture source{"", kind, std::make_shared<const Picture>(decode(old, index))};
    source.size = old[index];
    source.size.texels = nullptr;
    source.size.colours = nullptr;
    source.texelsPerUnitX = 1.0 / (1 << source.size.shiftX);
    source.texelsPerUnitY = 1.0 / (1 << source.size.shiftY);
    source.fingerprint = fingerprintOf(source);
    return source;
}

pack::Picture SourcePicture::shape(Reduction reduction) const {
    pack::Picture reduced = size;
    reduced.shiftX = static_cast<std::uint8_t>(reduction.x);
    reduced.shiftY = static_cast<std::uint8_t>(reduction.y);
    return reduced;
}

std::size_t SourcePicture::texelBytes(Reduction reduction) const {
    const pack::Picture reduced = shape(reduction);
    return static_cast<std::size_t>(reduced.columns()) * reduced.columnBytes();
}

Picture decode(const pack::Pictures& pictures, std::uint32_t index) {
    const pack::Picture stored = pictures[index];
    Picture picture{stored.columns(), stored.rows()};
    for (int x = 0; x < picture.width; ++x) {
        for (int y = 0; y < picture.height; ++y) {
            const std::uint8_t texel = pack::Picture::texel(stored.column(x), y);
            const bool isHole = stored.hasHoles && texel == pack::kHole;
            const Rgb colour = pictures.palette()[pictures.shades()[stored.colours[texel]]];
            picture.colours.push_back(isHole ? 0 : kOpaqueAlpha | colour.packed());
            if (stored.hasHoles)
                picture.opaque.push_back(isHole ? 0 : 1);
        }
    }
    return picture;
}

} // namespace sw::formats
