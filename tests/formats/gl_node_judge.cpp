#include "gl_node_judge.h"

#include <complex>
#include <stdexcept>

namespace sw::test {
namespace {

using Spot = std::complex<double>; ///< In map units.

constexpr std::uint32_t kAbsent = 0xFFFF'FFFF;
constexpr std::uint32_t kIsSubsector = 0x8000'0000;
/// In map units: sixteen steps of a vertex.
constexpr double kSlack = 1.0 / 4096;

Spot spotOf(Point point) {
    return {toUnits(point.x), toUnits(point.y)};
}

/// Positive where `b` points to the left of `a`.
double turnOf(Spot a, Spot b) {
    return a.real() * b.imag() - a.imag() * b.real();
}

double lengthOf(Spot run) {
    return std::sqrt(std::norm(run));
}

struct ZNodes {
    struct Seg {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::uint32_t partner = 0;
        HalfEdge edge;
    };
    struct Bounds {
        double top = 0;
        double bottom = 0;
        double left = 0;
        double right = 0;
    };
    struct Node {
        Spot origin;
        Spot run;
        std::array<Bounds, 2> boxes;
        std::array<std::uint32_t, 2> children{};
    };

    std::vector<Spot> vertices;
    std::vector<Seg> segs;
    std::vector<std::span<Seg>> subsectors;
    std::vector<Node> nodes;
};

ZNodes readZNodes(const SectorLevel& level, formats::ByteView lump) {
    const auto need = [](bool holds, const char* fault) {
        if (!holds)
            throw std::runtime_error(std::string("ZNODES: ") + fault);
    };
    const formats::ByteView signature = lump.substr(0, 4);
    need(signature == "XGLN" || signature == "XGL2" || signature == "XGL3", "unknown signature");
    std::size_t at = signature.size();
    const auto number = [&](int bytes) {
        std::uint32_t value = 0;
        for (int index = 0; index < bytes; ++index)
            value |= std::uint32_t{static_cast<std::uint8_t>(lump.at(at++))} << (8 * index);
        return value;
    };
    const auto whole = [&] { return static_cast<double>(static_cast<std::int16_t>(number(2))); };
    const auto fixed = [&] { return static_cast<std::int32_t>(number(4)) / 65536.0; };
    const auto spot = [&](bool isFixed) { return isFixed ? Spot{fixed(), fixed()} : Spot{whole(), whole()}; };

    ZNodes read;
    need(number(4) == level.vertices().size(), "not the map's number of vertices");
    for (const auto& entry : level.vertices())
        read.vertices.push_back(spotOf(entry.second.at));
    for (std::uint32_t left = number(4); left > 0; --left)
        read.vertices.push_back(spot(true));
    std::vector<std::uint32_t> sizes(number(4));
    for (std::uint32_t& size : sizes)
        size = number(4);
    read.segs.resize(number(4));
    for (ZNodes::Seg& seg : read.segs) {
        seg = {
            .from = number(4), .partner = number(4), .edge = {{number(signature == "XGLN" ? 2 : 4)}, number(1) != 0}};
        if (signature == "XGLN" && seg.edge.line.value == 0xFFFF)
            seg.edge.line = {};
        need(seg.from < read.vertices.size(), "no such vertex");
        need(seg.partner == kAbsent || seg.partner < read.segs.size(), "no such partner");
        need(!seg.edge.line || (level.lines().contains(seg.edge.line) && level.sidedef(seg.edge)), "no such side");
    }
    std::span<ZNodes::Seg> rest = read.segs;
    for (const std::uint32_t size : sizes) {
        need(size > 0 && size <= rest.size(), "a subsector lacks segs");
        for (std::size_t index = 0; index < size; ++index)
            rest[index].to = rest[(index + 1) % size].from;
        read.subsectors.push_back(rest.first(size));
        rest = rest.subspan(size);
    }
    need(rest.empty(), "segs of no subsector");
    for (std::uint32_t left = number(4); left > 0; --left) {
        ZNodes::Node node{.origin = spot(signature == "XGL3"), .run = spot(signature == "XGL3")};
        for (ZNodes::Bounds& box : node.boxes)
            box = {whole(), whole(), whole(), whole()};
        for (std::uint32_t& child : node.children) {
            child = number(4);
            need(child < read.nodes.size() || (child ^ kIsSubsector) < sizes.size(), "no such child");
        }
        read.nodes.push_back(node);
    }
    need(at == lump.size(), "bytes past the end");
    need(sizes.empty() || sizes.size() == read.nodes.size() + 1, "not a tree");
    return read;
}

class GlJudge {
public:
    GlJudge(const SectorLevel& level, formats::ByteView lump) : level_(level), read_(readZNodes(level, lump)) {}

    GlVerdict run() {
        for (std::size_t index = 0; index < read_.subsectors.size(); ++index)
            judgeSubsector(index);
        for (const ZNodes::Seg& seg : read_.segs)
            judgePartner(seg);
        judgeSides();
        return verdict_;
    }

private:
    static void expect(bool holds, GlFaults& faults, const char* fault) {
        if (!holds)
            ++faults[fault];
    }

