// Which materials a level uses, and where.
#pragma once

#include "level/level.h"

#include <map>
#include <tuple>

namespace sw::editor {

struct MaterialUse {
    Material material;
    int onFlats = 0;
    int onWalls = 0;
};

/// It takes time in proportion to what changed since it last counted.
class MaterialTally {
public:
    /// Colours first, then textures by name.
    std::vector<MaterialUse> usedIn(const SectorLevel& level);

private:
    void count(std::initializer_list<Material> materials, int MaterialUse::* where, int change);

    SectorLevel counted_;
    std::map<std::tuple<Material::Kind, PictureName, std::uint32_t>, MaterialUse> uses_;
};

} // namespace sw::editor
