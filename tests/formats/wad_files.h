// WADs in memory, for the tests of their formats.
#pragma once

#include "formats/text/level_text.h"
#include "formats/wad/wad_writer.h"
#include "support/scratch_folder.h"
#include "support/sketch.h"

namespace sw::test {

inline std::string joined(const formats::Warnings& warnings) {
    std::string text;
    for (const std::string& warning : warnings)
        text += warning + "\n";
    return text;
}

inline formats::LevelFile parsedWad(formats::Bytes bytes) {
    return must(formats::LevelFile::parse("a.wad", std::move(bytes)));
}

inline formats::LevelFile wadOf(const Level& level, formats::Warnings& warnings) {
    return parsedWad(must(formats::newWad(std::vector<formats::OutputLevel>{{level}}, warnings)));
}

inline formats::LevelFile wadOf(const Level& level) {
    formats::Warnings unread;
    return wadOf(level, unread);
}

/// With one map replaced or added.
inline formats::LevelFile savedWad(const formats::LevelFile& source, const formats::ReplacedMap& map) {
    formats::Warnings unread;
    return parsedWad(must(formats::wadWith(source, {&map, 1}, unread)));
}

inline Level throughLevelText(const Level& level) {
    return must(formats::parseLevel(must(formats::levelText(level))));
}

inline std::string lumpNames(const formats::LevelFile& file) {
    std::string names;
    for (const formats::Lump& lump : file.wad()->lumps())
        names += formats::printable(lump.name) + " ";
    return names;
}

inline formats::LevelFile udmfWad(std::string_view text) {
    return parsedWad(must(formats::encodeWad(std::vector<formats::Lump>{{doomName("MAP01"), "script"},
                                                                        {doomName("TEXTMAP"), text},
                                                                        {doomName("ZNODES"), "old"},
                                                                        {doomName("DIALOGUE"), "\xFF talk"},
                                                                        {doomName("ENDMAP")}})));
}

inline std::string textmapOf(const SectorLevel& level) {
    return std::string(wadOf({level}).wad()->find("TEXTMAP")->data);
}

/// A square room, with its lines and its thing laid out by hand.
inline formats::LevelFile hexenWad() {
    using namespace formats;
    const LevelFile doom = wadOf({Sketch().sector({rectangle(0, 0, 256, 256)}).level()});
    std::vector<Lump> lumps(doom.wad()->lumps().begin(), doom.wad()->lumps().end());
    Bytes things;
    put16(things, 40'000, 64, 128, -24, 90, 1, 0x7E7);
    things += {80, 1, 2, 3, 4, -1};
    Bytes lines;
    for (int index = 0; index < 4; ++index) {
        put16(lines, index, (index + 1) % 4, index == 0 ? 0x601 : 1);
        lines += index == 0 ? Bytes{11, 7, 16, 0, 0, -56} : index == 1 ? Bytes{121, 9, 0, 0, 0, 0} : Bytes(6, 0);
        put16(lines, index, 0xFFFF);
    }
    lumps[1].data = things;
    lumps[2].data = lines;
    lumps.insert(lumps.end(), {{doomName("BEHAVIOR"), ByteView("ACS\0\x08\0\0\0\0\0\0\0\0\0\0\0", 16)},
                               {doomName("SCRIPTS"), "// source"}});
    return parsedWad(must(encodeWad(lumps)));
}

/// A copy in which a lump has other bytes.
inline formats::LevelFile withLump(const formats::LevelFile& file, std::string_view name, formats::ByteView data) {
    std::vector lumps(file.wad()->lumps().begin(), file.wad()->lumps().end());
    std::ranges::find(lumps, doomName(name), &formats::Lump::name)->data = data;
    return parsedWad(must(formats::encodeWad(lumps)));
}

inline formats::Bytes lumpOf(const formats::LevelFile& file, std::string_view name) {
    return formats::Bytes(file.wad()->find(name)->data);
}

/// What a map says, whatever its text.
inline SectorLevel unspelled(const Level& level) {
    Records records = level.asSectors().records();
    records.spelling = Records().spelling;
    return SectorLevel(records);
}

} // namespace sw::test
