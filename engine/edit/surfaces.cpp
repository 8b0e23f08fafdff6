#include "edit/surfaces.h"

#include "level/resources.h"

namespace sw::edit {
namespace {

void noteTextures(std::set<PictureName>& names, std::initializer_list<Material> materials) {
    for (const Material& material : materials)
        if (material.kind() == Material::Kind::Texture)
            names.insert(material.pictureName(Surface::Wall));
}

std::set<PictureName> texturesOfChanged(const SectorLevel& before, const SectorLevel& after, Surface surface) {
    std::set<PictureName> names;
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

std::set<PictureName> texturesOn(const SectorLevel& level, Surface surface) {
    return texturesOfChanged({}, level, surface);
}

std::set<std::string> damageIn(const SectorLevel& level, const Resources& resources, const SectorLevel& known) {
    std::set<std::string> messages(resources.problems.begin(), resources.problems.end());
    const auto note = [&](const Picture* picture) {
        if (picture && !picture->damage.empty())
            messages.insert(picture->damage);
    };
    for (const Surface surface : {Surface::Wall, Surface::Flat})
        for (const PictureName& name : texturesOfChanged(known, level, surface))
            note(resources.picture(name, surface));
    std::set<std::uint16_t> types;
    for (const ThingId id : level.things().changedSince(known.things()))
        if (const Thing* thing = level.things().find(id))
            types.insert(thing->type);
    for (const std::uint16_t number : types)
        if (const profile::ThingType* type = level.profile().things.find(number); type && !type->sprite.empty())
            note(resources.sprite(type->sprite, type->frame).picture);
    return messages;
}

Result<void> checkSurfaces(const SectorLevel& before, const SectorLevel& after, const Resources* resources) {
    if (after.dialect().format != MapFormat::Udmf)
        for (const Surface surface : {Surface::Wall, Surface::Flat})
            for (const PictureName& name : texturesOfChanged(before, after, surface))
                if (name.longName())
                    return refused("{} is longer than the eight characters that a {}-format map holds", name.text(),
                                   nameOf(after.dialect().format));
    if (after.profile().mixesPictures())
        return {};
    for (const auto& [own, other] : {std::pair(Surface::Wall, Surface::Flat), {Surface::Flat, Surface::Wall}}) {
        std::vector<PictureName> doubtful;
        for (const PictureName& name : texturesOfChanged(before, after, own))
            if (!resources || !resources->has(name, own))
                doubtful.push_back(name);
        if (doubtful.empty())
            continue;
        const std::set<PictureName> here = texturesOn(before, own);
        const std::set<PictureName> there = texturesOn(before, other);
        for (const PictureName& name : doubtful)
            if (!here.contains(name) && (there.contains(name) || (resources && resources->has(name, other))))
                return refused("{} is {}", name.text(),
                               own == Surface::Wall ? "a flat, for floors and ceilings" : "a texture for walls");
    }
    return {};
}

} // namespace sw::edit
