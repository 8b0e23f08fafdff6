// A level in play as the flat look reads it.
#pragma once

#include "playtest/moment.h"

#include <algorithm>

namespace sw::raster {

/// `Renderer::draw` also marks its things.
class MomentScene : public bsp::LiveScene {
public:
    /// `moment` outlives this.
    explicit MomentScene(const playtest::Moment& moment, bool fullbright = false)
        : LiveScene(moment.scene()), moment_(moment), dimmest_(fullbright ? 255 : 0) {}

    const playtest::Moment& moment() const { return moment_; }

    scene::MovingSector sector(std::uint32_t index) const {
        const playtest::SectorLook look = moment_.sector({index});
        const Table<Sector>& sectors = level().sectors();
        return {look.floor, look.ceiling, static_cast<std::uint8_t>(std::clamp(look.light, dimmest_, 255)),
                colourOf(sectors[look.floorFlatOf].floorMaterial, Surface::Flat),
                colourOf(sectors[look.ceilingFlatOf].ceilingMaterial, Surface::Flat)};
    }

private:
    const playtest::Moment& moment_;
    int dimmest_;
};

static_assert(scene::Source<MomentScene>);

} // namespace sw::raster
