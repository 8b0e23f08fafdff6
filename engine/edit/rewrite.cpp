#include "edit/rewrite.h"

#include "edit/settle.h"
#include "edit/slide.h"
#include "geometry/cancellation.h"
#include "level/diff.h"

namespace sw::edit {
namespace {

/// To the right and to the left.
using Sectors = std::array<SectorId, 2>;

/// The part whose flags, special and direction the line takes.
const Piece::Part& leader(const Piece& piece, const Sectors& sectors) {
    return *std::ranges::max_element(piece.parts, {}, [&](const Piece::Part& part) {
        const std::optional<Wall>& wall = part.strand->wall;
        const bool frontSurvives = wall && wall->sides[0] && wall->sides[0]->sector == sectors[part.reversed];
        const bool hasSpecial = wall && wall->special != 0;
        return std::tuple(wall.has_value(), hasSpecial, wall && wall->acts(), frontSurvives,
                          ~part.strand->source.value);
    });
}

/// How well an old sidedef serves as the model for a new one, from worst to best.
enum class Fit : std::uint8_t { None, OppositeSide, SameSide, SameSideAndSector };

Fit fitOf(const std::optional<Sidedef>& side, bool sameSide, SectorId sector) {
    if (!side)
        return Fit::None;
    if (!sameSide)
        return Fit::OppositeSide;
    return side->sector == sector ? Fit::SameSideAndSector : Fit::SameSide;
}

/// A part's sidedef on one side of the piece, with its texture kept in place.
std::optional<Sidedef> sidedefOn(const Piece& piece, const Piece::Part& part, bool left) {
    const bool back = left != part.reversed;
    std::optional<Sidedef> side = part.strand->wall ? part.strand->wall->sides[back] : std::nullopt;
    if (side) {
        const Point start = back ? part.strand->segment.to : part.strand->segment.from;
        side->offsetX +=
            static_cast<std::int16_t>(std::lround(distance(start, left ? piece.segment.to : piece.segment.from)));
    }
    return side;
}

/// Moves a wall's material to where it shows, now that the line has gained or lost its other side.
void redress(Sidedef& side, bool twoSided, const Material& usual) {
    if (!twoSided) {
        side.middle = side.lower ? side.lower : side.upper ? side.upper : usual;
        side.upper = side.lower = {};
        return;
    }
    side.upper = side.lower = side.middle ? side.middle : usual;
    side.middle = {};
}

/// The corners at these places whose two lines disagree on the sector between them.
std::vector<Point> mixedCorners(const SectorLevel& level, const std::set<Point>& places) {
    std::vector<Point> mixed;
    const SelfReferences selfReferences(level);
    for (const Point place : places)
        mixed.insert(
            mixed.end(),
            mixedWedges(fanAt(level.index(), place), [&](HalfEdge edge) { return selfReferences.sectorFaced(edge); }),
            place);
    return mixed;
}

/// Only an edit beside a sector that was unclosed or mixed already can fail this.
Result<SectorLevel> ifNoMoreMixed(const SectorLevel& before, const SectorLevel& after) {
    std::set<Point> places;
    for (const LineId line : affectedLines(before, after.records()))
        for (const SectorLevel* level : {&before, &after})
            if (level->lines().contains(line))
                places.insert({level->segment(line).from, level->segment(line).to});
    const std::vector<Point> mixed = mixedCorners(after, places);
    if (!mixed.empty() && mixed.size() > mixedCorners(before, places).size())
        return refused("the sector at {} is unclosed or mixed, and this would make it worse; mend it first",
                       describe(mixed.front()));
    return after;
}

class Writer {
public:
    Writer(const Arrangement& arrangement, Rewrite rewrite)
        : arrangement_(arrangement), level_(arrangement.level()), rewrite_(std::move(rewrite)),
          records_(rewrite_.records) {}

    Result<SectorLevel> run() {
        for (const Strand& strand : arrangement_.strands()) {
            records_.lines.erase(strand.source);
            if (strand.source)
                noteEnds(strand);
        }
        std::vector<const Piece*> pieces;
        for (const Piece& piece : arrangement_.pieces())
            pieces.push_back(&piece);
        std::ranges::stable_sort(pieces, {}, [](const Piece* piece) { return piece->parts.front().strand->rank; });
        for (const Piece* piece : pieces)
            write(*piece, arrangement_.edgeOf(*piece).id.line);

        std::set<LineId> relabelled = rewrite_.dropped;
        for (const auto& [edge, sector] : rewrite_.labels) {
            if (arrangement_.piece(edge.line) || selfReferences_.sectorFaced(edge) == sector)
                continue;
            if (leaks(edge, sector))
                return refused("the lines here cross, or their sector is unclosed or mixed, so this would also change "
                               "the line at {}; mend that first",
                               describe(level_.segment(edge).from));
            relabelled.insert(edge.line);
        }
        for (const LineId line : relabelled) {
            if (arrangement_.piece(line))
                continue;
            const Strand strand{level_.segment(line), line, Wall::of(level_, line)};
            records_.lines.erase(line);
            write({strand.segment, {{&strand}}}, line);
        }
        std::ranges::sort(remnants_);
        return checked(settle(level_, std::move(records_), remnants_));
    }

private:
    /// In a sound map, only a stroke that divides a face changes the label of a side that is away from it.
    bool leaks(HalfEdge edge, SectorId label) const {
        return !rewrite_.mends && !rewrite_.models.contains(label) &&
               arrangement_.isAwayFromStrands(level_.segment(edge));
    }

