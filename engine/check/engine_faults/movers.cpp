// Specials that start more movers than the engine can list, or that meet sectors of a shape that it does not expect.
#include "check/engine_faults/faults.h"
#include "edit/properties.h"
#include "level/actions.h"

#include <map>
#include <set>

namespace sw::check {
namespace {

using rules::Effect;

/// What is asked of the sectors with one tag.
enum class Motion : std::uint8_t { Lift, EndlessLift, Ceiling, ToNextFloor, Donut, Stairs };
using MoverTriggers = std::map<std::pair<Motion, int>, std::vector<LineId>>;

bool canBeSetOff(const Linedef& line, const rules::Action& action) {
    const auto by = [&](const rules::Triggers& ways) {
        return ways.use || ways.shot || ways.bump || (ways.cross && line.back);
    };
    return by(action.byPlayer) || by(action.byMonster);
}

MoverTriggers moverTriggersOf(const SectorLevel& level) {
    MoverTriggers triggers;
    for (const auto& [id, line] : level.lines()) {
        if (line.special == 0)
            continue;
        const rules::Action action = actionOf(level, line);
        if (action.aim != rules::Aim::Sectors || !canBeSetOff(line, action))
            continue;
        const auto addIf = [&, trigger = id](bool isSo, Motion motion) {
            if (isSo)
                triggers[{motion, action.tag}].push_back(trigger);
        };
        const Effect effect = action.effect;
        addIf(effect == Effect::Lift || effect == Effect::PerpetualLift || action.manner.isPlatform, Motion::Lift);
        addIf(effect == Effect::PerpetualLift, Motion::EndlessLift);
        addIf(effect == Effect::Ceiling || effect == Effect::Crusher, Motion::Ceiling);
        addIf(action.destination == rules::Destination::NextHigherFloor, Motion::ToNextFloor);
        addIf(effect == Effect::Donut, Motion::Donut);
        addIf(effect == Effect::Stairs, Motion::Stairs);
    }
    return triggers;
}

class MoverCheck {
public:
    MoverCheck(const Engine& engine, Problems& problems) : engine_(engine), level_(engine.level), problems_(problems) {
        for (const auto& [id, sector] : level_.sectors())
            sectorsByTag_[sector.tag].push_back(id);
    }

    void run() {
        for (const auto& [asked, lines] : moverTriggersOf(level_)) {
            const auto [motion, tag] = asked;
            const std::vector<SectorId>& sectors = sectorsByTag_[tag];
            switch (motion) {
            case Motion::Lift: checkCount(Weakness::Lifts, "too-many-lifts", "lifts", tag, lines); break;
            case Motion::EndlessLift: addEndlessLifts(sectors); break;
            case Motion::Ceiling: checkCount(Weakness::Ceilings, "too-many-ceilings", "ceilings", tag, lines); break;
            case Motion::ToNextFloor: checkNeighbours(sectors, lines); break;
            case Motion::Donut: checkDonuts(sectors, lines); break;
            case Motion::Stairs: checkStairs(sectors); break;
            }
        }
        checkEndlessLifts();
    }

private:
    /// The engine goes by the flag, and finds no sector behind a line that has only the flag.
    SectorId sectorAcross(HalfEdge edge) const {
        return (level_.lines()[edge.line].flags & doom::kTwoSided) != 0 ? level_.sectorOf(edge.twin()) : SectorId{};
    }

    /// Each of its lines once, in their order.
    std::vector<HalfEdge> linesOf(SectorId sector) const {
        std::vector<HalfEdge> edges;
        for (const HalfEdge edge : level_.edgesOf(sector))
            if (edges.empty() || edges.back().line != edge.line)
                edges.push_back(edge);
        return edges;
    }

    void checkCount(Weakness weakness, std::string_view kind, std::string_view what, int tag,
                    const std::vector<LineId>& lines) {
        const std::size_t count = sectorsByTag_[tag].size();
        const Harm harm = engine_.harmOf(weakness, count);
        if (harm == Harm::None)
            return;
        problems_.push_back(problemAbout(level_, lines, engine_.severityOf(harm), kind,
                                         fmt::format("a special with {} starts {} {} at once, and the limit is {}{}",
                                                     tag == 0 ? "no tag" : fmt::format("tag {}", tag), count, what,
                                                     engine_.limitOf(weakness), engine_.outcomeOf(harm))));
    }

    /// Those that are too many on their own have been reported.
    void addEndlessLifts(const std::vector<SectorId>& sectors) {
        if (engine_.harmOf(Weakness::Lifts, sectors.size()) == Harm::None)
            endlessLifts_.insert(endlessLifts_.end(), sectors.begin(), sectors.end());
    }

    /// Such a lift keeps its place in the table even when it is stopped. The player may not start them all.
    void checkEndlessLifts() {
        const Harm harm = engine_.harmOf(Weakness::Lifts, endlessLifts_.size());
        if (harm != Harm::None)
            problems_.push_back(problemAbout(
                level_, endlessLifts_, Severity::Warning, "too-many-lifts",
                fmt::format("{} lifts never end once they are started, and the limit is {}{}", endlessLifts_.size(),
                            engine_.limitOf(Weakness::Lifts), engine_.outcomeOf(harm))));
    }

    struct HigherNeighbours {
        std::size_t count = 0;
        bool mayMove = false;
    };

