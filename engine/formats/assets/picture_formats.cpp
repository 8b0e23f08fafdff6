#include "formats/assets/picture_formats.h"

#include "formats/assets/images.h"

#include <algorithm>
#include <cmath>

namespace sw::formats {
namespace {

constexpr std::size_t kPatchHeaderSize = 8;
constexpr std::uint8_t kEndOfColumn = 0xFF;

/// Whether its column table is sound. Raw texels hardly ever pass for one.
bool looksLikePatch(ByteView bytes) {
    if (bytes.size() < kPatchHeaderSize)
        return false;
    ByteReader in(bytes);
    const int width = in.i16();
    const int height = in.i16();
    const std::size_t posts = kPatchHeaderSize + static_cast<std::size_t>(std::max(width, 0)) * 4;
    if (width <= 0 || height <= 0 || posts >= bytes.size())
        return false;
    in.take(4);
    for (int x = 0; x < width; ++x)
        if (const std::size_t start = in.u32(); start < posts || start >= bytes.size())
            return false;
    return true;
}

/// The side of a square flat that has these bytes.
std::optional<int> flatSideOf(std::size_t bytes) {
    const auto side = static_cast<unsigned>(std::lround(std::sqrt(bytes)));
    const bool isUsual = side >= Resources::kFlatSize || (side >= 8 && std::has_single_bit(side));
    return isUsual && std::size_t{side} * side == bytes ? std::optional<int>(side) : std::nullopt;
}

/// Heretic's and Hexen's have spare rows, which no engine shows.
Result<Picture> readRawFlat(ByteView bytes, PaintBudget& budget) {
    const int side = flatSideOf(bytes.size()).value_or(Resources::kFlatSize);
    const auto count = static_cast<std::size_t>(side) * side;
    if (bytes.size() < count)
        return badInput("it has {} bytes of the {} that a flat needs", bytes.size(), count);
    return budget.spendOnArea(side, side, 1).map([&] {
        Picture picture{side, side};
        picture.texels.resize(count);
        for (int x = 0; x < side; ++x)
            for (int y = 0; y < side; ++y)
                picture.texels[picture.offset(x, y)] = static_cast<std::uint8_t>(bytes[picture.offset(y, x)]);
        return picture;
    });
}

Result<void> readPatchColumn(Picture& picture, int x, ByteView patch, PaintBudget& budget) {
    const std::size_t start = ByteReader(patch, kPatchHeaderSize + static_cast<std::size_t>(x) * 4).u32();
    std::size_t at = start;
    // A post is its top row, its length, a spare byte, its texels and another spare byte.
    for (int row = -1; holds(patch, at, 3) && static_cast<std::uint8_t>(patch[at]) != kEndOfColumn;) {
        const int stated = static_cast<std::uint8_t>(patch[at]);
        const int length = static_cast<std::uint8_t>(patch[at + 1]);
        // Tall patches get past row 254 by counting from the post before.
        row = std::min(stated <= row ? row + stated : stated, picture.height);
        const ByteView texels = patch.substr(at + 3, std::min(length, picture.height - row));
        std::ranges::copy(texels, picture.texels.data() + picture.offset(x, row));
        std::fill_n(picture.opaque.data() + picture.offset(x, row), texels.size(), 1);
        at += length + 4;
    }
    if (at >= patch.size() || static_cast<std::uint8_t>(patch[at]) != kEndOfColumn)
        return badInput("column {} runs past its end", x);
    return budget.spend(at - start);
}

Result<Picture> readPatch(ByteView patch, PaintBudget& budget) {
    if (patch.size() < kPatchHeaderSize)
        return badInput("it is cut short");
    ByteReader in(patch);
    const int width = in.i16();
    Result<Picture> picture = blankPicture(width, in.i16(), budget);
    if (!picture)
        return picture;
    if (!holds(patch, kPatchHeaderSize, static_cast<std::size_t>(width) * 4))
        return badInput("it is cut short");
    picture->left = in.i16();
    picture->top = in.i16();
    for (int x = 0; x < width; ++x)
        if (const Result<void> column = readPatchColumn(*picture, x, patch, budget); !column)
            return failure(column);
    dropIdleMask(*picture);
    return picture;
}

} // namespace

PictureReader::PictureReader(const Palette& palette) {
    for (std::size_t index = 0; index < palette.size(); ++index)
        indices_.try_emplace(palette[index].packed(), static_cast<std::uint8_t>(index));
}

Result<Picture> PictureReader::read(ByteView bytes, Expected expected, PaintBudget& budget) const {
    const bool isSquare = flatSideOf(bytes.size()).has_value();
    if (isImage(bytes)) {
        Result<Picture> picture = decodeImage(bytes, budget);
        if (picture)
            takeIndices(*picture);
        // As the tools that build WADs do, a sprite that does not say otherwise stands on its place.
        if (picture && expected == Expected::Sprite && !hasOffsets(bytes))
            std::tie(picture->left, picture->top) = std::pair(picture->width / 2, picture->height);
        // A raw flat may start with a short signature by chance.
        if (picture || !isSquare || isPng(bytes))
            return picture;
    }
    const bool mayBeRaw = expected == Expected::Flat || (expected == Expected::Patch && isSquare);
    if (looksLikePatch(bytes))
        return readPatch(bytes, budget);
    if (mayBeRaw)
        return readRawFlat(bytes, budget);
    // Engines draw some patches whose tables are odd.
    Result<Picture> patch = readPatch(bytes, budget);
    return patch ? std::move(patch) : badInput("it is in none of the formats that are read, or is cut short");
}

void PictureReader::takeIndices(Picture& picture) const {
    if (picture.translucent)
        return;
    std::vector<std::uint8_t> texels;
    for (const std::uint32_t colour : picture.colours) {
        const auto index = indices_.find(colour & Picture::kColourBits);
        if (index == indices_.end() && colour > Picture::kColourBits)
            return;
        texels.push_back(index == indices_.end() ? 0 : index->second);
    }
    picture.texels = std::move(texels);
    picture.colours = std::vector<std::uint32_t>();
}

} // namespace sw::formats
