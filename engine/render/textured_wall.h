// Which pictures a seg shows, and where Doom's rules of pegging and of skies put them.
#pragma once

#include "common/doom.h"
#include "common/scene_walk.h"
#include "render/seg_sweep.h"
#include "render/texture.h"

namespace sw::render {

/// A picture on a wall.
template <Texture Picture>
struct Facing {
    /// It hangs from the height `peg`, or else stands on it.
    static Facing pegged(const Picture& texture, bool stands, float peg, float eyeZ) {
        using Real = decltype(Picture::offsetY);
        const Real rowsAbovePeg = static_cast<Real>(stands ? texture.height() : 0) + texture.offsetY;
        return {texture, static_cast<float>(peg + rowsAbovePeg / __builtin_fabsf(texture.scaleY) - eyeZ)};
    }

    Picture texture;
    float top = 0; ///< The height of its upper edge above the eye.
};

/// Tells how far along one side of a line a column of the screen meets it.
struct WallRuler {
    static WallRuler of(const scene::Line& line, bool back, const View& view) {
        const Vec2 start = back ? line.to : line.from;
        const Vec2 run = (back ? line.from : line.to) - start;
        const Vec2 way = run * (1 / std::max(sw::length(run), 1e-6F));
        return {dot(view.eye - start, way), dot(view.forward, way), dot(view.right, way), sw::length(run)};
    }

    /// The column of a picture that a ray of this slope meets at this depth.
    int texelColumn(float slope, float depth, const Texture auto& texture) const {
        const float distance = along + (alongAhead + alongRight * slope) * depth;
        const auto place = std::max(0.0F, std::min(distance, length - 0.01F)) * texture.scaleX + texture.offsetX;
        return wrapped(wholeBelow(place), texture.width());
    }

    /// How far along the side the eye is, and how that changes with depth straight ahead and to the right.
    float along = 0;
    float alongAhead = 0;
    float alongRight = 0;
    float length = 0;
};

template <TexturedSource Source>
struct TexturedWall {
    using Picture = typename Source::Texture;

    /// From outside the level, a sky is a ceiling like any other.
    TexturedWall(const scene::Seg& seg, const scene::Line& line, const Source& source, const View& view,
                 bool eyeIsOutside) {
        const auto side = source.drawnSide(seg);
        const auto& front = source.drawnSector(scene::sectorOn(line, seg.back));
        const auto peg = [&](WallPart part, bool stands, float height) {
            return Facing<Picture>::pegged(source.texture(side, part, front, line.to - line.from), stands, height,
                                           view.z);
        };
        floor = front.floor;
        ceiling = front.ceiling;
        scene::MovingSector near{front.drawn.floor, front.drawn.ceiling};
        const bool lowerUnpegged = line.flags & doom::kLowerUnpegged;
        const bool sky = source.isSky(front.ceiling);
        bool skyGoesOn = false;

        if (const std::uint32_t behind = scene::sectorOn(line, !seg.back); behind == scene::kNone) {
            boundary = Boundary::wall(near, view.z);
            upper = peg(WallPart::Middle, lowerUnpegged, lowerUnpegged ? near.floor : near.ceiling);
        } else {
            const auto& back = source.drawnSector(behind);
            const scene::MovingSector far{back.drawn.floor, back.drawn.ceiling};
            floorBehind = back.floor;
            ceilingBehind = back.ceiling;
            if (side.middle) // Boom pegs it to the real heights, whatever is drawn.
                masked = peg(WallPart::Masked, lowerUnpegged,
                             lowerUnpegged ? std::max(front.real.floor, back.real.floor)
                                           : std::min(front.real.ceiling, back.real.ceiling));
            const bool skyBehind = source.isSky(back.ceiling);
            // Between two skies there is no upper wall.
            underSky = sky && skyBehind;
            if (underSky)
                near.ceiling = far.ceiling;
            boundary = Boundary::portal(near, far, view.z);
            boundary.endsFloor |= front.floor != back.floor && boundary.floor < 0;
            boundary.endsCeiling |= front.ceiling != back.ceiling && boundary.ceiling > 0;
            skyGoesOn = underSky && !boundary.solid && front.ceiling == back.ceiling;
            const bool upperUnpegged = line.flags & doom::kUpperUnpegged;
            if (far.ceiling < near.ceiling && (side.upper || !skyBehind))
                upper = peg(WallPart::Upper, !upperUnpegged, upperUnpegged ? near.ceiling : far.ceiling);
            if (far.floor > near.floor && (side.lower || !source.isSky(back.floor)))
                lower = peg(WallPart::Lower, false, lowerUnpegged ? near.ceiling : far.floor);
        }
        if (sky && !eyeIsOutside) {
            endsSky = !skyGoesOn;
            boundary.endsCeiling = false;
        }
    }

    bool showsAnything() const {
        return boundary.hasWall() || boundary.endsFloor || boundary.endsCeiling || endsSky || masked.texture;
    }

    Boundary boundary;
    SurfaceId floor{};
    SurfaceId ceiling{};
    SurfaceId floorBehind{}; ///< Of a portal, as is the next.
    SurfaceId ceilingBehind{};
    Facing<Picture> upper; ///< All of a one-sided wall. Without a picture, the sky behind shows.
    Facing<Picture> lower;
    Facing<Picture> masked;
    bool endsSky = false;  ///< In place of the ceiling. A sky shows even where it is lower than the eye.
    bool underSky = false; ///< On both sides.
};

} // namespace sw::render
