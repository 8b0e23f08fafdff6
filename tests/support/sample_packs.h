// The sample levels, and flash packs made of any levels. A test that includes this links `formats`.
#pragma once

#include "formats/flash/pack_writer.h"
#include "support/scratch_folder.h"

namespace sw::test {

inline Level sampleLevel(const std::string& name) {
    return must(firstLevelOf(SECTORWRIGHT_SOURCE_DIR "/maps/" + name + ".level"));
}

/// Unlike an export, it does not ask whether the board can play the levels.
inline Result<formats::Bytes> newPack(std::span<const formats::OutputLevel> levels, formats::Warnings& warnings) {
    std::vector<formats::PackedLevel> packed;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        formats::Warnings ofLevel;
        Result<formats::PackedLevel> level = packLevel(levels[index], index, ofLevel);
        if (!level)
            return failure(levels[index].shownTitle(index), level);
        formats::addWarnings(warnings, level->title, ofLevel);
        packed.push_back(std::move(*level));
    }
    return joinPack(packed, warnings);
}

inline formats::Bytes packOf(const std::vector<formats::OutputLevel>& levels) {
    formats::Warnings warnings;
    return must(newPack(levels, warnings));
}

/// A maze, then a sector level.
inline const formats::Bytes& samplePack() {
    static const formats::Bytes pack = packOf({{sampleLevel("maze"), "Arcade"}, {sampleLevel("showcase"), "Showcase"}});
    return pack;
}

} // namespace sw::test
