#include "pack/level_check.h"

#include "common/cell.h"
#include "common/maze_rules.h"
#include "pack/arcade_record.h"
#include "pack/art_records.h"
#include "pack/checker.h"
#include "pack/version1.h"

namespace sw::pack {
namespace {

template <class... Records>
bool hasItsRecordSize(SectionEntry entry) {
    return ((entry.id != Records::kSection || entry.recordSize == sizeof(Records)) && ...);
}

bool hasKnownSize(SectionEntry entry) {
    return hasItsRecordSize<TitleByte, MazeSize, MazeCell, Rules, Ghost, ArcadeRecord>(entry) &&
           hasItsRecordSize<OldLine, OldSide, OldAction, OldSeg, OldNode, OldThing>(entry) &&
           hasItsRecordSize<Tree, Vertex, Line, LineStyle, SideStyle, Wall, Sector, Colour, Seg, SegPart, Subsector,
                            Node, Start>(entry) &&
           hasItsRecordSize<Facts, SectorType, Thing, ThingType, Gift, Trigger, Action, Force, SectorTag, LineTag,
                            BlockList, BlockLineByte, BlockThing, SectorList, SectorLineByte, Boss>(entry) &&
           hasItsRecordSize<MaterialEntry, FrameEntry, ThingLook, KeyLook, PackFlags, PaletteEntry, ShadeEntry,
                            PictureEntry, TexelPair>(entry);
}

Fault checkMaze(LevelView level) {
    Checker check(level);
    std::uint32_t cells = 0;
    check.count<MazeSize>(1, 1);
    check.each<MazeSize>([&](MazeSize size) {
        const auto allowed = [](int length) { return length >= kMinMazeSize && length <= kMaxMazeSize; };
        cells = std::uint32_t{size.width} * size.height;
        return allowed(size.width) && allowed(size.height);
    });
    check.count<MazeCell>(cells, cells);
    check.each<MazeCell>([](MazeCell cell) { return cell.kind < kCellKinds; });
    check.count<Rules>(0, 1);
    check.each<Rules>(
        [](Rules rules) { return rules.lockstep <= 1 && MazeRules{rules.lives, rules.playerSpeed}.valid(); });
    check.count<Ghost>(0, level.section<Rules>().size() * kMaxGhosts);
    check.each<Ghost>([](Ghost ghost) {
        return ghost.behaviour < kBehaviourNames.size() && ghost.speed >= kMinSpeed && ghost.speed <= kMaxSpeed;
    });
    check.count<ArcadeRecord>(0, level.section<Rules>().size());
    check.each<ArcadeRecord>([](ArcadeRecord arcade) { return arcade.addedTo({}).valid(); });
    return check.fault();
}

} // namespace

Fault checkSections(LevelView level, std::uint32_t size) {
    if (size < sizeof(LevelHeader))
        return {Fault::Kind::BadLevel};
    const Section<SectionEntry> entries = level.entries();
    std::uint32_t used = sizeof(LevelHeader) + entries.size() * sizeof(SectionEntry);
    if (entries.size() > kMaxSections || used > size)
        return {Fault::Kind::BadLevel};
    SectionId previous = SectionId::None;
    for (std::uint32_t index = 0; index < entries.size(); ++index) {
        const SectionEntry entry = entries[index];
        const bool sound = entry.id > previous && entry.recordSize != 0 && entry.offset % kAlignment == 0 &&
                           entry.offset >= used && entry.offset <= size &&
                           entry.count <= (size - entry.offset) / entry.recordSize && hasKnownSize(entry);
        if (!sound)
            return {Fault::Kind::BadSection, entry.id};
        previous = entry.id;
        used = entry.offset + entry.count * entry.recordSize;
    }
    return {};
}

Fault checkLevel(LevelView level) {
    if (level.title().size() > kMaxTitleSize)
        return {Fault::Kind::BadSection, SectionId::Title};
    if (level.kind() == LevelKind::Maze)
        return checkMaze(level);
    if (level.kind() != LevelKind::Sectors)
        return {Fault::Kind::BadLevel};
    if (const Fault fault = checkGeometry(level))
        return fault;
    if (const Fault fault = isOfVersion1(level) ? Fault{} : checkPlay(level))
        return fault;
    return checkArt(level);
}

} // namespace sw::pack
