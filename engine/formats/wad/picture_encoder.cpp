#include "formats/wad/picture_encoder.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sw::formats {
namespace {

constexpr int kLongestSide = 4096;
/// Both a post's length and its start take one byte, and a start of 255 ends the column.
constexpr int kLongestPost = 254;
constexpr char kColumnEnd = '\xFF';
constexpr int kRecentBits = 18;

int inUnits(int texels, float scale) {
    return static_cast<int>(
        std::clamp(std::round(static_cast<float>(texels) / scale), -1.0F * kLongestSide, 1.0F * kLongestSide));
}

/// The texel in the middle of part `index` of `parts`.
int middleOf(int index, int parts, int texels) {
    return (2 * index + 1) * texels / (2 * parts);
}

bool showsAt(const Picture& picture, int x, int y) {
    return picture.opaqueAt(x, y) && (!picture.translucent || picture.colours[picture.offset(x, y)] >> 31 != 0);
}

/// The posts of one column. Below row 254, a start that is not below the last one counts from that one.
class ColumnWriter {
public:
    explicit ColumnWriter(Bytes& bytes) : bytes_(bytes) {}

    void add(int top, ByteView texels) {
        if (top > kLongestPost && last_ < kLongestPost)
            put(kLongestPost, kLongestPost, {});
        while (top > kLongestPost && top - last_ > kLongestPost)
            put(kLongestPost, last_ + kLongestPost, {});
        put(top > kLongestPost ? top - last_ : top, top, texels);
    }

private:
    void put(int stored, int top, ByteView texels) {
        last_ = top;
        // The original game may read a texel past each end.
        const ByteView padded = texels.empty() ? ByteView("\0", 1) : texels;
        bytes_ += {static_cast<char>(stored), static_cast<char>(texels.size()), padded.front()};
        bytes_ += texels;
        bytes_ += padded.back();
    }

    Bytes& bytes_;
    int last_ = -1;
};

std::uint32_t nearestIndex(const Palette& palette, Rgb colour) {
    const auto squared = [](int difference) { return difference * difference; };
    int least = std::numeric_limits<int>::max();
    std::uint32_t nearest = 0;
    for (std::uint32_t index = 0; index < palette.size(); ++index) {
        const auto& [red, green, blue] = palette[index];
        const auto& [wantedRed, wantedGreen, wantedBlue] = colour;
        const int distance = squared(red - wantedRed) + squared(green - wantedGreen) + squared(blue - wantedBlue);
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

} // namespace

int widthInUnits(const Picture& picture) {
    return std::max(inUnits(picture.width, picture.scaleX), 1);
}

int heightInUnits(const Picture& picture) {
    return std::max(inUnits(picture.height, picture.scaleY), 1);
}

char PictureEncoder::indexAt(const Picture& picture, int x, int y) {
    if (!picture.isTrueColour())
        return static_cast<char>(picture.at(x, y));
    if (recent_.empty())
        recent_.assign(1 << kRecentBits, nearestIndex(palette_, {}) << 24);
    const std::uint32_t colour = picture.colours[picture.offset(x, y)] & Picture::kColourBits;
    std::uint32_t& known = recent_[colour * 0x9E3779B1U >> (32 - kRecentBits)];
    if ((known & Picture::kColourBits) != colour)
        known = nearestIndex(palette_, Rgb::of(colour)) << 24 | colour;
    return static_cast<char>(known >> 24);
}

Bytes PictureEncoder::patch(const Picture& picture) {
    const int width = widthInUnits(picture);
    const int height = heightInUnits(picture);
    Bytes header;
    put16(header, width, height, inUnits(picture.left, picture.scaleX), inUnits(picture.top, picture.scaleY));
    const std::size_t start = header.size() + 4 * static_cast<std::size_t>(width);
    Bytes columns;
    for (int column = 0; column < width; ++column) {
        put32(header, start + columns.size());
        const int x = middleOf(column, width, picture.width);
        ColumnWriter writer(columns);
        for (int row = 0; row < height;) {
            const int top = row;
            Bytes post;
            for (;
                 row < height && row - top < kLongestPost && showsAt(picture, x, middleOf(row, height, picture.height));
                 ++row)
                post += indexAt(picture, x, middleOf(row, height, picture.height));
            if (post.empty())
                ++row;
            else
                writer.add(top, post);
        }
        columns += kColumnEnd;
    }
    return header + columns;
}

Bytes PictureEncoder::flat(const Picture& picture) {
    constexpr int kSide = Resources::kFlatSize;
    const int width = std::min(widthInUnits(picture), kSide);
    const int height = std::min(heightInUnits(picture), kSide);
    Bytes bytes;
    for (int y = 0; y < kSide; ++y)
        for (int x = 0; x < kSide; ++x)
            bytes += indexAt(picture, middleOf(x % width, width, picture.width),
                             middleOf(y % height, height, picture.height));
    return bytes;
}

} // namespace sw::formats