    /// Where a moved vertex lands on one that stayed, the one that stayed lives on.
    void noteEnds(const Strand& strand) {
        const Linedef& line = level_.lines()[strand.source];
        const Segment ends = strand.turned ? strand.segment.reversed() : strand.segment;
        for (const auto& [vertex, at] : {std::pair(line.from, ends.from), {line.to, ends.to}})
            if (level_.vertices()[vertex].at == at || !vertices_.contains(at))
                vertices_[at] = vertex;
    }

    VertexId vertexAt(Point at, LineId source) {
        std::vector<LineId> lines = level_.linesIn(Box::around(at));
        std::erase_if(lines, [&](LineId line) { return arrangement_.replaces(line); });
        if (source && stayed(source))
            lines.insert(lines.begin(), source);
        for (const LineId line : lines)
            for (const VertexId end : {level_.lines()[line].from, level_.lines()[line].to})
                if (level_.vertices()[end].at == at)
                    return end;
        VertexId& id = vertices_[at];
        if (id)
            records_.vertices.modify(id).at = at;
        else
            id = records_.vertices.add({at});
        return id;
    }

    bool stayed(LineId source) const { return !moved_.contains(source); }

    const Material& usualWall(SectorId sector) {
        const auto model = rewrite_.models.find(sector);
        const SectorId old = model == rewrite_.models.end() ? sector : model->second;
        Material& material = walls_[old];
        if (!material)
            material = wallMaterialOf(level_, old);
        return material;
    }

    /// The sidedef that already faced this way, or else one modelled on the other side or on the sector's walls.
    Sidedef sidedefFor(const Piece& piece, bool left, const Sectors& sectors) {
        const bool twoSided = sectors[0] && sectors[1];
        // A door or a switch that keeps its special keeps its face.
        const Piece::Part& lead = leader(piece, sectors);
        const std::optional<Wall>& leading = lead.strand->wall;
        if (leading && leading->special != 0 && leading->twoSided() == twoSided) {
            if (std::optional<Sidedef> face = sidedefOn(piece, lead, left)) {
                face->sector = sectors[left];
                return *face;
            }
        }
        Sidedef best{.middle = usualWall(sectors[left])};
        bool wasTwoSided = false;
        Fit bestFit = Fit::None;
        for (const Piece::Part& part : piece.parts) {
            for (const bool sameSide : {true, false}) {
                const std::optional<Sidedef> side = sidedefOn(piece, part, left == sameSide);
                const Fit fit = fitOf(side, sameSide, sectors[left]);
                if (fit <= bestFit)
                    continue;
                best = *side;
                bestFit = fit;
                wasTwoSided = part.strand->wall->twoSided();
            }
        }
        if (twoSided != wasTwoSided)
            redress(best, twoSided, usualWall(sectors[left]));
        best.sector = sectors[left];
        return best;
    }

    SectorId labelOf(HalfEdge edge) const {
        const auto label = rewrite_.labels.find(edge);
        return label == rewrite_.labels.end() ? selfReferences_.sectorFaced(edge) : label->second;
    }

    bool becameIdle(const Piece& piece, const Sectors& sectors) const {
        return sectors[0] == sectors[1] && !rewrite_.keepsIdleLines &&
               std::ranges::all_of(piece.parts, [&](const Piece::Part& part) {
                   const LineId source = part.strand->source;
                   return source &&
                          selfReferences_.sectorFaced({source, false}) != selfReferences_.sectorFaced({source, true});
               });
    }

    /// Whether every line that runs along the piece had its disguised side here.
    bool isDisguised(const Piece& piece, bool left) const {
        bool any = false;
        for (const auto& [strand, reversed] : piece.parts) {
            if (!strand->wall)
                continue;
            const bool back = left != reversed;
            if (!(strand->source ? selfReferences_.isDisguised({strand->source, back}) : strand->disguised[back]))
                return false;
            any = true;
        }
        return any;
    }

    /// What is left of a self-referencing sector's line names the inner sector twice, unless it has become a wall.
    Sectors sectorsToName(const Piece& piece, const Sectors& faced) const {
        for (const bool left : {false, true})
            if (faced[0] && faced[1] && isDisguised(piece, left))
                return {faced[!left], faced[!left]};
        return faced;
    }

