// What has holes, and so is drawn from far to near over the finished walls and planes: sprites, and the middle
// textures of portals.
#pragma once

#include "render/textured_wall.h"
#include "render/thing_sprite.h"

namespace sw::render {

/// A seg, as far as it may hide a sprite.
struct Occluder {
    static Occluder of(const SegSweep& sweep) {
        return {sweep.projected.farthest, sweep.projected.nearest, sweep.seg.line, sweep.seg.back};
    }

    float farthest = 0; ///< As in `ProjectedSeg`.
    float nearest = 0;
    std::uint32_t line = 0;
    bool back = false;
};

/// The middle texture of a portal.
template <Texture Picture>
struct Middle {
    Facing<Picture> facing;
    ProjectedSeg projected;
    WallRuler ruler;
    float openingBottom = 0; ///< As in `Boundary`.
    float openingTop = 0;
    bool underSky = false;
};

/// What a seg leaves open in a column.
struct Clip {
    std::uint32_t occluder = 0;
    std::uint32_t nearer = scene::kNone; ///< The clip before it in its column.
    Range open;
};

/// `lineAt(index, source)` gives the line of an occluder, which it has kept or reads again.
/// The walk reports to it from near to far: a seg with its middle texture or null, then each column that the seg is
/// seen in. It may leave out what hides nothing, and what it has no room for: `reaches` tells whether it knows all
/// that is nearer than some depth. `takeMiddle` gives that of a clip's seg the first time, and otherwise null.
template <class T, class Picture>
concept ClipLists = requires(T& lists, const SegSweep& sweep, const Boundary& boundary, const Middle<Picture>* middle,
                             int column, float inverseDepth, Range open, std::uint32_t index) {
    lists.add(sweep, boundary, middle);
    lists.clip(column, inverseDepth, open);
    { lists.reaches(column, inverseDepth) } -> std::same_as<bool>;
    { lists.farthestIn(column) } -> std::same_as<std::uint32_t>;
    { lists.clipAt(index) } -> std::convertible_to<Clip>;
    { lists.occluderAt(index) } -> std::convertible_to<Occluder>;
    { lists.hasMiddles() } -> std::same_as<bool>;
    { lists.takeMiddle(index) } -> std::same_as<const Middle<Picture>*>;
};

/// Draw the sprites from far to near, and then the middle textures that are left.
template <scene::Source Source, Texture Picture, ClipLists<Picture> Lists, class Canvas>
class MaskedLayer {
public:
    MaskedLayer(const Source& source, const View& view, Lists& lists, Canvas& canvas)
        : source_(source), view_(view), lists_(lists), canvas_(canvas) {}

    /// A quick way to pass over most of the sprites that do not show.
    bool isWalledOff(const ThingSprite& sprite) const {
        Verdict last;
        for (int column = sprite.columns.first; column < sprite.columns.end; ++column) {
            if (!lists_.reaches(column, sprite.inverseDepth))
                continue;
            const std::uint32_t at = lists_.farthestIn(column);
            if (at == scene::kNone)
                return false;
            if (const Clip clip = lists_.clipAt(at); !clip.open.empty() || !hides(clip, sprite, last))
                return false;
        }
        return true;
    }

    /// `foot` is the height that it stands at. It is kept within `rows`.
    void drawSprite(const ThingSprite& sprite, const Picture& texture, float foot, Range rows) {
        MaskedColumn masked{.topRow = sprite.rowOf(view_, foot + sprite.rise),
                            .scale = sprite.scaleY,
                            .shade = wallShade(texture.light, sprite.inverseDepth)};
        Verdict last;
        for (int column = sprite.columns.first; column < sprite.columns.end; ++column) {
            if (!lists_.reaches(column, sprite.inverseDepth))
                continue;
            Range open = rows;
            for (std::uint32_t at = lists_.farthestIn(column); at != scene::kNone;) {
                const Clip clip = lists_.clipAt(at);
                if (hides(clip, sprite, last)) {
                    open = {std::max(clip.open.first, rows.first), std::min(clip.open.end, rows.end)};
                    break;
                }
                if (const Middle<Picture>* middle = lists_.takeMiddle(at))
                    drawMiddle(*middle, clip, column);
                at = clip.nearer;
            }
            if (open.empty())
                continue;
            masked.texelColumn = sprite.texelColumn(column, texture.width());
            canvas_.drawSprite(column, open, texture, masked);
        }
    }

    void drawMiddles(Range columns) {
        if (!lists_.hasMiddles())
            return;
        for (int column = columns.first; column < columns.end; ++column)
            for (std::uint32_t at = lists_.farthestIn(column); at != scene::kNone; at = lists_.clipAt(at).nearer)
                if (const Middle<Picture>* middle = lists_.takeMiddle(at))
                    drawMiddle(*middle, lists_.clipAt(at), column);
    }

private:
    /// On one sprite and a seg. It saves reading the seg's line again for the next column.
    struct Verdict {
        std::uint32_t occluder = scene::kNone;
        bool hides = false;
    };

    /// A wall that reaches both before and behind a sprite hides it only if the thing stands behind the wall's line.
    bool hides(const Clip& clip, const ThingSprite& sprite, Verdict& last) const {
        const Occluder occluder = lists_.occluderAt(clip.occluder);
        if (occluder.nearest < sprite.inverseDepth)
            return false;
        if (occluder.farthest > sprite.inverseDepth)
            return true;
        if (last.occluder != clip.occluder)
            last = {clip.occluder,
                    scene::onLeft(lists_.lineAt(clip.occluder, source_), sprite.position) != occluder.back};
        return last.hides;
    }

    void drawMiddle(const Middle<Picture>& middle, const Clip& clip, int column) {
        const float slope = view_.slope(column);
        const float inverseDepth = middle.projected.inverseDepth(slope);
        const float pixelsToUnit = view_.focal * inverseDepth;
        const auto row = [&](float height) { return pixelAfter(view_.horizon - height * pixelsToUnit, clip.open); };
        const Range opening{middle.underSky ? clip.open.first : row(middle.openingTop), row(middle.openingBottom)};
        if (opening.empty())
            return;
        const Picture& texture = middle.facing.texture;
        canvas_.drawMiddle(column, opening, texture,
                           {.texelColumn = middle.ruler.texelColumn(slope, 1 / inverseDepth, texture),
                            .topRow = view_.horizon - middle.facing.top * pixelsToUnit,
                            .scale = pixelsToUnit / __builtin_fabsf(texture.scaleY),
                            .shade = wallShade(texture.light, inverseDepth)});
    }

    const Source& source_;
    const View& view_;
    Lists& lists_;
    Canvas& canvas_;
};

} // namespace sw::render
