#include "support/footprint.h"

#include "level/diff.h"
#include "level/error.h"

#include <set>

namespace sw::test {
namespace {

class FootprintJudge {
public:
    FootprintJudge(const SectorLevel& before, const SectorLevel& after, const Footprint& footprint)
        : before_(before), after_(after), area_(footprint.box.grown(2 * kUnit)),
          splitsSectors_(footprint.splitsSectors) {
        for (const std::vector<Point>& loop : footprint.filled)
            filledCorners_.insert(loop.begin(), loop.end());
    }

    std::vector<std::string> run() {
        judgeIds("vertex", before_.vertices(), after_.vertices());
        judgeIds("line", before_.lines(), after_.lines());
        judgeIds("sidedef", before_.sides(), after_.sides());
        judgeIds("sector", before_.sectors(), after_.sectors());
        judgeIds("thing", before_.things(), after_.things());
        judgePlaces("vertex", before_.vertices(), after_.vertices());
        judgePlaces("thing", before_.things(), after_.things());
        for (const LineId line : affectedLines(before_, after_.records()))
            if (before_.lines().contains(line))
                judgeOldLine(line);
            else
                judgeNewLine(line);
        for (const SideId side : after_.sides().changedSince(before_.sides()))
            if (before_.usesOf(side) == 0 && after_.usesOf(side) == 0)
                report_.push_back(fmt::format("unused sidedef {} changed", side.value));
        for (const SectorId sector : after_.sectors().changedSince(before_.sectors()))
            if (before_.sectors().contains(sector) &&
                (after_.sectors().contains(sector) || before_.edgesOf(sector).empty()))
                report_.push_back(fmt::format("sector {} changed", sector.value));
        return report_;
    }

private:
    template <class Record>
    void judgeIds(std::string_view kind, const Table<Record>& before, const Table<Record>& after) {
        if (after.idLimit() < before.idLimit())
            report_.push_back(fmt::format("the next {} would take a used id", kind));
        for (const Id<Record> id : after.changedSince(before))
            if (!before.contains(id) && id.value < before.idLimit())
                report_.push_back(fmt::format("{} {} took the id of an erased one", kind, id.value));
    }

    template <class Record>
    void judgePlaces(std::string_view kind, const Table<Record>& before, const Table<Record>& after) {
        for (const Id<Record> id : after.changedSince(before))
            for (const Record* record : {before.find(id), after.find(id)})
                if (record && !area_.contains(record->at) && !isTipOfSliver(record->at))
                    report_.push_back(fmt::format("{} {} changed at {}", kind, id.value, describe(record->at)));
    }

    /// Whether two lines come here from the footprint, which is near, with so little between them that a cut joins
    /// them.
    bool isTipOfSliver(Point place) const {
        if (!area_.grown(30 * kUnit).contains(place))
            return false;
        std::vector<Segment> cut;
        for (const LineId line : before_.linesIn(Box::around(place, kUnit)))
            if (mayTouch(before_.segment(line), area_) && distance(place, nearestOn(before_.segment(line), place)) < 1)
                cut.push_back(before_.segment(line));
        for (const Segment& line : cut) {
            const int steps = static_cast<int>(line.length()) + 1;
            for (int step = 0; step <= steps; ++step) {
                const Point p = line.from + Point{line.direction().x / steps * step, line.direction().y / steps * step};
                const auto isBeside = [&](const Segment& other) {
                    return other != line && distance(p, nearestOn(other, p)) < 1.5;
                };
                if (area_.contains(p) && std::ranges::any_of(cut, isBeside))
                    return true;
            }
        }
        return false;
    }

    void note(std::string_view what, LineId line, const Segment& segment) {
        report_.push_back(
            fmt::format("line {} {}{} {}", line.value, describe(segment.from), describe(segment.to), what));
    }

    bool sameSector(SectorId old, SectorId now) const {
        const bool isNew = old && now && !before_.sectors().contains(now);
        return old == now || (splitsSectors_ && isNew && before_.sectors()[old] == after_.sectors()[now]);
    }