    /// The part whose line lives on as the piece, under its id: the leader, or else one that has no other piece.
    const Piece::Part* survivor(const Piece& piece, const Piece::Part& lead) const {
        if (lead.strand->source && !records_.lines.contains(lead.strand->source))
            return &lead;
        const auto whole = std::ranges::find_if(piece.parts, [&](const Piece::Part& part) {
            return part.strand->source && part.strand->segment.sorted() == piece.segment &&
                   !records_.lines.contains(part.strand->source);
        });
        return whole == piece.parts.end() ? nullptr : &*whole;
    }

    void write(const Piece& piece, LineId key) {
        Cancellation::leaveIfCancelled();
        const Sectors faced{labelOf({key, false}), labelOf({key, true})};
        if ((!faced[0] && !faced[1]) || rewrite_.dropped.contains(key) || becameIdle(piece, faced))
            return;
        const Sectors sectors = sectorsToName(piece, faced);
        const Piece::Part& lead = leader(piece, sectors);
        const Wall wall = lead.strand->wall.value_or(Wall{});
        // A drawn line faces the older sector, as the lines of a door or a lift must.
        bool flip = lead.strand->wall ? lead.reversed : sectors[1] < sectors[0];
        flip = sectors[flip] ? flip : !flip;

        const LineId source = lead.strand->source;
        const Segment segment = flip ? piece.segment.reversed() : piece.segment;
        Linedef line{vertexAt(segment.from, source),
                     vertexAt(segment.to, source),
                     {},
                     {},
                     wall.flags,
                     wall.special,
                     wall.tag,
                     wall.arguments,
                     wall.extras};
        const bool twoSided = sectors[0] && sectors[1];
        if (!lead.strand->wall || twoSided != wall.twoSided()) {
            line.flags &= ~(doom::kTwoSided | doom::kBlocking);
            line.flags |= twoSided ? doom::kTwoSided : doom::kBlocking;
        }

        const Piece::Part* old = survivor(piece, lead);
        for (const bool back : {false, true})
            if (old && sectors[back != flip])
                line.side(back) = level_.lines()[old->strand->source].side((back != flip) != old->reversed);
        const LineId id = old ? old->strand->source : LineId{records_.lines.idLimit()};
        records_.lines.set(id, line);
        for (const bool back : {false, true})
            if (sectors[back != flip])
                putSidedef(level_, records_, {id, back}, sidedefFor(piece, back != flip, sectors));
        written_[id] = source && stayed(source) ? source : LineId{};
        if (source && piece.parts.size() == 1 && hasSameSectors(lead, sectors))
            remnants_.push_back(id);
    }

    /// Whether the sectors beside a part of an old line are equal to those that the line had.
    bool hasSameSectors(const Piece::Part& part, const Sectors& sectors) const {
        return std::ranges::all_of(bothSidesOf(part.strand->source), [&](HalfEdge edge) {
            const Sector* old = level_.sectors().find(level_.sectorOf(edge));
            const Sector* now = records_.sectors.find(sectors[edge.back != part.reversed]);
            return old && now ? *old == *now : old == now;
        });
    }

    /// Rounding cannot make lines collide, except near vertices with fractional coordinates.
    Result<SectorLevel> checked(const SectorLevel& result) const {
        const auto origin = [&](LineId line) { return written_.contains(line) ? written_.at(line) : line; };
        for (const auto& entry : written_) {
            Cancellation::leaveIfCancelled();
            const LineId id = entry.first;
            const Segment segment = result.segment(id);
            bool collision = false;
            result.index().along(segment, 0, [&](const SegmentIndex::Entry& other) {
                if (other.key == id.value || !collides(segment, other.segment))
                    return;
                const LineId a = origin(id);
                const LineId b = origin({other.key});
                collision |= !a || !b || !collides(level_.segment(a), level_.segment(b));
            });
            if (collision)
                return refused("the line from {} to {} would run into another that is less than a unit away",
                               describe(segment.from), describe(segment.to));
        }
        return ifNoMoreMixed(level_, result);
    }

    std::set<LineId> movedSources() const {
        std::set<LineId> moved;
        for (const Strand& strand : arrangement_.strands())
            if (strand.source && (strand.turned || strand.segment != level_.segment(strand.source)))
                moved.insert(strand.source);
        return moved;
    }

    const Arrangement& arrangement_;
    const SectorLevel& level_;
    const SelfReferences selfReferences_{level_};
    Rewrite rewrite_;
    Records& records_;
    const std::set<LineId> moved_ = movedSources();
    std::map<Point, VertexId> vertices_;
    std::map<SectorId, Material> walls_;
    std::vector<LineId> remnants_;
    std::map<LineId, LineId> written_; ///< To the line that it is a part of, if that one stayed in its place.
};

} // namespace

SectorId Rewrite::addSector(const Sector& sector, SectorId model) {
    const SectorId id = records.sectors.add(sector);
    models[id] = model;
    return id;
}

Result<SectorLevel> apply(const Arrangement& arrangement, Rewrite rewrite) {
    return arrangement.status().and_then([&] { return Writer(arrangement, std::move(rewrite)).run(); });
}

} // namespace sw::edit
