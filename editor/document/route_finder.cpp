#include "document/route_finder.h"

#include "document/open_project.h"
#include "document/project_levels.h"
#include "formats/wad/wad_writer.h"

namespace sw::editor {
namespace {

/// So that the view and the quick checks have the processor first, and a run of edits is solved once.
constexpr std::chrono::milliseconds kPauseBeforeSolving(200);

bool hasAll(const SectorLevel& level, const check::Elements& elements) {
    const auto areIn = [&]<class Record>(const Table<Record>& table) {
        const auto* ids = std::get_if<std::vector<Id<Record>>>(&elements);
        return !ids || std::ranges::all_of(*ids, [&](Id<Record> id) { return table.find(id) != nullptr; });
    };
    return areIn(level.lines()) && areIn(level.sectors()) && areIn(level.things());
}

} // namespace

RouteFinder::RouteFinder(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    pause_.setSingleShot(true);
    pause_.setInterval(kPauseBeforeSolving);
    connect(&pause_, &QTimer::timeout, this, &RouteFinder::solve);
    connect(&workspace, &Workspace::changed, this, &RouteFinder::follow);
    connect(&workspace.project(), &OpenProject::changed, this, [this] { follow(Change::Settings); });
    restart();
}

check::Problems RouteFinder::problems() const {
    check::Problems problems = report_ ? report_->problems : check::Problems();
    std::erase_if(problems,
                  [&](const check::Problem& problem) { return !hasAll(*level_.sectorLevel(), problem.elements); });
    return problems;
}

void RouteFinder::follow(Changes what) {
    const Document& document = workspace_.document();
    if (what & Change::Document) {
        report_.reset();
        return restart();
    }
    const bool wasEdited = (what & Change::History) && document.committed() != level_;
    if (wasEdited || document.origin().assets != assets_)
        return restart();
    if (!(what & (Change::Settings | Change::History)))
        return;
    if (const solve::Options wanted = wantedOptions(); wanted.skill != options_.skill || wanted.map != options_.map)
        restart();
}

solve::Options RouteFinder::wantedOptions() const {
    solve::Options options{.map = formats::markerNameOf(workspace_.document().committed()),
                           .skill = workspace_.settings().skill};
    const project::Project& project = workspace_.project().value();
    for (const project::ProjectLevel& entry : project.levels)
        if (!entry.slot.empty() && documentOf(workspace_, entry) == &workspace_.document())
            options.map = entry.slot;
    return options;
}

void RouteFinder::restart() {
    const Document& document = workspace_.document();
    level_ = document.committed();
    assets_ = document.origin().assets;
    options_ = wantedOptions();
    found_.cancel();
    if (level_.maze()) {
        state_ = State::Idle;
        report_.reset();
        pause_.stop();
    } else {
        state_ = State::Solving;
        pause_.start();
    }
    Q_EMIT changed();
}

void RouteFinder::stop() {
    if (state_ != State::Solving)
        return;
    pause_.stop();
    found_.cancel();
    report_.reset();
    state_ = State::Stopped;
    Q_EMIT changed();
}

void RouteFinder::solve() {
    found_.request(
        [level = *level_.sectorLevel(), assets = assets_, options = options_](const std::stop_token& token) {
            return std::make_shared<const check::PlayReport>(check::checkPlay(level, assets, options, token));
        },
        [this](const std::shared_ptr<const check::PlayReport>& report) {
            report_ = report;
            state_ = State::Done;
            Q_EMIT changed();
        });
}

} // namespace sw::editor