    bool sameSide(HalfEdge old, HalfEdge now) const {
        const Sidedef* was = before_.sidedef(old);
        const Sidedef* is = after_.sidedef(now);
        if (!was || !is)
            return was == is;
        Sidedef expected = *was;
        expected.sector = is->sector;
        // The texture stays in place where the side starts further on. Each cut rounds the offset anew.
        const double cutOff = distance(before_.segment(old).from, after_.segment(now).from);
        if (cutOff > 0 && std::abs(was->offsetX + cutOff - is->offsetX) < 2)
            expected.offsetX = is->offsetX;
        return expected == *is && sameSector(was->sector, is->sector);
    }

    /// In all but its vertices and the ids of its sidedefs.
    bool sameWall(LineId old, LineId now) const {
        const Linedef& was = before_.lines()[old];
        const Linedef& is = after_.lines()[now];
        return was.flags == is.flags && was.special == is.special && was.tag == is.tag && was.extras == is.extras &&
               sameSide({old, false}, {now, false}) && sameSide({old, true}, {now, true});
    }

    bool untouched(LineId line) const {
        if (!after_.lines().contains(line) || !sameWall(line, line))
            return false;
        const Linedef& was = before_.lines()[line];
        const Linedef& is = after_.lines()[line];
        // A shared sidedef must be copied to name another sector.
        const auto keepsSidedef = [&](HalfEdge edge) {
            return was.side(edge.back) == is.side(edge.back) ||
                   (before_.usesOf(was.side(edge.back)) > 1 && before_.sectorOf(edge) != after_.sectorOf(edge));
        };
        return was.from == is.from && was.to == is.to && std::ranges::all_of(bothSidesOf(line), keepsSidedef);
    }

    bool livesOnAt(LineId line, VertexId Linedef::* end) const {
        const VertexId vertex = before_.lines()[line].*end;
        const Point at = before_.vertices()[vertex].at;
        if (area_.contains(at) || filledCorners_.contains(at) || isTipOfSliver(at))
            return true;
        return after_.vertices().contains(vertex) && std::ranges::any_of(after_.linesAt(vertex), [&](LineId part) {
                   return after_.lines()[part].*end == vertex && sameWall(line, part);
               });
    }

    void judgeOldLine(LineId line) {
        const Segment segment = before_.segment(line);
        if (mayTouch(segment, area_)) {
            if (!livesOnAt(line, &Linedef::from) || !livesOnAt(line, &Linedef::to))
                note("changed where it leaves the footprint", line, segment);
            return;
        }
        const bool opens = filledCorners_.contains(segment.from) && filledCorners_.contains(segment.to);
        if (opens ? !after_.lines().contains(line) : !untouched(line))
            note("changed", line, segment);
    }

    void judgeNewLine(LineId line) {
        const Segment segment = after_.segment(line);
        bool accounted = mayTouch(segment, area_);
        for (const LineId old : before_.linesIn(segment.box().grown(kUnit))) {
            const Segment whole = before_.segment(old);
            const auto isBeside = [&](Point p) { return distance(p, nearestOn(whole, p)) < 1; };
            accounted |= mayTouch(whole, area_) && isBeside(segment.from) && isBeside(segment.to);
            const bool stayed = whole == segment && before_.lines()[old].from == after_.lines()[line].from;
            if (stayed && !after_.lines().contains(old) && !hasMovedVertices())
                note("was given another id", old, whole);
        }
        if (!accounted)
            note("was added", line, segment);
    }

    /// A line that was moved away can have another in its old place.
    bool hasMovedVertices() const {
        return std::ranges::any_of(after_.vertices().changedSince(before_.vertices()),
                                   [&](VertexId vertex) { return before_.vertices().contains(vertex); });
    }

    const SectorLevel& before_;
    const SectorLevel& after_;
    Box area_;
    bool splitsSectors_;
    std::set<Point> filledCorners_;
    std::vector<std::string> report_;
};

} // namespace

std::vector<std::string> changesOutside(const SectorLevel& before, const SectorLevel& after,
                                        const Footprint& footprint) {
    return FootprintJudge(before, after, footprint).run();
}

} // namespace sw::test
