// The WAD container: named lumps in order, some runs of which are maps.
#pragma once

#include "formats/bytes.h"
#include "level/error.h"
#include "level/extras.h"

#include <span>
#include <vector>

namespace sw::formats {

struct Lump {
    DoomName name{};
    ByteView data;

    /// In any letter case. `capitals` has at most eight characters.
    bool is(std::string_view capitals) const { return normalised(name) == doomName(capitals); }
};

/// The last of that name, which is the one that Doom uses.
const Lump* findLump(std::span<const Lump> lumps, std::string_view capitals);

/// A marker lump and the lumps that belong to it.
struct WadMap {
    std::string name; ///< In capitals.
    MapFormat format = MapFormat::Doom;
    std::size_t marker = 0;
    std::size_t end = 0;   ///< One past its last lump.
    bool misnamed = false; ///< Some of its lumps are known by their places alone, which is how Doom finds them.
};

/// A view of bytes that outlive it.
class Wad {
public:
    static constexpr std::size_t kMaxLumps = 1'000'000;
    static constexpr std::size_t kHeaderSize = 12;
    static constexpr std::size_t kEntrySize = 16; ///< In the directory.

    static bool hasSignature(ByteView bytes) { return bytes.starts_with("IWAD") || bytes.starts_with("PWAD"); }
    /// `bytes` has the signature. Only its header and its directory are looked at.
    static Result<Wad> parse(ByteView bytes);

    ByteView bytes() const { return bytes_; }
    bool isIwad() const { return bytes_.starts_with("IWAD"); }
    /// Some tools give a mod the signature of an IWAD. A game has a palette too.
    bool isGame() const { return isIwad() && find("PLAYPAL"); }
    std::span<const Lump> lumps() const { return lumps_; }
    std::span<const WadMap> maps() const { return maps_; }
    const Lump* find(std::string_view capitals) const { return findLump(lumps_, capitals); }
    /// Those after its marker, under their proper names.
    std::vector<Lump> lumpsOf(const WadMap& map) const;
    /// Those that belong to no map.
    std::vector<Lump> lumpsBesideMaps() const;

private:
    ByteView bytes_;
    std::vector<Lump> lumps_;
    std::vector<WadMap> maps_;
};

/// Lumps that view the very same bytes share them in the file.
Result<Bytes> encodeWad(std::span<const Lump> lumps, bool iwad = false);

/// Whether a lump of this name would be taken for a part of a map.
bool isMapLumpName(std::string_view capitals);

/// A lump's name as it can be shown: in capitals, with "?" for what is not printable ASCII.
std::string printable(const DoomName& name);

} // namespace sw::formats
