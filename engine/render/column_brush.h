// Paints one column of a maze's frame from the bottom up, so that each run needs only the row where it ends.
#pragma once

#include "render/maze_canvas.h"
#include "render/radiance.h"

namespace sw::render {

class ColumnBrush {
public:
    /// `canvas` outlives it.
    explicit ColumnBrush(MazeCanvas& canvas) : canvas_(canvas) {}

    void start(int column, std::int16_t height) {
        column_ = column;
        moveTo(height);
    }
    /// The highest row that is painted.
    std::int16_t painted() const { return painted_; }
    /// Whether a run up to there would have a pixel.
    bool isBelow(float row) const { return row < lastCentre_; }
    Paint paintOf(Radiance colour) const { return canvas_.paintOf(colour.rgb()); }

    void fillUpTo(float row, Paint paint) {
        if (isBelow(row))
            canvas_.fill(column_, takeUpTo(row), paint);
    }
    void blendUpTo(float row, Paint bottom, Paint top) {
        if (isBelow(row))
            canvas_.blend(column_, takeUpTo(row), top, bottom);
    }
    /// What is left on the screen of a blend that runs from `lowRow` up to `highRow`.
    void blendBetween(float lowRow, float highRow, Radiance low, Radiance high) {
        if (!isBelow(highRow))
            return;
        const Range rows = takeUpTo(highRow);
        const float perRow = 1 / std::max(lowRow - highRow, 1.0F);
        const auto paintAt = [&](int row) {
            return paintOf(between(low, high, std::clamp((lowRow - static_cast<float>(row)) * perRow, 0.0F, 1.0F)));
        };
        canvas_.blend(column_, rows, paintAt(rows.first), paintAt(rows.end));
    }

private:
    Range takeUpTo(float row) {
        const std::int16_t end = painted_;
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and the board has no lround.
        moveTo(row > 0 ? std::min(static_cast<int>(row + 0.5F), end - 1) : 0);
        return {painted_, end};
    }
    void moveTo(int row) {
        painted_ = static_cast<std::int16_t>(row);
        lastCentre_ = row > 0 ? static_cast<float>(row) - 0.5F : -__builtin_inff();
    }

    MazeCanvas& canvas_;
    int column_ = 0;
    std::int16_t painted_ = 0;
    float lastCentre_ = 0; ///< Of the lowest pixel that is not painted.
};

} // namespace sw::render
