// The pictures of an IWAD and the resources over it: textures, flats and sprites. They are no part of a level.
#pragma once

#include "level/animations.h"
#include "level/material.h"

#include <bit>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>
#include <vector>

namespace sw {

class ClassicPictures;

using Palette = std::array<Rgb, 256>;

/// Texels, a column at a time from the left: indices into the palette, or true colours. It is never empty.
struct Picture {
    static constexpr std::uint32_t kColourBits = 0xFF'FFFF; ///< Of a true colour, without its alpha.

    int width = 1;
    int height = 1;
    int left = 0; ///< A sprite's origin in texels, from its top left corner.
    int top = 0;
    std::vector<std::uint8_t> texels;   ///< Empty in true colour.
    std::vector<std::uint32_t> colours; ///< As 0xAARRGGBB, not premultiplied. Empty unless it is in true colour.
    std::vector<std::uint8_t> opaque;   ///< 0 for each texel that is a hole, and else 1. Empty if there are no holes.
    bool translucent = false;           ///< Some texel's alpha is neither 0 nor 255.
    float scaleX = 1;                   ///< Texels to a map unit. Above 0.
    float scaleY = 1;
    bool worldPanning = false; ///< A wall's offsets count map units of a scaled picture, and not its texels.
    Rgb mean;                  ///< Brightened, for the flat look.
    std::string damage;        ///< A message, if a placeholder stands for all or part of it.

    bool isTrueColour() const { return !colours.empty(); }
    std::size_t offset(int x, int y) const { return static_cast<std::size_t>(x) * height + y; }
    std::uint8_t at(int x, int y) const { return texels[offset(x, y)]; }
    bool opaqueAt(int x, int y) const { return opaque.empty() || opaque[offset(x, y)]; }
    Rgb colourAt(int x, int y, const Palette& palette) const {
        return isTrueColour() ? Rgb::of(colours[offset(x, y)]) : palette[at(x, y)];
    }
};

struct PictureInfo {
    PictureName name;
    std::string path; ///< From the root of its zip or folder, if it is one file there.
    /// Only a port that reads ZDoom's textures has it: it is from `textures`, TX_START or TEXTURES, or a later file's
    /// table has left it out.
    bool portsOnly = false;
    /// Among `LumpStack::sources`. A table of textures repeats those of the tables below it, which keep their source.
    std::size_t source = 0;
};

struct Surfaces {
    bool walls = false;
    bool flats = false;
};

struct SpriteView {
    const Picture* picture = nullptr;
    bool mirrored = false;
};

/// Filled by its reader, and from then on immutable and safe to read from any thread. A picture is decoded when it
/// is first asked for, and lasts as long as this does. Names match in any letter case.
class Resources {
public:
    static constexpr int kFlatSize = 64;
    static constexpr int kShades = 32;
    static constexpr int kRotations = 8;
    /// Pictures that are kept share a limit.
    enum class Keeping : std::uint8_t { Kept, Passing };
    using Decoder = std::function<Picture(Keeping)>;
    /// Gives null for a name that it does not know.
    using Finder = std::function<Decoder(const PictureName&)>;
    using RangeFinder = std::function<std::vector<PictureName>(const PictureName&, const PictureName&, Surface)>;

    /// `colourMaps` is the COLORMAP lump. If it is too short, colours darken evenly.
    Resources(const Palette& palette, std::string_view colourMaps);

    /// Each replaces what has its name.
    void add(Surfaces surfaces, const PictureInfo& info, Decoder decoder);
    /// `lump` is such as TROOA1, or TROOA2A8 for one that also serves mirrored.
    void addSprite(const DoomName& lump, Decoder decoder);
    /// For what is listed as neither kind, and which ports put on any surface: full paths, patches and sprites.
    void setFinder(Finder finder) { finder_ = std::move(finder); }
    void setRangeFinder(RangeFinder finder) { rangeFinder_ = std::move(finder); }

    /// Textures or flats, each once, in the order of the files.
    std::span<const PictureInfo> list(Surface surface) const { return shelf(surface).list; }
    /// Null for a name that is not in that list.
    const PictureInfo* listed(const PictureName& name, Surface surface) const;
    /// All from one name to the other, in the last file that has both. Empty if none has.
    std::vector<PictureName> range(const PictureName& first, const PictureName& last, Surface surface) const {
        return rangeFinder_ ? rangeFinder_(first, last, surface) : std::vector<PictureName>();
    }
    bool has(const PictureName& name, Surface surface) const { return slotOf(name, surface) != nullptr; }
    /// Null for an unknown name.
    const Picture* picture(const PictureName& name, Surface surface) const;
    /// Decodes it on each call, and keeps nothing. For an unknown name it is the placeholder.
    Picture decodeAnew(const PictureName& name, Surface surface) const;
    /// `name` has four letters, and `frame` counts from 'A'. Rotation 0 faces the viewer, and each next one is seen
    /// from an eighth of a turn further anticlockwise. Without such a sprite, the picture is null.
    SpriteView sprite(std::string_view name, char frame, int rotation = 0) const;
    /// A chequered square of a flat's size, to show in place of what is missing.
    const Picture& placeholder() const { return placeholder_; }

    const Palette& palette() const { return palette_; }
    /// The palette as 0xFFRRGGBB in each of `kShades` lights, from the brightest.
    std::span<const std::uint32_t> shades() const { return shades_; }

    PictureAnimations animations;
    /// Null unless they were read from files.
    std::shared_ptr<const ClassicPictures> classic;
    std::vector<std::string> files;    ///< Paths, from the IWAD to the map's own WAD.
    std::vector<std::string> problems; ///< Messages about what was left out or skipped. Pictures carry their own.
    bool needsPort = false;            ///< The files have what the original engine and Boom cannot read.
    bool incomplete = false;           ///< Some file is left out, and may have had more pictures.
    bool builtIn = false;              ///< They are the program's own, and of no game. See level/picture_choice.h.

private:
    struct Slot {
        Decoder decoder;
        std::once_flag once;
        Picture picture;
    };
    struct Shelf {
        std::vector<PictureInfo> list;
        std::unordered_map<PictureName, std::pair<Slot*, std::size_t>> slots; ///< With its place in the list.
    };
    using Rotations = std::array<std::pair<Slot*, bool>, kRotations>;

    static std::uint64_t key(const DoomName& name) { return std::bit_cast<std::uint64_t>(normalised(name)); }
    const Shelf& shelf(Surface surface) const { return shelves_[static_cast<std::size_t>(surface)]; }
    Slot* slotOf(const PictureName& name, Surface surface) const;
    const Picture& decoded(Slot& slot) const;

    Palette palette_;
    std::vector<std::uint32_t> shades_;
    Picture placeholder_;
    std::deque<Slot> slots_;
    std::array<Shelf, 2> shelves_;
    std::unordered_map<std::uint64_t, Rotations> sprites_; ///< By name and frame.
    Finder finder_;
    RangeFinder rangeFinder_;
    mutable std::shared_mutex foundMutex_;
    mutable std::unordered_map<PictureName, Slot> found_; ///< Without a decoder where the finder gave none.
};

/// The sky texture of the map of this name. Any other name counts as the first map.
DoomName skyOf(std::string_view map);
/// Whether a map's name is of the form ExMy, in any letter case.
bool isEpisodeMap(std::string_view map);

} // namespace sw
