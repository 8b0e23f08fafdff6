#include "formats/flash/level_baker.h"

#include "bsp/live_scene.h"
#include "formats/binary_level.h"
#include "formats/flash/baked_actions.h"

namespace sw::formats {
namespace {

static_assert(pack::kMinMazeSize == Maze::kMinSize && pack::kMaxMazeSize == Maze::kMaxSize);

std::int16_t units(Coord value) {
    return static_cast<std::int16_t>(toWholeUnits(value));
}

Result<void> checkCount(std::string_view what, std::size_t count, std::size_t limit) {
    if (count > limit)
        return refused("it has {} {}, and the limit for a level in a flash pack is {}", count, what, limit);
    return {};
}

Sections bakeMaze(const Maze& maze) {
    Sections out(pack::LevelKind::Maze);
    out.add(pack::MazeSize{static_cast<std::uint16_t>(maze.width()), static_cast<std::uint16_t>(maze.height())});
    for (int row = 0; row < maze.height(); ++row)
        for (int column = 0; column < maze.width(); ++column)
            out.add(pack::MazeCell{static_cast<std::uint8_t>(maze.at(column, row))});
    const MazeRules& rules = maze.rules();
    if (rules == MazeRules())
        return out;
    out.add(pack::Rules{rules.lives, rules.playerSpeed, static_cast<std::uint8_t>(rules.lockstep)});
    for (const GhostRules ghost : std::span(rules.ghosts).first(rules.ghostCount))
        out.add(pack::Ghost{static_cast<std::uint8_t>(ghost.behaviour), ghost.speed});
    return out;
}

/// Reads through the live scene, so that the pack holds the very numbers that the editor draws from.
class SceneBaker {
public:
    explicit SceneBaker(const bsp::LiveScene& scene) : scene_(scene), level_(scene.level()) {}

    Result<Sections> run() {
        for (const auto& [id, sector] : level_.sectors()) {
            const scene::Sector seen = scene_.sector(id.value);
            out_.add(pack::Sector{seen.floor, seen.ceiling, colour(seen.floorColour), colour(seen.ceilingColour),
                                  seen.light, sector.special, seen.tag});
        }
        for (const auto& [id, line] : level_.lines())
            out_.add(pack::Line{vertex(line.from), vertex(line.to), side({id, false}), side({id, true}),
                                out_.share(bakedAction(level_, line))});
        addThings();
        addTree();
        return checkCount("segs", out_.count(pack::SectionId::Segs), pack::kNone)
            .and_then(
                [&] { return checkCount("subsectors", out_.count(pack::SectionId::Subsectors), pack::kIndexBits); })
            .and_then([&] { return checkCount("colours", out_.count(pack::SectionId::Colours), pack::kNone); })
            .and_then([&] { return checkCount("nodes on one path of its tree", scene_.depth(), pack::kMaxDepth); })
            .map([&] { return std::move(out_); });
    }

private:
    std::uint16_t numberOf(LineId id) const { return static_cast<std::uint16_t>(lineNumbers_(id).value); }
    std::uint16_t numberOf(SectorId id) const { return static_cast<std::uint16_t>(sectorNumbers_(id).value); }
    std::uint16_t colour(Rgb rgb) { return out_.share(pack::Colour{rgb.red, rgb.green, rgb.blue}); }

    std::uint16_t vertex(VertexId id) {
        const Point at = level_.vertices()[id].at;
        return out_.share(pack::Vertex{units(at.x), units(at.y)});
    }

    std::uint16_t side(HalfEdge edge) {
        const SectorId sector = level_.sectorOf(edge);
        if (!sector)
            return pack::kNone;
        const scene::WallColours walls = scene_.wallColours(edge.line.value, edge.back);
        return out_.share(pack::Side{numberOf(sector), colour(walls.upper), colour(walls.middle), colour(walls.lower)});
    }

    void addThings() {
        const ThingId start = level_.playerStart();
        for (const auto& [id, thing] : level_.things()) {
            if (id == start)
                out_.add(pack::Start{units(thing.at.x), units(thing.at.y), thing.angle});
            else
                out_.add(pack::Thing{units(thing.at.x), units(thing.at.y), thing.angle, thing.type, thing.flags});
        }
    }

    std::uint16_t addSubsector(scene::Subsector subsector) {
        const auto first = static_cast<std::uint16_t>(out_.count(pack::SectionId::Segs));
        for (std::uint32_t offset = 0; offset < subsector.segCount; ++offset) {
            const scene::Seg seg = scene_.seg(subsector.firstSeg + offset);
            const auto lineAndSide =
                static_cast<std::uint16_t>(numberOf(LineId{seg.line}) | (seg.back ? pack::kTopBit : 0));
            out_.add(pack::Seg{lineAndSide, seg.from, seg.to});
        }
        return pack::kTopBit | out_.add(pack::Subsector{first});
    }

    /// Numbers nodes and subsectors in the order of a walk that goes right first, as the format asks.
    void addTree() {
        const bsp::Tree& source = *scene_.tree();
        pack::Tree tree{pack::kNone, static_cast<std::uint16_t>(source.depth)};
        std::vector<pack::Node> nodes(source.nodes.size());
        std::size_t next = 0;
        std::vector<std::pair<scene::Child, std::uint16_t*>> pending;
        if (source.root() != scene::kNone)
            pending.emplace_back(source.root(), &tree.root);
        while (!pending.empty()) {
            const auto [child, link] = pending.back();
            pending.pop_back();
            if ((child & scene::kLeaf) != 0) {
                *link = addSubsector(source.subsectors[child & ~scene::kLeaf]);
                continue;
            }
            const bsp::Node& from = source.nodes[child];
            *link = static_cast<std::uint16_t>(next);
            pack::Node& node = nodes[next++];
            node = {numberOf(from.partition), 0, 0, from.bounds.left, from.bounds.bottom, from.bounds.right,
                    from.bounds.top};
            pending.emplace_back(from.left, &node.left);
            pending.emplace_back(from.right, &node.right);
        }
        out_.add(tree);
        for (const pack::Node& node : nodes)
            out_.add(node);
    }

    const bsp::LiveScene& scene_;
    const SectorLevel& level_;
    Numbering<Linedef> lineNumbers_{level_.lines()};
    Numbering<Sector> sectorNumbers_{level_.sectors()};
    Sections out_{pack::LevelKind::Sectors};
};

} // namespace

Result<Sections> bake(const OutputLevel& output, Warnings& warnings) {
    if (const Maze* maze = output.level.maze())
        return bakeMaze(*maze);
    const SectorLevel& level = *output.level.sectorLevel();
    // With so few lines, their vertices, sides and actions are within 16 bits too.
    return checkCount("lines", level.lines().size(), pack::kIndexBits)
        .and_then([&] { return checkCount("sectors", level.sectors().size(), pack::kNone); })
        .and_then([&] { return SceneBaker(bsp::LiveScene(withWholeUnits(level, warnings), output.assets)).run(); });
}

} // namespace sw::formats
