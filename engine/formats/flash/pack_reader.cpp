#include "formats/flash/pack_reader.h"

#include "pack/pack_maze.h"

namespace sw::formats {
namespace {

std::string sectionName(pack::SectionId id) {
    constexpr std::array kNames{
        "0",           "title",          "tree",         "vertices",     "lines",        "sides",        "actions",
        "sectors",     "colours",        "segs",         "subsectors",   "nodes",        "start",        "things",
        "maze size",   "cells",          "rules",        "ghosts",       "lines",        "line styles",  "side styles",
        "walls",       "segs",           "seg parts",    "nodes",        "facts",        "sector types", "things",
        "thing types", "gifts",          "triggers",     "actions",      "forces",       "sector tags",  "line tags",
        "blocks",      "block lines",    "block things", "sector lists", "sector lines", "bosses",       "materials",
        "frames",      "thing looks",    "keys",         "flags",        "palette",      "shades",       "pictures",
        "texels",      "arcade settings"};
    static_assert(kNames.size() == static_cast<std::size_t>(pack::SectionId::Arcade) + 1);
    const auto index = static_cast<std::size_t>(id);
    return index < kNames.size() ? kNames[index] : std::to_string(index);
}

std::string explain(const pack::Fault& fault, ByteView bytes) {
    using Kind = pack::Fault::Kind;
    const std::string level = fault.level == pack::Fault::kShared
                                  ? "the flash pack is damaged: the part that its levels share"
                                  : fmt::format("the flash pack is damaged: level {}", fault.level + 1);
    switch (fault.kind) {
    case Kind::TooNew:
        return fmt::format("the flash pack is in version {} of the format, and this program reads up to version {}; "
                           "open it with a newer Sectorwright",
                           ByteReader(bytes, offsetof(pack::Header, version)).u16(), pack::kVersion);
    case Kind::CutShort: return fmt::format("the flash pack is cut short: it ends at byte {}", bytes.size());
    case Kind::BadHeader: return "the flash pack is damaged: its header has an impossible version, size or level count";
    case Kind::BadChecksum: return "the flash pack is damaged: its checksum does not match its content";
    case Kind::BadLevel: return level + " has a wrong place, kind or table of sections";
    case Kind::BadSection:
        return fmt::format("{}, section \"{}\" has a wrong place or size", level, sectionName(fault.section));
    case Kind::BadRecord:
        return fmt::format("{}, section \"{}\", record {} holds a value out of range", level,
                           sectionName(fault.section), fault.record);
    case Kind::BadTree: return level + " has nodes that do not form the tree that it states";
    case Kind::Misaligned: return "the flash pack does not start at an aligned address";
    case Kind::NotAPack:
    case Kind::None: break;
    }
    return "this is not a flash pack";
}

} // namespace

bool hasPackSignature(ByteView bytes) {
    return bytes.size() >= sizeof pack::kMagic && ByteReader(bytes).u32() == pack::kMagic;
}

Result<pack::Pack> openPack(ByteView bytes) {
    pack::Fault fault;
    if (const std::optional<pack::Pack> opened = pack::Pack::open(std::as_bytes(std::span(bytes)), fault))
        return *opened;
    return badInput("{}", explain(fault, bytes));
}

Maze unpackMaze(pack::LevelView level) {
    const pack::PackMaze grid(level);
    std::vector<Cell> cells;
    for (int row = 0; row < grid.height(); ++row)
        for (int column = 0; column < grid.width(); ++column)
            cells.push_back(grid.at(column, row));
    return Maze(grid.width(), grid.height(), cells).withRules(pack::rulesOf(level));
}

} // namespace sw::formats
