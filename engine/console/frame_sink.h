// The renderers' way into the play area: a sink of palette indices.
#pragma once

#include "console/play_area.h"
#include "render/sink.h"

namespace sw::console {

class FrameSink {
public:
    explicit FrameSink(Frame& frame) : pixels_(frame.pixels.data() + std::ptrdiff_t{kPlayArea.y} * kScreenWidth) {}

    int width() const { return kPlayArea.width; }
    int height() const { return kPlayArea.height; }

    void fill(int column, render::Range rows, Rgb colour) {
        const Ink ink = nearestInk(colour);
        forEachRow(column, rows, [ink](const Row& /*row*/) { return ink; });
    }

    void setPlaneRow(int index, const render::PlaneRow& row) {
        // Far tiles are smaller than a pixel, and would only flicker.
        const Ink light = nearestInk(row.light);
        rows_[index] = {static_cast<std::uint32_t>(row.depth * kDepthParts),
                        {light, row.depth < kFarthestTiles ? nearestInk(row.dark) : light}};
    }

    /// A tile is 2^31, so that places wrap round every second tile and the top bit tells the two apart.
    void drawPlane(int column, render::Range rows, const render::TileRay& ray) {
        const auto whole = [](float value) { return static_cast<std::uint32_t>(static_cast<std::int32_t>(value)); };
        const std::uint32_t x = whole(ray.origin.x * 0x1p16F) << 15;
        const std::uint32_t y = whole(ray.origin.y * 0x1p16F) << 15;
        const std::uint32_t stepX = whole(ray.step.x * (0x1p31F / kDepthParts));
        const std::uint32_t stepY = whole(ray.step.y * (0x1p31F / kDepthParts));
        forEachRow(column, rows,
                   [=](const Row& row) { return row.inks[((x + stepX * row.depth) ^ (y + stepY * row.depth)) >> 31]; });
    }

private:
    static constexpr float kDepthParts = 64;
    static constexpr float kFarthestTiles = 640;

    struct Row {
        std::uint32_t depth;
        std::array<Ink, 2> inks;
    };

    void forEachRow(int column, render::Range rows, auto inkOfRow) {
        std::uint8_t* const pixels = pixels_ + column;
        const Row* row = rows_.data() + rows.first;
        std::ptrdiff_t at = std::ptrdiff_t{rows.first} * kScreenWidth;
        int left = rows.end - rows.first;
        for (; left >= 8; left -= 8, row += 8, at += std::ptrdiff_t{8} * kScreenWidth)
#pragma GCC unroll 8
            for (std::ptrdiff_t index = 0; index < 8; ++index)
                pixels[at + index * kScreenWidth] = inkOfRow(row[index]);
        for (; left > 0; --left, at += kScreenWidth)
            pixels[at] = inkOfRow(*row++);
    }

    std::uint8_t* pixels_;
    std::array<Row, kPlayArea.height> rows_;
};

} // namespace sw::console
