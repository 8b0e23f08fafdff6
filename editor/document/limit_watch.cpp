#include "document/limit_watch.h"

#include "document/saving.h"
#include "formats/wad/node_source.h"
#include "limits/port_limits.h"

namespace sw::editor {
namespace {

using namespace std::chrono_literals;

/// The edit itself, its tree and its first frame come first.
constexpr auto kPauseAfterEdit = 120ms;
/// The exporter's search is slow, and wasted if another edit follows.
constexpr auto kPauseBeforeSearch = 700ms;
/// The plan shows what has been counted this often.
constexpr auto kHeatInstalment = 80ms;
constexpr std::size_t kSpotsForEachCore = 128;

} // namespace

LimitWatch::LimitWatch(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] { survey(effort_); });
    connect(&workspace, &Workspace::changed, this, &LimitWatch::follow);
    follow(Change::Document);
}

void LimitWatch::setWishes(const Wishes& wishes) {
    if (wishes == wishes_)
        return;
    wishes_ = wishes;
    if (!wishes_.heatMap)
        shown_.heat = draftHeat_ = nullptr;
    restart(0ms);
}

std::optional<limits::NodeOrigin> LimitWatch::origin() const {
    return shown_.stage ? std::optional(shown_.origin) : std::nullopt;
}

std::optional<limits::Counts> LimitWatch::atCamera() {
    if (!shown_.stage)
        return std::nullopt;
    if (!counter_)
        counter_.emplace(*shown_.stage);
    const EditingCamera& camera = workspace_.document().camera();
    return counter_->count({world::fromFloat(camera.position), world::fromDegrees(camera.angle),
                            camera.flying ? std::optional(world::fromFloat(camera.eyeZ())) : std::nullopt});
}

void LimitWatch::follow(Changes what) {
    if (!what.testAnyFlags(Change::Document | Change::History | Change::Settings))
        return;
    const Document& document = workspace_.document();
    const std::optional<SectorLevel> level = document.isMaze() ? std::nullopt : std::optional(document.sectors());
    const bool isAsItWas = level == level_ && (!level || &level->profile() == &level_->profile()) &&
                           document.origin().assets == origin_.assets && document.origin().wad == origin_.wad;
    if (what & Change::Document) {
        counter_.reset();
        shown_ = {};
        draftHeat_.reset();
    } else if (isAsItWas) {
        return;
    }
    level_ = level;
    origin_ = document.origin();
    portLimits_ = level ? limits::limitsOf(level->profile()) : std::nullopt;
    restart(kPauseAfterEdit);
}

void LimitWatch::restart(std::chrono::milliseconds pause) {
    work_.cancel();
    pause_.stop();
    effort_ = limits::NodeEffort::AtHand;
    if (level_ && (portLimits_ || wishes_.cameraCounts || wishes_.heatMap)) {
        pause_.start(pause);
    } else {
        counter_.reset();
        shown_ = {};
    }
    Q_EMIT changed();
}

void LimitWatch::survey(limits::NodeEffort effort) {
    const Vec2 camera = workspace_.document().camera().position;
    const auto job = [level = *level_, assets = origin_.assets, wishes = wishes_, tables = sizes(), effort,
                      source = formats::nodeSourceOf(outputOf(workspace_.document()).source), last = shown_.heat,
                      draft = draftHeat_, focus = Point::nearest(camera.x, camera.y)](const std::stop_token& stop) {
        const Result<limits::BuiltMap> map = source(level, effort, stop);
        if (!map)
            return Survey{.refusal = map.error().message};
        const limits::Staging staging{.doors = wishes.doors, .limits = tables, .resources = assets->resources()};
        Survey made{.origin = map->origin, .stage = std::make_shared<const limits::Stage>(map->stage(staging))};
        if (wishes.heatMap && !stop.stop_requested()) {
            const limits::HeatMap* former =
                map->origin == limits::NodeOrigin::Draft && draft ? draft.get() : last.get();
            made.heat = std::make_shared<const limits::HeatMap>(map->level, made.stage, former, focus);
        }
        return made;
    };
    work_.request(job, [this](const Survey& made) { receive(made); });
}

void LimitWatch::receive(const Survey& survey) {
    if (survey.stage != shown_.stage)
        counter_.reset();
    shown_ = survey;
    const bool isDraft = shown_.stage && shown_.origin == limits::NodeOrigin::Draft;
    if (isDraft)
        draftHeat_ = shown_.heat;
    if (shown_.heat && shown_.heat->spotsDue() > 0) {
        countOn();
    } else if (isDraft && effort_ == limits::NodeEffort::AtHand && (wishes_.cameraCounts || wishes_.heatMap)) {
        effort_ = limits::NodeEffort::Exported;
        pause_.start(kPauseBeforeSearch);
    }
    Q_EMIT changed();
}

void LimitWatch::countOn() {
    const auto job = [before = shown_](const std::stop_token& stop) {
        const auto heat = std::make_shared<limits::HeatMap>(*before.heat);
        const auto deadline = std::chrono::steady_clock::now() + kHeatInstalment;
        do {
            heat->count(kSpotsForEachCore * limits::allCores(), stop);
        } while (heat->spotsDue() > 0 && !stop.stop_requested() && std::chrono::steady_clock::now() < deadline);
        Survey after = before;
        after.heat = heat;
        return after;
    };
    work_.request(job, [this](const Survey& made) { receive(made); });
}

} // namespace sw::editor
