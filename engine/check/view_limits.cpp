#include "check/view_limits.h"

#include "limits/overflows.h"
#include "limits/port_limits.h"
#include "solve/walking_range.h"

namespace sw::check {
namespace {

using limits::Doors;
using limits::kResources;
using limits::NodeOrigin;
using limits::Resource;
using limits::Spot;

/// In the order of `Resource`.
constexpr std::array kOverflowKinds{"visplane-overflow", "drawseg-overflow", "opening-overflow", "sprite-overflow",
                                    "solid-seg-overflow"};
constexpr std::size_t kMostFatalViews = 3;
/// The exporter's search saves no more than this part of a view's drawsegs.
constexpr double kSavedBySearch = 0.2;

/// What a search has counted on one set of nodes.
struct ViewSurvey {
    limits::BuiltMap map;
    std::vector<Spot> asAtStart;
    std::vector<Spot> withDoorsOpen;

    int most(Resource resource) const {
        int count = 0;
        for (const std::vector<Spot>* spots : {&asAtStart, &withDoorsOpen})
            for (const Spot& spot : *spots)
                count = std::max(count, spot.most[resource]);
        return count;
    }
};

class ViewCheck {
public:
    ViewCheck(const Engine& engine, const limits::Counts& sizes, Scope scope, const std::stop_token& stop)
        : engine_(engine), sizes_(sizes), scope_(scope), stop_(stop) {}

    void run(const limits::NodeSource& nodes, Problems& problems) {
        const Result<limits::BuiltMap> atHand = nodes(engine_.level, limits::NodeEffort::AtHand, stop_);
        if (!atHand)
            return;
        const ViewSurvey first = survey(*atHand, {});
        std::optional<ViewSurvey> exported;
        if (exportMayDiffer(first))
            if (const Result<limits::BuiltMap> map = nodes(engine_.level, limits::NodeEffort::Exported, stop_))
                exported = survey(*map, first.asAtStart);
        if (stop_.stop_requested())
            return;

        for (const Resource resource : kResources) {
            const bool fileOverflows = first.map.origin == NodeOrigin::File && overflows(first, resource);
            if (!exported || overflows(*exported, resource))
                report(exported ? *exported : first, resource, fileOverflows, problems);
            else if (fileOverflows && scope_ == Scope::All)
                reportOfFileAlone(first, resource, problems);
        }
    }

private:
    bool overflows(const ViewSurvey& survey, Resource resource) const {
        return harmOf(resource, survey.most(resource)) != Harm::None;
    }
    Harm harmOf(Resource resource, int count) const { return engine_.harmOf(limits::weaknessOf(resource), count); }

    /// It also looks where `earlier` comes near a limit.
    ViewSurvey survey(const limits::BuiltMap& map, std::vector<Spot> earlier) const {
        constexpr std::size_t kMostLeads = 200;
        const auto danger = [&](const Spot& spot) { return limits::dangerOf(spot.most, sizes_); };
        std::ranges::stable_sort(earlier, std::greater(), danger);
        earlier.resize(std::min(earlier.size(), kMostLeads));
        const auto search = [&](Doors doors) {
            const limits::Staging staging{doors, scope_ == Scope::All, sizes_, engine_.pictures.resources};
            return limits::searchForOverflows(map.level, map.stage(staging), earlier, stop_);
        };
        const bool opensDoors = scope_ == Scope::All && !limits::openCeilings(map.level).empty();
        return {map, search(Doors::AsAtStart), opensDoors ? search(Doors::Open) : std::vector<Spot>()};
    }

    /// The exporter's nodes are slow to find, so they are asked for only where they may change the verdict.
    bool exportMayDiffer(const ViewSurvey& first) const {
        const auto isNear = [&](Resource resource) {
            return limits::stopsTheGame(resource) && first.most(resource) >= limits::kNearLimit * sizes_[resource];
        };
        const bool maySaveWalls = first.map.origin == NodeOrigin::Draft && overflows(first, Resource::Drawsegs) &&
                                  first.most(Resource::Drawsegs) * (1 - kSavedBySearch) <= sizes_.drawsegs;
        return std::ranges::any_of(kResources, isNear) || (maySaveWalls && scope_ == Scope::All);
    }