    Spot start(const ZNodes::Seg& seg) const { return read_.vertices[seg.from]; }
    Spot runOf(const ZNodes::Seg& seg) const { return read_.vertices[seg.to] - start(seg); }

    /// A short seg's direction is the less certain, the farther it is extended.
    bool isBehind(const ZNodes::Seg& seg, Spot spot) const {
        const double turn = turnOf(runOf(seg), spot - start(seg));
        return turn > 0 && turn > kSlack * (lengthOf(runOf(seg)) + lengthOf(spot - start(seg)));
    }

    void judgeSubsector(std::size_t index) {
        const std::span<const ZNodes::Seg> loop = read_.subsectors[index];
        expect(bool(loop[0].edge.line), verdict_.ofShape, "a subsector starts with a miniseg");
        expect(loop.size() >= 3, verdict_.ofFit, "a subsector has fewer than three segs");
        bool convex = true;
        double area = 0;
        double perimeter = 0;
        Spot middle;
        for (const ZNodes::Seg& seg : loop) {
            for (const ZNodes::Seg& other : loop)
                convex = convex && !isBehind(seg, start(other));
            area += turnOf(runOf(seg), start(seg) - start(loop[0])) / 2;
            perimeter += lengthOf(runOf(seg));
            middle += start(seg) / static_cast<double>(loop.size());
        }
        expect(convex, verdict_.ofShape, "a subsector is not convex and clockwise");
        const bool isSliver = area <= perimeter * kSlack * 8;
        if (isSliver || !loop[0].edge.line)
            return;
        expect(subsectorAt(middle, loop) == index, verdict_.ofShape, "the nodes lead past a subsector");
        expect(level_.sectorAt(Point::nearest(middle.real(), middle.imag())) == level_.sectorOf(loop[0].edge),
               verdict_.ofFit, "a subsector is in the wrong sector");
    }

    /// Each box on the way must hold `loop`.
    std::size_t subsectorAt(Spot spot, std::span<const ZNodes::Seg> loop) {
        auto child = read_.nodes.empty() ? kIsSubsector : static_cast<std::uint32_t>(read_.nodes.size() - 1);
        while ((child & kIsSubsector) == 0) {
            const ZNodes::Node& node = read_.nodes[child];
            const bool onLeft = turnOf(node.run, spot - node.origin) >= 0;
            const ZNodes::Bounds& box = node.boxes[onLeft];
            const auto isInBox = [&](const ZNodes::Seg& seg) {
                constexpr double kRounding = 1;
                const Spot corner = start(seg);
                return corner.real() > box.left - kRounding && corner.real() < box.right + kRounding &&
                       corner.imag() > box.bottom - kRounding && corner.imag() < box.top + kRounding;
            };
            expect(std::ranges::all_of(loop, isInBox), verdict_.ofShape, "a box does not hold its subsector");
            child = node.children[onLeft];
        }
        return child ^ kIsSubsector;
    }

    void judgePartner(const ZNodes::Seg& seg) {
        if (seg.partner == kAbsent) {
            expect(bool(seg.edge.line), verdict_.ofFit, "a miniseg has no partner");
            expect(!seg.edge.line || !level_.sidedef(seg.edge.twin()), verdict_.ofFit,
                   "a two-sided seg has no partner");
            return;
        }
        const ZNodes::Seg& partner = read_.segs[seg.partner];
        const bool mutual = partner.partner != kAbsent && &read_.segs[partner.partner] == &seg;
        expect(mutual && partner.from == seg.to && partner.to == seg.from && partner.edge.line == seg.edge.line,
               verdict_.ofShape, "partners do not match");
    }

    /// A loop is closed by the format. One that is really open shows as a seg that leaves its line.
    void judgeSides() {
        std::vector<std::array<double, 2>> covered(level_.lines().size());
        for (const ZNodes::Seg& seg : read_.segs) {
            if (!seg.edge.line)
                continue;
            const Segment side = level_.segment(seg.edge);
            const Spot direction = spotOf(side.direction()) / side.length();
            const Spot from = (start(seg) - spotOf(side.from)) * std::conj(direction);
            const Spot to = from + runOf(seg) * std::conj(direction);
            expect(std::max(std::abs(from.imag()), std::abs(to.imag())) < kSlack && from.real() > -kSlack &&
                       to.real() > from.real() - kSlack && to.real() < side.length() + kSlack,
                   verdict_.ofShape, "a seg leaves its line");
            covered[seg.edge.line.value][seg.edge.back] += to.real() - from.real();
        }
        for (const auto& entry : level_.lines())
            for (const HalfEdge edge : bothSidesOf(entry.first))
                expect(!level_.sidedef(edge) ||
                           std::abs(covered[edge.line.value][edge.back] - level_.segment(edge).length()) < kSlack * 8,
                       verdict_.ofFit, "a side is not covered once");
    }

    const SectorLevel& level_;
    ZNodes read_;
    GlVerdict verdict_;
};

} // namespace

GlVerdict judgeGlNodes(const SectorLevel& level, formats::ByteView lump) {
    return GlJudge(level, lump).run();
}

} // namespace sw::test
