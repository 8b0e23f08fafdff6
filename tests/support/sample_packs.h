// The sample levels, and flash packs made of any levels. A test that includes this links `formats`.
#pragma once

#include "formats/flash/pack_writer.h"
#include "support/scratch_folder.h"

namespace sw::test {

inline Level sampleLevel(const std::string& name) {
    return must(firstLevelOf(SECTORWRIGHT_SOURCE_DIR "/maps/" + name + ".level"));
}

inline formats::Bytes packOf(const std::vector<formats::OutputLevel>& levels) {
    formats::Warnings warnings;
    return must(formats::newPack(levels, warnings));
}

/// A maze, then a sector level.
inline const formats::Bytes& samplePack() {
    static const formats::Bytes pack = packOf({{sampleLevel("maze"), "Arcade"}, {sampleLevel("showcase"), "Showcase"}});
    return pack;
}

} // namespace sw::test
