// The pictures that stand for built-in materials and colours in a level's own game.
#pragma once

#include "level/material.h"
#include "profile/profile.h"

namespace sw {

/// Built-in materials and colours know Doom's pictures. In a game with pictures of its own, they become one of those.
inline Material withStandIn(const Material& material, Surface surface, const profile::Profile& profile) {
    if (material && material.kind() != Material::Kind::Texture)
        for (const profile::StandIn& standIn : profile.standIns)
            if (standIn.material == material.nearestBuiltIn().name)
                return Material::texture(doomName(surface == Surface::Flat ? standIn.flat : standIn.texture));
    return material;
}

} // namespace sw
