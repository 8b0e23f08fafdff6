// What the built-in pictures are drawn on. Y runs down, and light falls from the top left.
#pragma once

#include "common/function_ref.h"
#include "common/vec2.h"
#include "level/art/inks.h"

namespace sw::art {

/// With one more value for holes, a texel fits four bits.
inline constexpr std::size_t kMostColours = 15;

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    Rect inset(int by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
};

/// What is drawn past an edge comes in at the other, so that tiles join up.
class Easel {
public:
    /// All holes.
    Easel(int width, int height) : width_(width), height_(height), inks_(static_cast<std::size_t>(width) * height) {}
    Easel(int width, int height, FunctionRef<Ink(int x, int y)> inkAt);

    Ink& at(int x, int y) { return inks_[offset(x, y)]; }
    const Ink& at(int x, int y) const { return inks_[offset(x, y)]; }

    void fill(Rect rect, Ink ink);
    /// Makes it lighter by so many tones.
    void shade(Rect rect, float tones);
    /// Lights the top and left edges, and darkens the others. Below 0, the rectangle looks sunken.
    void bevel(Rect rect, float tones);
    /// Each of these is a shaded solid.
    void block(Rect rect, Ink ink);
    void post(Rect rect, Ink ink);
    void pipe(Rect rect, Ink ink);
    void ball(Rect rect, Ink ink);
    /// An ellipse in one ink.
    void disc(Rect rect, Ink ink);
    void polygon(std::initializer_list<Vec2> corners, Ink ink);
    void rivet(int x, int y);
    /// Puts the left half on the right too, a little darker.
    void mirror();

    /// It has at most `kMostColours`: the rarest give way to their nearest.
    Picture finished() const;
    /// With a dark outline, for which the drawing leaves a texel free all round. It is `hover` units above the floor.
    Picture asSprite(int hover = 0) const;

private:
    std::size_t offset(int x, int y) const {
        return static_cast<std::size_t>((x % width_ + width_) % width_) * height_ + (y % height_ + height_) % height_;
    }
    /// `visit` gets each texel, with its place from -1 to 1 across the rectangle.
    void forEachIn(Rect rect, FunctionRef<void(Ink&, Vec2)> visit);

    int width_;
    int height_;
    std::vector<Ink> inks_;
};

} // namespace sw::art