    /// The views that overflow, and how sure it is that a player meets them.
    struct Overflows {
        std::vector<limits::Sighting> views;
        std::string condition; ///< Empty if a player who walks there does.
    };

    Overflows overflowsIn(const ViewSurvey& survey, Resource resource) {
        const auto among = [&](std::vector<Spot> spots, bool walkedTo) {
            std::erase_if(spots, [&](const Spot& spot) {
                return harmOf(resource, spot.most[resource]) == Harm::None ||
                       (walkedTo && !walk(survey).has(world::toFloat(limits::toVector(spot.place))));
            });
            return limits::worstSightings(spots, resource, limits::stopsTheGame(resource) ? kMostFatalViews : 1);
        };
        for (const bool walkedTo : {true, false}) {
            const std::string ifReached = walkedTo ? "" : ", if a player can get there";
            if (auto views = among(survey.asAtStart, walkedTo); !views.empty())
                return {std::move(views), ifReached};
            if (auto views = among(survey.withDoorsOpen, walkedTo); !views.empty())
                return {std::move(views), ", with the doors open" + ifReached};
        }
        return {};
    }

    const solve::WalkingRange& walk(const ViewSurvey& survey) {
        if (!walk_)
            walk_.emplace(survey.map.level);
        return *walk_;
    }

    Problem problemAt(const limits::Sighting& view, Resource resource, const std::string& condition,
                      bool isExact) const {
        const std::string message =
            fmt::format("the view from {} facing {} degrees takes {}{} {}{}, and the limit is {}{}",
                        sw::describe(view.place), view.degrees, isExact ? "" : "about ", view.count, nameOf(resource),
                        condition, sizes_[resource], engine_.outcomeOf(harmOf(resource, view.count)));
        return {Severity::Warning, kOverflowKinds[static_cast<std::size_t>(resource)], message,
                Box::around(view.place, doom::kPlayerRadius * kUnit)};
    }

    void report(const ViewSurvey& survey, Resource resource, bool fileOverflows, Problems& problems) {
        if (!overflows(survey, resource) || (scope_ == Scope::Quick && !limits::stopsTheGame(resource)))
            return;
        const auto [views, condition] = overflowsIn(survey, resource);
        const bool isExported = survey.map.origin == NodeOrigin::Export;
        for (const limits::Sighting& view : views) {
            Problem problem = problemAt(view, resource, condition, survey.map.origin != NodeOrigin::Draft);
            if (isExported && condition.empty())
                problem.severity = engine_.severityOf(harmOf(resource, view.count));
            if (!limits::stopsTheGame(resource))
                problem.message += fmt::format(": {}", limits::outcomeOf(resource));
            else if (isExported && fileOverflows)
                problem.message += "; new nodes do not help";
            problems.push_back(std::move(problem));
        }
    }

    void reportOfFileAlone(const ViewSurvey& survey, Resource resource, Problems& problems) {
        const auto [views, condition] = overflowsIn(survey, resource);
        Problem problem = problemAt(views.front(), resource, " with the file's own nodes" + condition, true);
        problem.message += "; an export builds nodes that stay under it";
        problems.push_back(std::move(problem));
    }

    const Engine& engine_;
    limits::Counts sizes_;
    Scope scope_;
    const std::stop_token& stop_;
    std::optional<solve::WalkingRange> walk_;
};

} // namespace

void checkViewLimits(const Engine& engine, const limits::NodeSource& nodes, Scope scope, const std::stop_token& stop,
                     Problems& problems) {
    const std::optional<limits::Counts> sizes = limits::limitsOf(engine.level.profile());
    const bool mayFindError = engine.severityOf(Harm::Stops) == Severity::Error;
    if (nodes && sizes && (scope == Scope::All || mayFindError))
        ViewCheck(engine, *sizes, scope, stop).run(nodes, problems);
}

} // namespace sw::check
