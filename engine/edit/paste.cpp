#include "edit/paste.h"

#include "edit/convert.h"
#include "edit/prefab.h"
#include "edit/rewrite.h"
#include "level/dolls.h"
#include "level/sort_unique.h"

namespace sw::edit {
namespace {

/// Gives the records of one level new ids in another.
template <class Record>
class Renumbering {
public:
    Renumbering(const Table<Record>& from, Table<Record>& to) : from_(from), to_(to) {}

    Id<Record> operator()(Id<Record> old) {
        if (old && !ids_.contains(old))
            ids_[old] = to_.add(from_[old]);
        return old ? ids_[old] : old;
    }

    /// Adds those that have no id yet, in the order of their old ones.
    void addInOrder(std::vector<Id<Record>> old) {
        sortUnique(old);
        for (const Id<Record> id : old)
            (*this)(id);
    }

    /// The record is to have this id, which is free.
    void assign(Id<Record> old, Id<Record> id) {
        to_.set(id, from_[old]);
        ids_[old] = id;
    }

private:
    const Table<Record>& from_;
    Table<Record>& to_;
    std::map<Id<Record>, Id<Record>> ids_;
};

std::vector<SectorId> sectorsBeside(const SectorLevel& level, std::span<const LineId> lines) {
    std::vector<SectorId> sectors;
    for (const LineId line : lines)
        for (const HalfEdge edge : bothSidesOf(line))
            sectors.push_back(level.sectorOf(edge));
    return sectors;
}

/// Those that some lines of the clip enclose.
std::vector<SectorId> enclosedSectors(const SectorLevel& clip, Faces& faces, const SelfReferences& selfReferences) {
    std::vector<SectorId> sectors;
    for (const auto& entry : clip.lines())
        for (const HalfEdge edge : bothSidesOf(entry.first))
            if (const Face face = faces.faceOf({edge, clip.segment(edge)}))
                sectors.push_back(selfReferences.ownerBeside(face->edges.front().id));
    return sectors;
}

Result<std::vector<Strand>> strandsOf(const SectorLevel& clip, const Transform& how, Renumbering<Sector>& sectors) {
    Faces faces(clip.index());
    const SelfReferences selfReferences(clip);
    sectors.addInOrder(enclosedSectors(clip, faces, selfReferences));
    std::vector<Strand> strands;
    for (const auto& entry : clip.lines()) {
        const Edge front{{entry.first}, clip.segment(entry.first)};
        const Result<Point> from = how(front.segment.from);
        const Result<Point> to = how(front.segment.to);
        if (!from || !to)
            return failure(from ? to : from);
        if (*from == *to)
            continue;
        Strand& strand = strands.emplace_back(
            Strand{how.mirrors() ? Segment{*to, *from} : Segment{*from, *to}, {}, Wall::of(clip, entry.first)});
        strand.rank = entry.first.value + 1;
        for (const Edge& edge : {front, front.twin()}) {
            strand.disguised[edge.id.back] = selfReferences.namesWhatIsBehind(edge.id);
            std::optional<SectorId>& paint = strand.paint[edge.id.back];
            if (const Face face = faces.faceOf(edge))
                paint = sectors(selfReferences.ownerBeside(face->edges.front().id));
            if (std::optional<Sidedef>& side = strand.wall->sides[edge.id.back])
                side->sector = paint.value_or(SectorId{});
        }
    }
    return strands;
}

/// `sectors` adds to the records of `rewrite`, which is used up.
Result<SectorLevel> lay(const SectorLevel& level, const SectorLevel& clip, const Transform& how,
                        Renumbering<Sector>& sectors, Rewrite& rewrite) {
    const Result<std::vector<Strand>> strands = strandsOf(clip, how, sectors);
    if (!strands)
        return failure(strands);
    Box covered;
    for (const Strand& strand : *strands)
        covered.include(strand.segment.box());

    const Arrangement arrangement(level, *strands);
    if (const Result<void> laid = arrangement.status(); !laid)
        return failure(laid);
    Ancestry ancestry = Ancestry::ofStroke(arrangement, std::array{covered});
    rewrite.labels = ancestry.labels(ancestry.paintedFaces());
    return apply(arrangement, std::move(rewrite));
}

/// A line across a sector names it on both sides, and on the rim of a clip would pass for a self-referencing sector's.
/// Its outer side gets a sector of its own. The clip's lines are `lines` of `level`.
SectorLevel withoutFalseDisguises(const SectorLevel& clip, const SectorLevel& level, std::span<const LineId> lines) {
    const SelfReferences inClip(clip);
    const SelfReferences inLevel(level);
    Records records = clip.records();
    Renumbering<Sector> outer(clip.sectors(), records.sectors);
    for (std::uint32_t index = 0; index < lines.size(); ++index)
        for (const HalfEdge edge : bothSidesOf({index}))
            if (inClip.namesWhatIsBehind(edge) && !inLevel.isDisguised({lines[index], edge.back}))
                records.sides.modify(clip.lines()[edge.line].side(edge.back)).sector = outer(clip.sectorOf(edge));
    return clip.with(std::move(records));
}

/// A clip that lacks the player's start could not tell a voodoo doll from it, so there a doll has this key.
constexpr std::string_view kDollKey = "doll";

/// The clip's own start comes only into a level that has none. Dolls come along, and the player's start stays the last.
Result<void> addThings(const SectorLevel& level, const SectorLevel& clip, const Transform& how, Table<Thing>& things) {
    const ThingId start = level.playerStart();
    const ThingId clipStart = clip.playerStart();
    bool addedDoll = false;
    for (const auto& [id, original] : clip.things()) {
        Result<Thing> thing = how(original);
        if (!thing)
            return failure(thing);
        if (thing->type == doom::kPlayerStart) {
            const bool doll = original.extras.find(kDollKey) || isDoll(original, id, clipStart);
            if (start && !doll)
                continue;
            thing->extras = thing->extras.without(kDollKey);
            addedDoll |= doll;
        }
        things.add(*thing);
    }
    if (start && addedDoll) {
        things.erase(start);
        things.add(level.things()[start]);
    }
    return {};
}

} // namespace

SectorLevel copy(const SectorLevel& level, std::span<const LineId> lines, std::span<const ThingId> things) {
    Records clip{.dialect = level.records().dialect};
    Renumbering<Vertex> vertices(level.vertices(), clip.vertices);
    Renumbering<Sector> sectors(level.sectors(), clip.sectors);
    sectors.addInOrder(sectorsBeside(level, lines));
    for (const LineId id : lines) {
        Linedef line = level.lines()[id];
        line.from = vertices(line.from);
        line.to = vertices(line.to);
        for (SideId* side : {&line.front, &line.back}) {
            if (!*side)
                continue;
            Sidedef record = level.sides()[*side];
            record.sector = sectors(record.sector);
            *side = clip.sides.add(record);
        }
        clip.lines.add(line);
    }
    const ThingId start = things.empty() ? ThingId{} : level.playerStart();
    for (const ThingId id : things) {
        Thing thing = level.things()[id];
        if (isDoll(thing, id, start))
            thing.extras = thing.extras.with(kDollKey, "true");
        clip.things.add(thing);
    }
    return withoutFalseDisguises(SectorLevel(std::move(clip)), level, lines);
}

SectorLevel flipped(const SectorLevel& clip, Reflection reflection) {
    reflection.centre = extentOf(clip).centre();
    Records records = clip.records();
    for (const auto& [id, vertex] : clip.vertices())
        records.vertices.modify(id).at = reflection(vertex.at);
    if (reflection.reverses())
        for (const auto& entry : clip.lines())
            std::swap(records.lines.modify(entry.first).from, records.lines.modify(entry.first).to);
    for (const auto& [id, thing] : clip.things()) {
        records.things.modify(id).at = reflection(thing.at);
        records.things.modify(id).angle = static_cast<std::int16_t>(reflection.ofAngle(thing.angle));
    }
    return SectorLevel(std::move(records));
}

Result<SectorLevel> paste(const SectorLevel& level, const SectorLevel& copied, const Transform& how) {
    const SectorLevel clip = convertLike(copied, level).level.asSectors();
    Rewrite rewrite(level);
    if (const Result<void> added = addThings(level, clip, how, rewrite.records.things); !added)
        return failure(added);
    Renumbering<Sector> sectors(clip.sectors(), rewrite.records.sectors);
    return lay(level, clip, how, sectors, rewrite);
}

Result<SectorLevel> putBack(const SectorLevel& rest, const SectorLevel& whole, std::span<const LineId> lines,
                            const Transform& how) {
    const SectorLevel clip = copy(whole, lines, {});
    Rewrite rewrite(rest);
    Renumbering<Sector> sectors(clip.sectors(), rewrite.records.sectors);
    // The clip's lines are numbered as they were listed.
    for (std::uint32_t index = 0; index < lines.size(); ++index)
        for (const bool back : {false, true})
            if (const SectorId own = whole.sectorOf({lines[index], back}); own && !rest.sectors().contains(own))
                sectors.assign(clip.sectorOf({{index}, back}), own);
    return lay(rest, clip, how, sectors, rewrite);
}

} // namespace sw::edit
