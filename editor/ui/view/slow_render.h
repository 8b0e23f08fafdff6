// The slow mode of the 3-D view, which draws a few more wall columns at each tick.
#pragma once

#include "level/level.h"
#include "raster/renderer.h"

#include <optional>

namespace sw::ui {

class SlowRender {
public:
    /// How far a frame has come.
    struct Progress {
        std::size_t columns = 0;
        std::size_t subsectors = 0;
        double column = -1; ///< Of the newest, as a part of the width. Off the frame once that is whole.
        LineId line;
    };

    bool on() const { return on_; }
    void toggle() {
        on_ = !on_;
        restart();
    }
    void restart() { columns_ = 0; }
    /// The frame has changed, and may now have more columns.
    void reopen() { whole_ = false; }
    bool unfinished() const { return on_ && !whole_; }
    void advance(double seconds, int width) { columns_ += seconds * width / kSecondsForWidth; }
    std::size_t columnLimit() const { return on_ ? static_cast<std::size_t>(columns_) + 1 : raster::kAllColumns; }

    /// To be told of each frame. Empty while it is off.
    std::optional<Progress> follow(const raster::Statistics& drawn, int width) {
        whole_ = drawn.wallColumns < columnLimit();
        if (!on_)
            return std::nullopt;
        if (whole_)
            return Progress{drawn.wallColumns, drawn.subsectors.size()};
        return Progress{drawn.wallColumns,
                        drawn.subsectors.size(),
                        (drawn.lastColumn.column + 0.5) / width,
                        {drawn.lastColumn.line}};
    }

private:
    /// It takes this long to draw as many columns as the frame is wide.
    static constexpr double kSecondsForWidth = 2.5;

    bool on_ = false;
    bool whole_ = false;
    double columns_ = 0;
};

} // namespace sw::ui
