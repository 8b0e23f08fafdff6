// A sector as a textured frame shows it: with its UDMF fields, and Boom's transfers of light, sky and heights.
#include "common/scene_walk.h"
#include "raster/textured_source.h"

#include <cmath>

namespace sw::raster {

TexturedSource::TexturedSource(const TexturedScene& scene, const Looks& looks, const render::Camera& camera)
    : LiveScene(scene.live), scene_(scene), looks_(looks), eyeZ_(camera.z) {
    const SectorId control = giverOf(looks.transfersTo({scene::sectorAt(scene.live, camera.position)}).heights);
    if (!control)
        return;
    const Heights planes = heightsOf(control);
    if (eyeZ_ <= planes.floor)
        zone_ = Zone::UnderFloor;
    else if (eyeZ_ >= planes.ceiling)
        zone_ = Zone::OverCeiling;
}

const DrawnSector& TexturedSource::drawnSector(std::uint32_t index) const {
    const auto [place, fresh] = sectors_.try_emplace(index);
    if (fresh) {
        const SectorId sector{index};
        const SectorId control = giverOf(looks_.transfersTo(sector).heights);
        place->second = control ? withFalsePlanes(sector, control) : withOwnPlanes(sector);
    }
    return place->second;
}

playtest::SectorLook TexturedSource::stateOf(SectorId sector) const {
    if (moment())
        return moment()->sector(sector);
    const Sector& record = level().sectors()[sector];
    return {static_cast<float>(record.floor), static_cast<float>(record.ceiling), record.light, sector, sector};
}

Heights TexturedSource::heightsOf(SectorId sector) const {
    const playtest::SectorLook state = stateOf(sector);
    return {state.floor, state.ceiling};
}

DrawnSector TexturedSource::withOwnPlanes(SectorId sector) const {
    const playtest::SectorLook state = stateOf(sector);
    const int ownLight = std::clamp(state.light, 0, 255);
    const SectorLook& look = looks_.of(sector);
    const Transfers& transfers = looks_.transfersTo(sector);
    const bool fullbright = aids().fullbright;
    const Shades shades = fullbright || look.tint == Tint{} ? plainShades() : looks_.tintedShades().of(look.tint);
    const auto plane = [&](const Material& material, const PartLook& part, LineId lightTransfer, Vec2 shift) {
        const SectorId giver = giverOf(lightTransfer);
        const int light =
            fullbright ? render::kFullLight : std::clamp(part.light.over(giver ? lightOf(giver) : ownLight), 0, 255);
        if (material.isSky())
            return idOf({.light = light, .sky = transfers.sky});
        return idOf({&picture(material, Surface::Flat), light, shades, part.placement, {}, shift});
    };
    const Heights heights{state.floor, state.ceiling};
    const Table<Sector>& sectors = level().sectors();
    const render::SurfaceId floor =
        plane(sectors[state.floorFlatOf].floorMaterial, look.floor, transfers.floorLight, state.floorShift);
    const render::SurfaceId ceiling =
        plane(sectors[state.ceilingFlatOf].ceilingMaterial, look.ceiling, transfers.ceilingLight, state.ceilingShift);
    return {{heights, heights, floor, ceiling, ownLight}, shades};
}

/// The control sector's floor and ceiling cut the sector in three, of which one part is drawn. The middle part has the
/// sector's own flats and light, and the other two have the control sector's.
DrawnSector TexturedSource::withFalsePlanes(SectorId sector, SectorId control) const {
    const Heights real = heightsOf(sector);
    const Heights planes = heightsOf(control);
    const bool under = zone_ == Zone::UnderFloor;
    const bool over = zone_ == Zone::OverCeiling && real.ceiling > planes.ceiling;
    DrawnSector seen = withOwnPlanes(under || over ? control : sector);
    seen.real = real;
    // Seen from beyond, a false plane is a unit nearer, unless that would take it past the eye.
    if (under) {
        seen.drawn = {real.floor, planes.floor - 1};
        if (eyeZ_ >= seen.drawn.ceiling && eyeZ_ <= planes.floor)
            seen.drawn.ceiling = std::floor(eyeZ_) + 1;
        if (isSky(seen.ceiling))
            seen.ceiling = seen.floor;
    } else if (over) {
        seen.drawn = {planes.ceiling + 1, real.ceiling};
        if (eyeZ_ <= seen.drawn.floor && eyeZ_ >= planes.ceiling)
            seen.drawn.floor = std::ceil(eyeZ_) - 1;
        if (isSky(seen.floor))
            seen.floor = seen.ceiling;
    } else {
        seen.drawn = planes;
    }
    return seen;
}

render::SurfaceId TexturedSource::idOf(const PlaneSurface& surface) const {
    const auto place = static_cast<std::size_t>(std::ranges::find(surfaces_, surface) - surfaces_.begin());
    if (place == surfaces_.size())
        surfaces_.push_back(surface);
    return static_cast<render::SurfaceId>(place);
}

} // namespace sw::raster
