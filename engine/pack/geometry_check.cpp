// Validates a sector level's lines, sectors and BSP.
#include "pack/checker.h"
#include "pack/level_check.h"
#include "pack/pack_scene.h"

#include <array>

namespace sw::pack {
namespace {

/// What they name exists, so that `PackScene` can follow them.
void checkOldRecords(Checker& check) {
    const std::uint32_t vertices = check.size<Vertex>();
    const std::uint32_t sides = check.size<OldSide>();
    const std::uint32_t actions = check.size<OldAction>();
    const std::uint32_t sectors = check.size<Sector>();
    const std::uint32_t colours = check.size<Colour>();
    check.count<Line>(0, 0);
    check.count<Thing>(0, 0);
    check.count<LineTag>(0, 0);
    check.count<BlockList>(0, 0);
    check.count<BlockThing>(0, 0);
    check.count<Boss>(0, 0);
    check.count<SectorList>(0, 0);
    check.each<OldSide>([&](OldSide side) {
        return side.sector < sectors && side.upper < colours && side.middle < colours && side.lower < colours;
    });
    check.each<OldLine>([&](OldLine line) {
        return line.from < vertices && line.to < vertices && line.action < actions &&
               isNoneOrBelow(line.front, sides) && isNoneOrBelow(line.back, sides);
    });
}

void checkRecords(Checker& check) {
    const std::uint32_t vertices = check.size<Vertex>();
    const std::uint32_t sectors = check.size<Sector>();
    const std::uint32_t colours = check.size<Colour>();
    const std::uint32_t walls = check.size<Wall>();
    const std::uint32_t sideStyles = check.size<SideStyle>();
    const std::uint32_t lineStyles = check.size<LineStyle>();
    const std::uint32_t linesAndParts = check.size<Line>() + check.size<SegPart>();
    check.count<OldLine>(0, 0);
    check.count<Line>(0, kIndexBits);
    check.each<Wall>([&](Wall wall) { return wall.upper < colours && wall.middle < colours && wall.lower < colours; });
    check.each<SideStyle>([&](SideStyle style) { return style.wall < walls; });
    check.each<LineStyle>([&](LineStyle style) { return style.front < sideStyles && style.back < sideStyles; });
    check.each<Line>([&](Line line) {
        return line.from < vertices && line.to < vertices && line.style < lineStyles &&
               isNoneOrBelow(line.front, sectors) && isNoneOrBelow(line.back, sectors);
    });
    check.each<Seg>([&](Seg seg) { return static_cast<std::uint32_t>(seg.lineAndSide & kIndexBits) < linesAndParts; });
}

void checkBsp(Checker& check, const PackScene& scene, bool isOld) {
    const auto hasLength = [&](std::uint32_t index) {
        return index < scene.lineCount() && scene.line(index).from != scene.line(index).to;
    };
    check.eachIndex(isOld ? SectionId::OldSegs : SectionId::Segs, scene.segCount(), [&](std::uint32_t index) {
        const scene::Seg seg = scene.seg(index);
        return hasLength(seg.line) && seg.from <= seg.to &&
               (seg.back ? scene.stored(seg.line).back : scene.stored(seg.line).front) != kNone;
    });
    check.count<Subsector>(scene.segCount() == 0 ? 0 : 1, kIndexBits);
    std::uint32_t earliest = 0;
    check.each<Subsector>([&](Subsector subsector) {
        const bool follows = earliest == 0 ? subsector.firstSeg == 0 : subsector.firstSeg >= earliest;
        earliest = subsector.firstSeg + 1;
        return follows && subsector.firstSeg < scene.segCount();
    });
    check.eachIndex(isOld ? SectionId::OldNodes : SectionId::Nodes, scene.nodeCount(), [&](std::uint32_t index) {
        const Branch node = scene.branch(index);
        return hasLength(node.line) && node.bounds.left <= node.bounds.right && node.bounds.bottom <= node.bounds.top;
    });
}

/// Nodes and subsectors are numbered in the order of a walk that goes right first. A walk that meets each number
/// in its turn has therefore met none twice, with no need to remember which it has seen.
bool isTree(LevelView level, const PackScene& scene) {
    const Tree tree = level.section<Tree>()[0];
    const std::uint32_t nodes = scene.nodeCount();
    const std::uint32_t subsectors = level.section<Subsector>().size();
    if (tree.root == kNone)
        return nodes == 0 && subsectors == 0 && tree.depth == 0;

    struct Visit {
        std::uint16_t child;
        std::uint16_t depth;
    };
    std::array<Visit, kMaxDepth + 1> stack;
    std::uint32_t pending = 0;
    std::uint32_t nextNode = 0;
    std::uint32_t nextSubsector = 0;
    std::uint32_t deepest = 0;
    stack[pending++] = {tree.root, 0};
    while (pending > 0) {
        const Visit visit = stack[--pending];
        if (visit.child >= kTopBit) {
            if (static_cast<std::uint32_t>(visit.child & kIndexBits) != nextSubsector++)
                return false;
            deepest = visit.depth > deepest ? visit.depth : deepest;
            continue;
        }
        if (visit.child != nextNode++ || visit.child >= nodes || visit.depth == kMaxDepth)
            return false;
        const Branch node = scene.branch(visit.child);
        const auto below = static_cast<std::uint16_t>(visit.depth + 1);
        stack[pending++] = {node.left, below};
        stack[pending++] = {node.right, below};
    }
    return nextNode == nodes && nextSubsector == subsectors && deepest == tree.depth;
}

} // namespace

Fault checkGeometry(LevelView level) {
    Checker check(level);
    const std::uint32_t colours = check.size<Colour>();
    check.count<Tree>(1, 1);
    check.count<Start>(0, 1);
    check.count<Sector>(0, kNone);
    check.each<Sector>(
        [&](Sector sector) { return sector.floorMaterial < colours && sector.ceilingMaterial < colours; });
    if (isOfVersion1(level))
        checkOldRecords(check);
    else
        checkRecords(check);
    if (check.fault())
        return check.fault();
    const PackScene scene(level);
    checkBsp(check, scene, isOfVersion1(level));
    if (check.fault())
        return check.fault();
    return isTree(level, scene) ? Fault{} : Fault{Fault::Kind::BadTree};
}

} // namespace sw::pack
