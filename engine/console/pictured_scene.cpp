#include "console/pictured_scene.h"

#include "world/forces.h"
#include "world/triggers.h"

#include <numbers>

namespace sw::console {
namespace {

using world::Force;

constexpr std::uint8_t kBlankTexel = pack::kHole;
constexpr std::array<std::uint8_t, pack::kPictureColours> kBlankColours{};
constexpr pack::Picture kBlank{.texels = &kBlankTexel, .colours = kBlankColours.data(), .hasHoles = true};

} // namespace

PicturedScene::PicturedScene(const pack::PackMap& map, const world::State& state, const render::View& view)
    : SceneInPlay(map, state), sky_(render::Sky<PackTexture>::of({pictureOf(pack::kSkyMaterial)})) {
    // The screen is tall, and Doom's sky would end below its top. It is stretched to reach a little past that.
    sky_.depth = std::min(sky_.depth, sky_.rise() * view.focal / std::max(view.horizon + 1, 1.0F));
    for (world::Index index = 0; index < map.facts().forces; ++index) {
        const Force force = map.force(index);
        if (force.onlyScrolls())
            (force.kind == Force::Kind::ScrollWall ? scrolledLines_ : scrolledSectors_).add(force.target);
    }
}

pack::Picture PicturedScene::pictureOf(pack::MaterialId material) const {
    const pack::Picture picture = map().art().picture(material, state().summary.tic);
    return picture ? picture : kBlank;
}

SideInPlay PicturedScene::drawnSide(const scene::Seg& seg) const {
    const pack::SideLook stored = side(seg.line, seg.back);
    SideInPlay now{stored.upper,
                   stored.middle,
                   stored.lower,
                   {static_cast<float>(stored.offsetX), static_cast<float>(stored.offsetY)}};
    if (seg.back)
        return now;
    if (scrolledLines_.mayHave(seg.line))
        now.offset = now.offset + world::toFloat(world::shiftOf(state(), Force::Kind::ScrollWall, seg.line));
    // As in Doom, a side has only one switch.
    for (pack::MaterialId* part : {&now.upper, &now.middle, &now.lower}) {
        if (const pack::MaterialId used = map().art().switched(*part); used != pack::kNoMaterial) {
            if (world::switchedAt(state(), map().line(seg.line)) != 0)
                *part = used;
            break;
        }
    }
    return now;
}

PackTexture PicturedScene::texture(const SideInPlay& side, render::WallPart part, const render::DrawnSector& sector,
                                   Vec2 run) const {
    pack::MaterialId material = side.middle;
    if (part == render::WallPart::Upper)
        material = side.upper;
    else if (part == render::WallPart::Lower)
        material = side.lower;
    return {pictureOf(material), side.offset.x, side.offset.y, sector.light + render::fakeContrastOf(run)};
}

Flat PicturedScene::flat(render::SurfaceId surface) const {
    const auto bits = static_cast<std::uint32_t>(surface);
    if ((bits & kScrolled) == 0)
        return {pictureOf(static_cast<pack::MaterialId>(bits)), static_cast<int>(bits >> kLightShift)};
    const std::uint32_t index = bits & ~(kScrolled | kCeiling);
    const bool isCeiling = (bits & kCeiling) != 0;
    const SectorInPlay now = inPlay(index);
    const Force::Kind kind = isCeiling ? Force::Kind::ScrollCeiling : Force::Kind::ScrollFloor;
    return {pictureOf(isCeiling ? flats(now.ceilingFlatOf).ceiling : flats(now.floorFlatOf).floor), now.light,
            world::toFloat(world::shiftOf(state(), kind, index))};
}

float PicturedScene::bearing(Vec2 way) {
    constexpr float kHalfTurn = std::numbers::pi_v<float>;
    const float across = __builtin_fabsf(way.x);
    const float up = __builtin_fabsf(way.y);
    // Within a quadrant, the tangent of the angle from its diagonal is from -1 to 1. The polynomial is fitted to its
    // arc tangent there.
    const float tangent = (up - across) / std::max(up + across, 1e-9F);
    const float square = tangent * tangent;
    const float fromDiagonal =
        tangent * (0.999214F + square * (-0.321175F + square * (0.146264F - square * 0.038986F)));
    const float inQuadrant = kHalfTurn / 4 + fromDiagonal;
    const float inHalf = way.x < 0 ? kHalfTurn - inQuadrant : inQuadrant;
    return way.y < 0 ? -inHalf : inHalf;
}

} // namespace sw::console
