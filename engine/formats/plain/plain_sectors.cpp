#include "bsp/live_scene.h"
#include "formats/binary_level.h"
#include "formats/plain/c_text.h"
#include "formats/plain/plain_level.h"
#include "level/letters.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace sw::formats {
namespace {

constexpr const char* kPlainNone = "SW_NONE";
/// Numbers stay below SW_NONE, and in the tree below SW_LEAF.
constexpr std::size_t kMostPlainRecords = 0xFFFF;
constexpr std::size_t kMostPlainSubsectors = 0x7FFF;
constexpr std::size_t kPlainNameSize = 8;

/// The rows of one table. Each function that adds one returns its number.
class PlainRows {
public:
    PlainRows(const char* singular, const char* plural, std::size_t most = kMostPlainRecords)
        : singular_(singular), plural_(plural), most_(most) {}

    template <class... Values>
    std::string add(const Values&... values) {
        std::string number = std::to_string(rows_.size());
        rows_.push_back(fmt::format("/* {} */ {}", number, rowOf(values...)));
        return number;
    }

    /// Equal rows are stored once.
    template <class... Values>
    std::string share(const Values&... values) {
        std::string& number = shared_[rowOf(values...)];
        if (number.empty())
            number = add(values...);
        return number;
    }

    Result<void> moveInto(PlainLevel& level) {
        if (rows_.size() > most_)
            return refused("it has {} {}, and the limit for plain tables is {}", rows_.size(), plural_, most_);
        const std::string name = "_" + plural_;
        const std::string count = "_" + toUpper(singular_) + "_COUNT";
        level.macros.push_back({count, std::to_string(rows_.size())});
        level.info.push_back((rows_.empty() ? "0" : "{name}" + name) + ", {NAME}" + count);
        if (!rows_.empty())
            level.tables.push_back({"sw_" + singular_, name, fmt::format("[{}]", rows_.size()), std::move(rows_)});
        return {};
    }

private:
    template <class... Values>
    static std::string rowOf(const Values&... values) {
        return fmt::format("{{{}}}", fmt::join(std::array{fmt::to_string(values)...}, ", "));
    }

    std::string singular_;
    std::string plural_;
    std::size_t most_;
    std::vector<std::string> rows_;
    std::map<std::string, std::string> shared_;
};

std::string plainChild(scene::Child child) {
    if (child == scene::kNone)
        return kPlainNone;
    return (child & scene::kLeaf) != 0 ? fmt::format("SW_LEAF | {}", child & ~scene::kLeaf) : std::to_string(child);
}

std::string plainPlace(Point at) {
    return fmt::format("{}, {}", toWholeUnits(at.x), toWholeUnits(at.y));
}

/// Vertices, sectors, lines and things keep the numbers that the editor shows.
class SectorTabulator {
public:
    explicit SectorTabulator(const bsp::LiveScene& scene) : scene_(scene), level_(scene.level()) {}

    Result<PlainLevel> run() {
        addRecords();
        addTree();
        const ThingId start = level_.playerStart();
        PlainLevel plain{
            .macros = {{"_ROOT", "(" + plainChild(scene_.root()) + ")"},
                       {"_DEPTH", std::to_string(scene_.depth())},
                       {"_START", start ? std::to_string(Numbering<Thing>(level_.things())(start).value) : kPlainNone}},
            .info = {"{NAME}_ROOT, {NAME}_DEPTH, {NAME}_START"}};
        for (PlainRows* rows :
             {&vertices_, &materials_, &sectors_, &sides_, &lines_, &things_, &segs_, &subsectors_, &nodes_})
            if (const Result<void> moved = rows->moveInto(plain); !moved)
                return failure(moved);
        return plain;
    }

private:
    std::string sectorOn(HalfEdge edge) const {
        const SectorId sector = level_.sectorOf(edge);
        return sector ? std::to_string(sectorNumbers_(sector).value) : kPlainNone;
    }

    std::string material(const Material& material, Surface surface, Rgb colour) {
        if (!material)
            return kPlainNone;
        const std::string name =
            material.kind() == Material::Kind::Texture ? material.wholeName(surface) : material.text();
        return materials_.share(colour.red, colour.green, colour.blue, stringLiteral(name.substr(0, kPlainNameSize)));
    }

