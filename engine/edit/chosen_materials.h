// The materials that new rooms, doors and stairs are to have.
#pragma once

#include "level/material.h"

namespace sw::edit {

/// Where one is no material, the edit takes that of the room beside it, or its own default.
struct ChosenMaterials {
    Material floor;
    Material ceiling;
    Material wall;

    /// For the operations that take these among their parameters.
    void list(auto& in) {
        in.optional("floor_material", floor);
        in.optional("ceiling_material", ceiling);
        in.optional("wall_material", wall);
    }

    friend bool operator==(const ChosenMaterials&, const ChosenMaterials&) = default;
};

} // namespace sw::edit
