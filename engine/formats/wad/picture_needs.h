// What some levels need of the one stack of resources that they are shown with.
#pragma once

#include "formats/assets/picture_catalogue.h"
#include "formats/output_level.h"
#include "formats/wad/animations.h"

#include <set>

namespace sw::formats {

/// They bear on every picture, or say how pictures take turns.
inline constexpr auto kAlwaysTaken =
    std::to_array<std::string_view>({"PLAYPAL", "COLORMAP", "TRANMAP", "ANIMATED", "SWITCHES"});
/// ZDoom's and Hexen's texts, which name the lumps that a picture is made of.
inline constexpr auto kPictureTexts = std::to_array<std::string_view>({"TEXTURES", "ANIMDEFS"});

/// All names are normalised.
struct PictureNeeds {
    using Names = std::set<DoomName>;

    /// One for each stack that holds more than a game. `campaignText` is a UMAPINFO, whose lumps are needed too.
    static std::vector<PictureNeeds> of(std::span<const OutputLevel> levels, std::string_view campaignText = {});

    std::shared_ptr<const Assets> assets; ///< With lumps.
    std::shared_ptr<const PictureCatalogue> catalogue;
    /// The last TEXTURE1 and the last TEXTURE2, which are all that Doom reads. Each entry is a `TablePicture`.
    std::array<std::vector<const PictureEntry*>, 2> tables;
    std::vector<DoomName> patchNames; ///< Of the last PNAMES.
    bool readsPng = false;            ///< So says the port of one of the levels.
    bool portTold = false;

    Names walls;
    Names flats;
    Names named;                   ///< Wanted as whatever they are.
    std::set<std::string> sprites; ///< By their four letters.
    std::set<std::string> paths;   ///< Of pictures that are named by them.
    Names askedAtStart;            ///< The textures that a game may look for, whatever the map.
    std::vector<std::pair<const StackLump*, std::string>> texts; ///< Those that go along, with what they include.
    std::vector<Animations::Frames> wallCycles;                  ///< Those that are shown.
    std::vector<Animations::Frames> flatCycles;

    const LumpStack& stack() const { return *assets->lumps(); }
    bool isOwn(std::size_t source) const { return !stack().sources()[source].isGame; }
    /// The lump in force, unless that is the game's.
    const StackLump* own(const DoomName& name, Namespace space) const;
    /// What a map shows under that name, but for replacements in high resolution.
    PictureSource shown(const DoomName& name, Surface surface) const;
    /// Whether the port reads it, whatever its format and namespace. A guess of the port converts nothing in a WAD.
    bool suitsPort(const StackLump& lump) const;
};

} // namespace sw::formats
