#include "raster/textured_wall.h"

#include "common/scene_walk.h"

#include <cmath>
#include <numbers>

namespace sw::raster {
namespace {

/// Doom makes a wall that runs north and south lighter by this, and one that runs east and west darker.
constexpr int kFakeContrast = 16;

/// In fixed point, from 0 up to the picture's height.
std::uint32_t withinPicture(float texels, int height) {
    const std::int64_t period = std::int64_t{height} << kTexelBits;
    auto place = static_cast<std::int64_t>(texels * (1 << kTexelBits));
    if (place < 0 || place >= period)
        place %= period;
    return static_cast<std::uint32_t>(place < 0 ? place + period : place);
}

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
            .length = length(run)};
}

int contrastOf(Vec2 run, Contrast contrast) {
    if (contrast == Contrast::None)
        return 0;
    if (contrast == Contrast::AlongAxes)
        return kFakeContrast * (int{run.x == 0} - int{run.y == 0});
    const double eighths = std::atan2(std::abs(run.y), std::abs(run.x)) * 4 / std::numbers::pi;
    return static_cast<int>(std::lround(kFakeContrast * (eighths - 1)));
}

/// Puts the pictures on one side of a line.
struct Facer {
    /// A picture hangs from the height `peg`, or else stands on it.
    Facing place(const Material& material, const PartLook& part, bool stands, float peg) const {
        return place(source.picture(material, Surface::Wall), part, stands, peg);
    }

    Facing place(const Picture& picture, const PartLook& part, bool stands, float peg) const {
        const Placement& placement = part.placement;
        const float scaleX = placement.scaleX * picture.scaleX;
        const float scaleY = placement.scaleY * picture.scaleY;
        const auto inTexels = [&](double offset, float scale) {
            return picture.worldPanning ? offset * std::abs(scale) : offset;
        };
        const double rowsAbovePeg =
            (stands ? picture.height : 0) + inTexels(sidedef.offsetY + placement.offsetY, scaleY);
        return {.picture = &picture,
                .offsetX = inTexels(sidedef.offsetX + placement.offsetX, scaleX),
                .top = static_cast<float>(peg + rowsAbovePeg / std::abs(scaleY) - eyeZ),
                .scaleX = scaleX,
                .scaleY = scaleY,
                .light = lightOf(part)};
    }

    /// In fog, ZDoom leaves out the contrast and relative light.
    int lightOf(const PartLook& part) const {
        const int light = part.light.over(look.light.over(sector.light));
        if (!sector.shades.tint.isFoggy())
            return light + contrastOf(run, look.contrast);
        return look.litInFog || look.light.absolute || part.light.absolute ? light : sector.light;
    }

    const TexturedSource& source;
    const DrawnSide& sidedef;
    const SideLook& look;
    const DrawnSector& sector;
    Vec2 run;
    float eyeZ;
};

} // namespace

int WallSide::texelColumn(const render::View& view, int column, float depth, const Facing& facing) const {
    const float distance = along + (alongAhead + alongRight * view.slope(column)) * depth;
    const double place = std::max(0.0F, std::min(distance, length - 0.01F)) * facing.scaleX + facing.offsetX;
    const int whole = static_cast<int>(place);
    const int texel = (whole - int{place < whole}) % facing.picture->width;
    return texel < 0 ? texel + facing.picture->width : texel;
}

TexturedWall TexturedWall::of(const render::SegSweep& sweep, const TexturedSource& source, const render::View& view,
                              bool eyeIsOutside) {
    const scene::Seg& seg = sweep.seg;
    const scene::Line& line = sweep.line;
    const SideId sideId = source.level().lines()[{seg.line}].side(seg.back);
    const DrawnSide sidedef = source.drawnSide({{seg.line}, seg.back});
    const SideLook& look = source.looks().of(sideId);
    const DrawnSector& front = source.drawnSector(scene::sectorOn(line, seg.back));
    const Facer facer{source, sidedef, look, front, line.to - line.from, view.z};

    TexturedWall wall{.front = &front, .side = sideOf(seg, line, sweep.projected, view)};
    wall.side.shades = front.shades;
    scene::MovingSector near{front.drawn.floor, front.drawn.ceiling};
    const bool lowerUnpegged = line.flags & doom::kLowerUnpegged;
    const bool sky = source.isSky(front.ceiling);
    bool skyGoesOn = false;

    if (const std::uint32_t behind = scene::sectorOn(line, !seg.back); behind == scene::kNone) {
        wall.boundary = render::Boundary::wall(near, view.z);
        wall.upper = facer.place(sidedef.middle, look.middle, lowerUnpegged, lowerUnpegged ? near.floor : near.ceiling);
    } else {
        const DrawnSector& back = source.drawnSector(behind);
        const scene::MovingSector far{back.drawn.floor, back.drawn.ceiling};
        wall.back = &back;
        if (sidedef.middle) { // Boom pegs it to the real heights, whatever is drawn.
            wall.side.masked = facer.place(source.maskedPicture(sidedef.middle), look.middle, lowerUnpegged,
                                           lowerUnpegged ? std::max(front.real.floor, back.real.floor)
                                                         : std::min(front.real.ceiling, back.real.ceiling));
            wall.side.maskedLook = source.looks().of(LineId{seg.line});
            wall.side.maskedLook.wrapsMiddle |= look.wrapsMiddle;
        }
        const bool skyBehind = source.isSky(back.ceiling);
        // Between two skies there is no upper wall.
        wall.underSky = sky && skyBehind;
        if (wall.underSky)
            near.ceiling = far.ceiling;
        wall.boundary = render::Boundary::portal(near, far, view.z);
        wall.boundary.endsFloor |= front.floor != back.floor && wall.boundary.floor < 0;
        wall.boundary.endsCeiling |= front.ceiling != back.ceiling && wall.boundary.ceiling > 0;
        skyGoesOn = wall.underSky && !wall.boundary.solid && front.ceiling == back.ceiling;
        const bool upperUnpegged = line.flags & doom::kUpperUnpegged;
        if (far.ceiling < near.ceiling && (sidedef.upper || !skyBehind))
            wall.upper =
                facer.place(sidedef.upper, look.upper, !upperUnpegged, upperUnpegged ? near.ceiling : far.ceiling);
        if (far.floor > near.floor && (sidedef.lower || !source.isSky(back.floor)))
            wall.lower = facer.place(sidedef.lower, look.lower, false, lowerUnpegged ? near.ceiling : far.floor);
    }
    if (sky && !eyeIsOutside) {
        wall.endsSky = !skyGoesOn;
        wall.boundary.endsCeiling = false;
    }
    return wall;
}

TexelRun repeatingRun(const Picture& picture, int texelColumn, float first, float step, const Light& light) {
    TexelRun run = TexelRun::of(picture, texelColumn, light);
    run.start = withinPicture(first, picture.height);
    run.step = withinPicture(step, picture.height);
    return run;
}

} // namespace sw::raster
