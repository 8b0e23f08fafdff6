#include "edit/surfaces.h"

#include "level/resources.h"

namespace sw::edit {
namespace {

void noteTextures(std::set<DoomName>& names, std::initializer_list<Material> materials) {
    for (const Material& material : materials)
        if (material.kind() == Material::Kind::Texture)
            names.insert(normalised(material.nameInWad(Surface::Wall)));
}

std::set<DoomName> texturesOfChanged(const SectorLevel& before, const SectorLevel& after, Surface surface) {
    std::set<DoomName> names;
    if (surface == Surface::Wall) {
        for (const SideId id : after.sides().changedSince(before.sides()))
            if (const Sidedef* side = after.sides().find(id))
                noteTextures(names, {side->upper, side->middle, side->lower});
    } else {
        for (const SectorId id : after.sectors().changedSince(before.sectors()))
            if (const Sector* sector = after.sectors().find(id))
                noteTextures(names, {sector->floorMaterial, sector->ceilingMaterial});
    }
    return names;
}

} // namespace

std::set<DoomName> texturesOn(const SectorLevel& level, Surface surface) {
    return texturesOfChanged({}, level, surface);
}

Result<void> checkSurfaces(const SectorLevel& before, const SectorLevel& after, const Resources* resources) {
    if (after.profile().mixesPictures())
        return {};
    for (const auto& [own, other] : {std::pair(Surface::Wall, Surface::Flat), {Surface::Flat, Surface::Wall}}) {
        std::vector<DoomName> doubtful;
        for (const DoomName& name : texturesOfChanged(before, after, own))
            if (!resources || !resources->has(name, own))
                doubtful.push_back(name);
        if (doubtful.empty())
            continue;
        const std::set<DoomName> here = texturesOn(before, own);
        const std::set<DoomName> there = texturesOn(before, other);
        for (const DoomName& name : doubtful)
            if (!here.contains(name) && (there.contains(name) || (resources && resources->has(name, other))))
                return refused("{} is {}", toString(name),
                               own == Surface::Wall ? "a flat, for floors and ceilings" : "a texture for walls");
    }
    return {};
}

} // namespace sw::edit
