// Copies lumps from stacks into one WAD's runs, and converts those that the port does not read.
#pragma once

#include "formats/wad/lump_runs.h"
#include "formats/wad/picture_encoder.h"
#include "formats/wad/picture_needs.h"
#include "formats/wad/texture_table_writer.h"
#include "formats/warnings.h"

namespace sw::formats {

/// For the needs of one stack. What an earlier stack has put in the runs stays. Baking needs the stack to have a
/// palette.
class LumpTaker {
public:
    LumpTaker(const PictureNeeds& needs, LumpRuns& runs, Warnings& warnings)
        : needs_(needs), runs_(runs), warnings_(warnings) {}

    void copy(const StackLump& lump, Namespace space);
    /// A patch, a sprite or a graphic, which is converted if it is a PNG or a JPEG that does not suit.
    void copyAsPatch(const StackLump& lump, Namespace space);
    /// Whether it is a flat as every engine reads it.
    bool isPlainFlat(const StackLump& lump);
    /// Makes a flat of the picture of this name.
    void bakeFlat(const DoomName& name);
    /// Makes one patch of the picture of this name, and returns a texture of it.
    NamedTexture bakeTexture(const DoomName& name);

    /// How many pictures were converted.
    std::size_t converted() const { return converted_; }
    /// Whether it is a name that `bakeTexture` gives patches.
    static bool isBakedPatch(const DoomName& name);

private:
    void add(Namespace space, const DoomName& name, Bytes data, const std::string& place);
    Bytes read(const StackLump& lump);
    Picture decoded(const DoomName& name, Surface surface);
    PictureEncoder& encoder();

    const PictureNeeds& needs_;
    LumpRuns& runs_;
    Warnings& warnings_;
    std::set<std::pair<Namespace, DoomName>> seen_;
    std::optional<PictureEncoder> encoder_;
    std::size_t converted_ = 0;
};

} // namespace sw::formats
