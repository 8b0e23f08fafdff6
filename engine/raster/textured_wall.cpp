#include "raster/textured_wall.h"

#include "common/scene_walk.h"

namespace sw::raster {
namespace {

WallSide sideOf(const scene::Seg& seg, const scene::Line& line, const render::ProjectedSeg& projected,
                const render::View& view) {
    const Vec2 start = seg.back ? line.to : line.from;
    const Vec2 run = (seg.back ? line.from : line.to) - start;
    const Vec2 way = run * (1 / std::max(length(run), 1e-6F));
    return {.lineIndex = seg.line,
            .line = line,
            .back = seg.back,
            .projected = projected,
            .along = dot(view.eye - start, way),
            .alongAhead = dot(view.forward, way),
            .alongRight = dot(view.right, way),
            .length = length(run),
            .contrast = int{run.x == 0} - int{run.y == 0}};
}

} // namespace

int WallSide::texelColumn(const render::View& view, int column, float depth, const Picture& picture) const {
    const float distance = along + (alongAhead + alongRight * view.slope(column)) * depth;
    const int texel = (static_cast<int>(std::max(0.0F, std::min(distance, length - 0.01F))) + offsetX) % picture.width;
    return texel < 0 ? texel + picture.width : texel;
}

TexturedWall TexturedWall::of(const render::SegSweep& sweep, const TexturedSource& source, const render::View& view,
                              bool eyeIsOutside) {
    const scene::Seg& seg = sweep.seg;
    const scene::Line& line = sweep.line;
    const Sidedef& sidedef = *source.level().sidedef({{seg.line}, seg.back});
    TexturedWall wall{.front = source.sector(scene::sectorOn(line, seg.back)),
                      .side = sideOf(seg, line, sweep.projected, view)};
    wall.side.offsetX = sidedef.offsetX;
    wall.side.light = wall.front.light;
    scene::Sector& front = wall.front;
    // A picture hangs from one height, or else stands on another.
    const auto place = [&](const Material& material, bool stands, int top, int bottom) {
        const Picture& picture = source.picture(material, Surface::Wall);
        const int height = (stands ? bottom + picture.height : top) + sidedef.offsetY;
        return Facing{&picture, static_cast<float>(height) - view.z};
    };
    const bool lowerUnpegged = line.flags & doom::kLowerUnpegged;
    const bool sky = front.ceilingColour == TexturedSource::kSky;
    bool skyGoesOn = false;

    if (const std::uint32_t behind = scene::sectorOn(line, !seg.back); behind == scene::kNone) {
        wall.boundary = render::Boundary::wall(front, view.z);
        wall.upper = place(sidedef.middle, lowerUnpegged, front.ceiling, front.floor);
    } else {
        const scene::Sector back = source.sector(behind);
        if (sidedef.middle)
            wall.side.masked = place(sidedef.middle, lowerUnpegged, std::min(front.ceiling, back.ceiling),
                                     std::max(front.floor, back.floor));
        const bool skyBehind = back.ceilingColour == TexturedSource::kSky;
        // Between two skies there is no upper wall.
        wall.underSky = sky && skyBehind;
        if (wall.underSky)
            front.ceiling = back.ceiling;
        wall.boundary = render::Boundary::portal(front, back, view.z);
        skyGoesOn = wall.underSky && !wall.boundary.solid && front.light == back.light;
        if (back.ceiling < front.ceiling && (sidedef.upper || !skyBehind))
            wall.upper = place(sidedef.upper, !(line.flags & doom::kUpperUnpegged), front.ceiling, back.ceiling);
        if (back.floor > front.floor && (sidedef.lower || back.floorColour != TexturedSource::kSky))
            wall.lower = place(sidedef.lower, false, lowerUnpegged ? front.ceiling : back.floor, 0);
    }
    if (sky && !eyeIsOutside) {
        wall.endsSky = !skyGoesOn;
        wall.boundary.endsCeiling = false;
    }
    return wall;
}

} // namespace sw::raster
