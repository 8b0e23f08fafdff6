// A level as the textured look reads it.
#pragma once

#include "bsp/live_scene.h"

namespace sw {
struct ThingFilter;
}
namespace sw::playtest {
class Moment;
}

namespace sw::raster {

/// What an editor wants of a frame, and a game does not.
struct EditingAids {
    bool fullbright = false;
    bool showsUnseen = false;            ///< Starts, teleport destinations and the like.
    bool notesSprites = false;           ///< In `Statistics::masked`.
    const ThingFilter* filter = nullptr; ///< Null shows all things.
};

struct TexturedScene {
    const bsp::LiveScene& live;               ///< It has resources.
    std::string_view map;                     ///< Its name chooses the sky.
    const playtest::Moment* moment = nullptr; ///< Of the level that `live` has. Null when nothing plays.
    EditingAids aids = {};
};

} // namespace sw::raster