    std::string side(HalfEdge edge) {
        const Sidedef* side = level_.sidedef(edge);
        if (!side)
            return kPlainNone;
        const scene::WallColours colours = scene_.wallColours(edge.line.value, edge.back);
        const std::string upper = material(side->upper, Surface::Wall, colours.upper);
        const std::string middle = material(side->middle, Surface::Wall, colours.middle);
        const std::string lower = material(side->lower, Surface::Wall, colours.lower);
        return sides_.share(sectorOn(edge), upper, middle, lower, side->offsetX, side->offsetY);
    }

    /// Materials and sides are numbered as they are met, so no two are met in the arguments of one call.
    void addRecords() {
        for (const auto& [id, vertex] : level_.vertices())
            vertices_.add(plainPlace(vertex.at));
        for (const auto& [id, sector] : level_.sectors()) {
            const scene::Sector seen = scene_.sector(id.value);
            const std::string floor = material(sector.floorMaterial, Surface::Flat, seen.floorColour);
            const std::string ceiling = material(sector.ceilingMaterial, Surface::Flat, seen.ceilingColour);
            sectors_.add(sector.floor, sector.ceiling, floor, ceiling, seen.light, sector.special, sector.tag);
        }
        const Numbering<Vertex> vertexNumbers(level_.vertices());
        for (const auto& [id, line] : level_.lines()) {
            const std::string front = side({id, false});
            const std::string back = side({id, true});
            lines_.add(vertexNumbers(line.from).value, vertexNumbers(line.to).value, front, back, line.flags,
                       line.special, line.tag);
        }
        for (const auto& [id, thing] : level_.things())
            things_.add(plainPlace(thing.at), thing.angle, thing.type, thing.flags);
    }

    std::string placeAlong(LineId id, double part) const {
        const Segment line = level_.segment(id);
        const auto between = [part](Coord from, Coord to) {
            return std::lround(std::lerp(static_cast<double>(toWholeUnits(from)), toWholeUnits(to), part));
        };
        return fmt::format("{}, {}", between(line.from.x, line.to.x), between(line.from.y, line.to.y));
    }

    void addTree() {
        const bsp::Tree& tree = *scene_.tree();
        assert(tree.fresh);
        const Numbering<Linedef> lineNumbers(level_.lines());
        for (const auto& [edge, from, to] : tree.segs)
            segs_.add(placeAlong(edge.line, edge.back ? to : from), placeAlong(edge.line, edge.back ? from : to),
                      lineNumbers(edge.line).value, side(edge), sectorOn({edge.line, !edge.back}));
        for (const scene::Subsector subsector : tree.subsectors)
            subsectors_.add(subsector.firstSeg, subsector.segCount, sectorOn(tree.segs[subsector.firstSeg].edge));
        for (const bsp::Node& node : tree.nodes)
            nodes_.add(plainPlace(node.along.from), plainPlace(node.along.to), node.bounds.left, node.bounds.bottom,
                       node.bounds.right, node.bounds.top, plainChild(node.right), plainChild(node.left));
    }

    const bsp::LiveScene& scene_;
    const SectorLevel& level_;
    Numbering<Sector> sectorNumbers_{level_.sectors()};
    PlainRows vertices_{"vertex", "vertices"};
    PlainRows materials_{"material", "materials"};
    PlainRows sectors_{"sector", "sectors"};
    PlainRows sides_{"side", "sides"};
    PlainRows lines_{"line", "lines"};
    PlainRows things_{"thing", "things"};
    PlainRows segs_{"seg", "segs"};
    PlainRows subsectors_{"subsector", "subsectors", kMostPlainSubsectors};
    PlainRows nodes_{"node", "nodes"};
};

} // namespace

Result<PlainLevel> plainSectors(const OutputLevel& output, Warnings& warnings) {
    const SectorLevel& level = *output.level.sectorLevel();
    if (level.hasHexenSpecials())
        warnings.emplace_back("plain tables leave out the arguments of specials, and things' heights and specials");
    return SectorTabulator(bsp::LiveScene(withWholeUnits(level, warnings), output.assets)).run();
}

} // namespace sw::formats
