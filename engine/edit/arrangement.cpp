#include "edit/arrangement.h"

#include "geometry/cancellation.h"
#include "geometry/snap_rounding.h"

namespace sw::edit {
namespace {

/// How far beyond the box of an edit's lines their rounding may change others.
constexpr Coord kRoundingReach = 2 * kUnit;
/// How far beyond it two lines that the edit cuts within one pixel may become one. It is a player's width.
constexpr Coord kSliverReach = 32 * kUnit;

} // namespace

Wall Wall::of(const SectorLevel& level, LineId line) {
    const Linedef& record = level.lines()[line];
    Wall wall{record.flags, record.special, record.tag, record.arguments, {}, record.extras};
    for (const bool back : {false, true})
        if (const Sidedef* side = level.sidedef({line, back}))
            wall.sides[back] = *side;
    return wall;
}

bool Piece::isNew() const {
    return std::ranges::none_of(parts, [](const Part& part) { return static_cast<bool>(part.strand->source); });
}

Arrangement::Arrangement(const SectorLevel& level, const std::vector<Strand>& laid)
    : level_(level), index_(level.index()), strands_(laid.begin(), laid.end()) {
    const std::uint32_t firstKey = level.lines().idLimit();
    std::vector<SegmentIndex::Entry> fresh;
    for (const Strand& strand : strands_) {
        fresh.push_back({strand.segment, firstKey + static_cast<std::uint32_t>(fresh.size())});
        footprint_.include(strand.segment.box());
        if (strand.source) {
            index_.erase({level.segment(strand.source), strand.source.value});
            footprint_.include(level.segment(strand.source).box());
        }
    }
    SegmentIndex all = index_;
    for (const SegmentIndex::Entry& entry : fresh)
        all.insert(entry);
    std::optional<Routes> rounded = snapRound(all, fresh);
    if (!rounded) {
        pastLimits_ = true;
        index_ = level.index();
        strands_.clear();
        return;
    }
    Routes& routes = *rounded;
    for (const SegmentIndex::Entry& entry : fresh)
        routes.try_emplace(entry.key, std::vector{entry.segment.from, entry.segment.to});

    std::map<Segment, std::vector<Piece::Part>> parts;
    for (const auto& [key, corners] : routes) {
        Cancellation::leaveIfCancelled();
        const Strand& strand = key < firstKey ? takeOut({level.segment(LineId{key}), key}) : strands_[key - firstKey];
        for (std::size_t corner = 1; corner < corners.size(); ++corner)
            if (const Segment stretch{corners[corner - 1], corners[corner]}; stretch.from != stretch.to)
                parts[stretch.sorted()].push_back({&strand, stretch != stretch.sorted()});
    }

    for (auto& [segment, along] : parts) {
        Cancellation::leaveIfCancelled();
        Piece& piece = pieces_.emplace_back(Piece{segment, std::move(along)});
        std::vector<SegmentIndex::Entry> retraced;
        index_.overlapping(Box::around(segment.from), [&](const SegmentIndex::Entry& line) {
            if (line.segment.sorted() == piece.segment)
                retraced.push_back(line);
        });
        for (const SegmentIndex::Entry& line : retraced)
            piece.parts.push_back({&takeOut(line), line.segment != segment});
    }
    for (const Piece& piece : pieces_) {
        index_.insert({piece.segment, edgeOf(piece).id.line.value});
        extent_.include(piece.segment.box());
    }
    for (const Strand& strand : strands_) {
        if (!strand.source)
            continue;
        replaced_.push_back(strand.source);
        extent_.include(level.segment(strand.source).box());
    }
    std::ranges::sort(replaced_);
    disturbance_ = findDisturbance();
}

bool Arrangement::isAwayFromStrands(const Segment& segment) const {
    return !footprint_.empty() && !mayTouch(segment, footprint_.grown(kRoundingReach));
}

std::optional<Point> Arrangement::findDisturbance() const {
    const auto isBystander = [&](const Piece::Part& part) { return isAwayFromStrands(part.strand->segment); };
    for (const Piece& piece : pieces_) {
        const bool hasBystander = std::ranges::any_of(piece.parts, isBystander);
        if (!hasBystander && piece.parts.size() == 1)
            continue;
        const Box allowed = footprint_.grown(hasBystander ? kRoundingReach : kSliverReach);
        for (const Point end : {piece.segment.from, piece.segment.to})
            if (!allowed.contains(end))
                return end;
    }
    return std::nullopt;
}

Result<void> Arrangement::status() const {
    if (pastLimits_)
        return refused("too many lines cross or crowd one another: the limits for one edit are {} cuts and {} million "
                       "pairs of nearby lines; do it in smaller parts",
                       kMaxCuts, kMaxComparisons / 1'000'000);
    if (disturbance_)
        return refused("the lines at {} are less than a unit apart, and cutting one of them here would press them "
                       "together; move them apart first",
                       describe(*disturbance_));
    return {};
}

const Strand& Arrangement::takeOut(const SegmentIndex::Entry& line) {
    index_.erase(line);
    return strands_.emplace_back(Strand{line.segment, {line.key}, Wall::of(level_, {line.key})});
}

const Piece* Arrangement::piece(LineId id) const {
    const std::uint32_t firstKey = level_.lines().idLimit();
    return id.value < firstKey ? nullptr : &pieces_[id.value - firstKey];
}

Edge Arrangement::edgeOf(const Piece& piece) const {
    return {{{level_.lines().idLimit() + static_cast<std::uint32_t>(&piece - pieces_.data())}}, piece.segment};
}

} // namespace sw::edit
