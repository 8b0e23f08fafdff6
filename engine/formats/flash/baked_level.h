// A level that is ready for a flash pack, but for the pictures, which depend on what else the pack holds.
#pragma once

#include "formats/flash/sections.h"
#include "formats/flash/source_picture.h"
#include "level/records.h"

namespace sw::formats {

/// Something that a level uses and the board does not have.
struct BoardLack {
    enum class Kind : std::uint8_t { Script, Polyobject, Floor3d, Slope, Jump, Special, Room };

    Kind kind = Kind::Special;
    std::string what;          ///< Such as "scripts do not run".
    std::vector<LineId> lines; ///< Of the level as it was given, in order. There may be none.
    bool barsExit = false;     ///< As far as can be told, the level cannot be finished without it.
};

/// Whether to find out which lacks bar the exit. That walks the level, and changes no byte of a pack.
enum class SeekBars : bool { No, Yes };

struct BakedMaterial {
    std::vector<pack::FrameEntry> frames; ///< They name the level's own pictures.
    std::uint16_t switched = 0;
    double shows = 0; ///< How much of it there is to see, in square map units.
};

/// All is empty but the looks where the level has the flat look.
struct BakedArt {
    std::vector<SourcePicture> pictures;
    std::vector<BakedMaterial> materials;
    std::vector<pack::ThingLook> looks;
};

struct BakedLevel {
    Sections sections; ///< All but the materials, their frames and the looks of things.
    BakedArt art;
    std::vector<BoardLack> lacks;
};

} // namespace sw::formats
