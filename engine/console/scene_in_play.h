// A pack's level with its sectors as play has left them. Both of the board's looks read it.
#pragma once

#include "pack/pack_map.h"
#include "render/texture.h"
#include "world/state.h"

namespace sw::console {

struct SectorInPlay {
    render::Heights heights;
    std::uint8_t light = 0;
    world::Index floorFlatOf = 0; ///< See `world::ChangedSector`.
    world::Index ceilingFlatOf = 0;
};

class SceneInPlay : public pack::PackScene {
public:
    /// Both outlive it.
    SceneInPlay(const pack::PackMap& map, const world::State& state)
        : PackScene(map.scene()), map_(map), state_(state) {}

    const pack::PackMap& map() const { return map_; }
    const world::State& state() const { return state_; }

    SectorInPlay inPlay(std::uint32_t index) const {
        if (const world::ChangedSector* changed = state_.findChanged(index))
            return {{world::toFloat(changed->heights.floor), world::toFloat(changed->heights.ceiling)},
                    static_cast<std::uint8_t>(std::clamp<int>(changed->light, 0, render::kFullLight)),
                    changed->floorFlatOf < sectorCount() ? changed->floorFlatOf : index,
                    changed->ceilingFlatOf < sectorCount() ? changed->ceilingFlatOf : index};
        const scene::Sector stored = PackScene::sector(index);
        return {{static_cast<float>(stored.floor), static_cast<float>(stored.ceiling)}, stored.light, index, index};
    }

    /// Without its colours.
    scene::MovingSector sector(std::uint32_t index) const {
        const SectorInPlay now = inPlay(index);
        return {now.heights.floor, now.heights.ceiling, now.light};
    }

private:
    const pack::PackMap& map_;
    const world::State& state_;
};

static_assert(scene::Source<SceneInPlay>);

} // namespace sw::console
