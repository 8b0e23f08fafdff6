// The lumps that go into a WAD beside its maps, each between the markers of its namespace.
#pragma once

#include "formats/assets/lump_stack.h"
#include "formats/wad/map_writer.h"

namespace sw::formats {

/// Doom takes one run of flats and one of sprites from a file, so those of all sources stand together.
class LumpRuns {
public:
    /// Null if no lump has that name yet.
    const Bytes* find(Namespace space, const DoomName& name) const;
    /// Within its run, it follows those added before.
    void add(Namespace space, const DoomName& name, Bytes data);
    void moveTo(std::vector<MapLump>& lumps);

    static bool isMarker(const DoomName& name);

private:
    std::map<Namespace, std::vector<MapLump>> runs_;
    std::map<std::pair<Namespace, DoomName>, std::size_t> places_;
};

} // namespace sw::formats