    /// The engine lists a floor for each line. The last that fits overwrites the height that it compares with.
    HigherNeighbours higherNeighboursOf(SectorId sector) const {
        const auto most = static_cast<std::size_t>(engine_.limitOf(Weakness::HigherNeighbours));
        HigherNeighbours higher;
        int height = level_.sectors()[sector].floor;
        for (const HalfEdge edge : linesOf(sector)) {
            const Sector* other = level_.sectors().find(sectorAcross(edge));
            if (!other || other->floor <= height)
                continue;
            higher.mayMove = higher.mayMove || other->tag != 0;
            if (++higher.count == most)
                height = other->floor;
        }
        return higher;
    }

    void checkNeighbours(const std::vector<SectorId>& sectors, const std::vector<LineId>& lines) {
        if (!engine_.weaknesses.has(Weakness::HigherNeighbours))
            return;
        for (const SectorId sector : sectors) {
            const HigherNeighbours higher = higherNeighboursOf(sector);
            const Harm harm = engine_.harmOf(Weakness::HigherNeighbours, higher.count);
            if (harm == Harm::None)
                continue;
            problems_.push_back(problemAbout(
                level_, std::vector{sector}, engine_.severityOf(higher.mayMove ? atMostGoingWrong(harm) : harm),
                "too-many-neighbours",
                fmt::format("{} raises a floor to the next, and more than {} of its lines have a higher one{}",
                            describe(level_, lines.front()), engine_.limitOf(Weakness::HigherNeighbours),
                            engine_.outcomeOf(harm))));
            return;
        }
    }

    /// The ring is behind the pillar's first line, and its new height behind the first of its own that does not face
    /// the pillar. Empty for a sound donut.
    std::string_view faultOfDonut(SectorId pillar) const {
        if (level_.edgesOf(pillar).empty())
            return "a donut's pillar has no lines";
        const SectorId ring = sectorAcross(level_.edgesOf(pillar).front());
        if (!ring)
            return "the first line of a donut's pillar has no ring behind it";
        for (const HalfEdge edge : level_.edgesOf(ring))
            if (const SectorId behind = level_.sectorOf({edge.line, true}); behind != pillar)
                return behind ? "" : "the first outer line of a donut's ring has no sector behind it";
        return {};
    }

    void checkDonuts(const std::vector<SectorId>& pillars, const std::vector<LineId>& lines) {
        const Harm harm = engine_.harmOf(Weakness::BrokenDonut);
        if (harm == Harm::None)
            return;
        for (const SectorId pillar : pillars) {
            if (const std::string_view fault = faultOfDonut(pillar); !fault.empty()) {
                problems_.push_back(problemAbout(level_, std::vector{pillar}, engine_.severityOf(harm), "broken-donut",
                                                 fmt::format("{}{} when {} is used", fault, engine_.outcomeOf(harm),
                                                             describe(level_, lines.front()))));
                return;
            }
        }
    }

    /// Follows the steps as the engine does, to a line that is flagged two-sided and has no back.
    LineId backlessLineOfStairs(SectorId first, std::set<SectorId>& moving) const {
        const PictureName flat = level_.sectors()[first].floorMaterial.pictureName(Surface::Flat);
        for (SectorId step = first; step && moving.insert(step).second;) {
            const std::span<const HalfEdge> edges = level_.edgesOf(step);
            step = {};
            for (const HalfEdge edge : edges) {
                if (edge.back || (level_.lines()[edge.line].flags & doom::kTwoSided) == 0)
                    continue;
                const SectorId next = level_.sectorOf(edge.twin());
                if (!next)
                    return edge.line;
                if (level_.sectors()[next].floorMaterial.pictureName(Surface::Flat) == flat && !moving.contains(next)) {
                    step = next;
                    break;
                }
            }
        }
        return {};
    }

    void checkStairs(const std::vector<SectorId>& firstSteps) {
        const Harm harm = engine_.harmOf(Weakness::BrokenStairs);
        if (harm == Harm::None)
            return;
        std::set<SectorId> moving;
        for (const SectorId first : firstSteps) {
            const LineId line = backlessLineOfStairs(first, moving);
            if (!line)
                continue;
            problems_.push_back(problemAbout(level_, std::vector{line}, engine_.severityOf(harm), "broken-stairs",
                                             "stairs rise up to a line that is flagged two-sided but has no back side" +
                                                 engine_.outcomeOf(harm)));
            problems_.back().fix = {"Clear flag", [line](const SectorLevel& now) {
                                        const int flags = now.lines()[line].flags & ~doom::kTwoSided;
                                        return edit::changeLines(now, std::array{line}, {.flags = flags});
                                    }};
        }
    }

    const Engine& engine_;
    const SectorLevel& level_;
    Problems& problems_;
    std::map<int, std::vector<SectorId>> sectorsByTag_; ///< Tag 0 too, on which the original engine acts like on any.
    std::vector<SectorId> endlessLifts_;
};

} // namespace

void checkMovers(const Engine& engine, Problems& problems) {
    using enum Weakness;
    const auto has = [&](Weakness weakness) { return engine.weaknesses.has(weakness); };
    if (std::ranges::any_of(std::array{Lifts, Ceilings, HigherNeighbours, BrokenDonut, BrokenStairs}, has))
        MoverCheck(engine, problems).run();
}

} // namespace sw::check
