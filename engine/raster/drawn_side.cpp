// A sidedef as a textured frame shows it: with its scrolling, its switch and its UDMF fields.
#include "level/picture_choice.h"
#include "raster/textured_source.h"

#include <cmath>
#include <numbers>

namespace sw::raster {
namespace {

int contrastOf(Vec2 run, Contrast contrast) {
    if (contrast == Contrast::None)
        return 0;
    if (contrast == Contrast::AlongAxes)
        return render::fakeContrastOf(run);
    const double eighths = std::atan2(std::abs(run.y), std::abs(run.x)) * 4 / std::numbers::pi;
    return static_cast<int>(std::lround(render::kFakeContrast * (eighths - 1)));
}

/// In fog, ZDoom leaves out the contrast and relative light.
int wallLight(const PartLook& part, const SideLook& look, const DrawnSector& sector, Vec2 run) {
    const int light = part.light.over(look.light.over(sector.light));
    if (!sector.shades.tint.isFoggy())
        return light + contrastOf(run, look.contrast);
    return look.litInFog || look.light.absolute || part.light.absolute ? light : sector.light;
}

std::pair<const Material&, const PartLook&> partOf(const DrawnSide& side, render::WallPart part) {
    if (part == render::WallPart::Upper)
        return {side.upper, side.look->upper};
    if (part == render::WallPart::Lower)
        return {side.lower, side.look->lower};
    return {side.middle, side.look->middle};
}

} // namespace

DrawnSide TexturedSource::drawnSide(HalfEdge edge) const {
    const Sidedef& record = *level().sidedef(edge);
    DrawnSide side{record.upper,
                   record.middle,
                   record.lower,
                   static_cast<double>(record.offsetX),
                   static_cast<double>(record.offsetY),
                   edge,
                   &looks_.of(level().lines()[edge.line].side(edge.back))};
    if (!moment() || edge.back)
        return side;
    const playtest::WallLook look = moment()->wall(edge.line);
    side.offsetX += look.shift.x;
    side.offsetY += look.shift.y;
    if (look.switchedAt == 0)
        return side;
    // As in Doom, a side has only one switch.
    for (Material* part : {&side.upper, &side.middle, &side.lower}) {
        const PictureName name = pictureNameOf(*part, Surface::Wall, level().profile(), *resources());
        if (const std::optional<PictureName> face =
                looks_.animator().switched(name, moment()->tic() - look.switchedAt)) {
            *part = Material::texture(*face);
            break;
        }
    }
    return side;
}

Texture TexturedSource::texture(const DrawnSide& side, render::WallPart part, const DrawnSector& sector,
                                Vec2 run) const {
    const auto [material, partLook] = partOf(side, part);
    const Picture& shown =
        part == render::WallPart::Masked ? maskedPicture(material) : picture(material, Surface::Wall);
    const Placement& placement = partLook.placement;
    const float scaleX = placement.scaleX * shown.scaleX;
    const float scaleY = placement.scaleY * shown.scaleY;
    const auto inTexels = [&](double offset, float scale) {
        return shown.worldPanning ? offset * std::abs(scale) : offset;
    };
    Texture texture{.picture = &shown,
                    .offsetX = inTexels(side.offsetX + placement.offsetX, scaleX),
                    .offsetY = inTexels(side.offsetY + placement.offsetY, scaleY),
                    .scaleX = scaleX,
                    .scaleY = scaleY,
                    .light = aids().fullbright ? render::kFullLight : wallLight(partLook, *side.look, sector, run),
                    .shades = sector.shades};
    if (part == render::WallPart::Masked) {
        texture.look = looks_.of(side.edge.line);
        texture.look.wrapsMiddle |= side.look->wrapsMiddle;
        texture.facet = {scene::Part::Middle, level().sectorOf(side.edge).value, side.edge.line.value, side.edge.back};
    }
    return texture;
}

} // namespace sw::raster
