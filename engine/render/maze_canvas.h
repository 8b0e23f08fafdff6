// What a maze's 3-D frame is painted on. The desktop and the board each have their own pixels.
#pragma once

#include "common/rgb.h"
#include "render/view.h"

namespace sw::render {

/// A colour as a canvas stores it. Finding one takes time on the board, so those that are used often are kept.
enum class Paint : std::uint32_t {};

/// No range of rows is empty.
class MazeCanvas {
public:
    virtual Paint paintOf(Rgb colour) const = 0;
    virtual void fill(int column, Range rows, Paint paint) = 0;
    /// From one paint at the top of the rows to another at their bottom.
    virtual void blend(int column, Range rows, Paint top, Paint bottom) = 0;

protected:
    ~MazeCanvas() = default;
};

} // namespace sw::render
