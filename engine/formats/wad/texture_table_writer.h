// Makes TEXTURE1, TEXTURE2 and PNAMES for a WAD, from the textures of other files.
#pragma once

#include "formats/wad/map_writer.h"

#include <map>

namespace sw::formats {

struct TablePicture;

/// A table's entry, with its patches by name.
struct NamedTexture {
    DoomName name{};
    Bytes entry;
    std::vector<DoomName> patches; ///< Empty where no PNAMES is at hand. The entry's numbers then stay as they are.

    static NamedTexture of(const TablePicture& picture);
    static NamedTexture ofOnePatch(const DoomName& name, int width, int height, const DoomName& patch);
};

/// A WAD's tables replace the game's whole, so they start as a copy of those in force.
class TextureTableWriter {
public:
    bool isStarted() const { return started_; }
    /// The patches keep their numbers, on which a table of the game that is not replaced relies.
    void start(std::vector<DoomName> patchNames);
    /// Adds to TEXTURE1 for 0 and TEXTURE2 for 1, unless the name is listed.
    void list(std::size_t number, const NamedTexture& texture);
    /// Takes the place of the entry of its name, or follows all others.
    void put(const NamedTexture& texture);

    void appendTo(std::vector<MapLump>& lumps) const;

private:
    bool started_ = false;
    std::array<std::vector<NamedTexture>, 2> tables_;
    std::vector<DoomName> patchNames_;
    std::map<DoomName, std::pair<std::size_t, std::size_t>> places_;
};

} // namespace sw::formats
