#include "document/material_tally.h"

namespace sw::editor {

std::vector<MaterialUse> MaterialTally::usedIn(const SectorLevel& level) {
    for (const SectorId id : level.sectors().changedSince(counted_.sectors()))
        for (const auto& [sector, change] : {std::pair(counted_.sectors().find(id), -1), {level.sectors().find(id), 1}})
            if (sector)
                count({sector->floorMaterial, sector->ceilingMaterial}, &MaterialUse::onFlats, change);
    for (const SideId id : level.sides().changedSince(counted_.sides()))
        for (const auto& [side, change] : {std::pair(counted_.sides().find(id), -1), {level.sides().find(id), 1}})
            if (side)
                count({side->upper, side->middle, side->lower}, &MaterialUse::onWalls, change);
    counted_ = level;
    std::erase_if(uses_, [](const auto& entry) { return entry.second.onFlats + entry.second.onWalls == 0; });
    std::vector<MaterialUse> result;
    result.reserve(uses_.size());
    for (const auto& [key, use] : uses_)
        result.push_back(use);
    return result;
}

void MaterialTally::count(std::initializer_list<Material> materials, int MaterialUse::* where, int change) {
    for (const Material& material : materials) {
        if (!material)
            continue;
        const PictureName name =
            material.kind() == Material::Kind::Texture ? material.pictureName(Surface::Wall) : PictureName();
        uses_.try_emplace({material.kind(), name, material.colour().packed()}, MaterialUse{material}).first->second.*
            where += change;
    }
}

} // namespace sw::editor
