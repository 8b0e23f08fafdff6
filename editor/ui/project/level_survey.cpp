#include "ui/project/level_survey.h"

#include "check/check.h"
#include "document/open_project.h"
#include "document/project_levels.h"
#include "document/resource_choice.h"
#include "document/stack_reading.h"
#include "document/stored_keys.h"
#include "formats/archive/zip_paths.h"
#include "formats/assets/namespaces.h"
#include "formats/wad/iwads.h"
#include "formats/wad/node_source.h"
#include "level/definitions.h"
#include "level/target.h"
#include "project/dismissed_file.h"
#include "project/level_loader.h"
#include "ui/common/text.h"
#include "ui/project/thumbnail.h"

#include <set>

namespace sw::ui {
namespace {

/// So that the notches of a wheel are not checked one by one.
constexpr int kSurveyPauseMs = 250;
constexpr int kSurveyNewsMs = 100;
/// After a change on disk, the view has the processor first.
constexpr int kSurveyYieldMs = 600;
/// A thumbnail is sharp up to this scale of the screen.
constexpr int kThumbnailRatio = 2;

/// The IWAD, the resources, and the mods around the levels.
std::set<std::string> resourcePathsOf(const project::Project& project) {
    std::set<std::string> paths(project.resources.begin(), project.resources.end());
    paths.insert(project.iwad);
    for (const project::ProjectLevel& level : project.levels)
        paths.insert(formats::modAround(level.file));
    paths.erase("");
    return paths;
}

std::uint64_t stampOfSurroundings(const project::Project& project) {
    std::uint64_t stamp = qHashMulti(0, QString::fromStdString(project.game), QString::fromStdString(project.port),
                                     editor::toQStrings(project.resources));
    for (const std::string& path : resourcePathsOf(project)) {
        stamp += formats::stampOfFile(path);
        if (formats::Archive::isAt(path))
            stamp += formats::Archive::open(path, formats::namespaceFolders())
                         .map([](const auto& archive) { return archive->stamp(); })
                         .value_or(0);
    }
    return stamp;
}

} // namespace

struct LevelSurvey::Cache {
    LevelCard cardOf(const project::ProjectLevel& entry, const std::optional<Level>& open,
                     std::shared_ptr<const Assets> assets, const std::stop_token& stop) {
        const Result<project::LoadedLevel> loaded = project::loadLevel(project, entry, files);
        if (!loaded)
            return {.fault = toQString(loaded.error().message)};
        const Level& level = open ? *open : loaded->level;
        if (!assets)
            assets = assetsOf(*loaded);
        LevelCard card{thumbnailOf(level, *assets, kThumbnailSize * kThumbnailRatio), level.maze() != nullptr,
                       toQString(assets->definitions().map(level.name).title)};
        check::Problems problems =
            check::findProblems(withThingsOf(level, *assets), {.resources = assets->resources(), .converted = true},
                                check::Scope::All, stop, formats::nodeSourceOf(loaded->file.sourceOf(loaded->index)));
        if (const auto dismissals = project::readDismissed(project::DismissedPlace::of(loaded->file, loaded->index)))
            check::takeDismissed(problems, *dismissals);
        for (const check::Problem& problem : problems)
            ++(problem.severity == check::Severity::Error ? card.errors : card.warnings);
        return card;
    }

    std::shared_ptr<const Assets> assetsOf(const project::LoadedLevel& loaded) {
        const SectorLevel* level = loaded.level.sectorLevel();
        const std::optional<formats::MapSource> source = loaded.file.sourceOf(loaded.index);
        const bool needed = level && (source || !choice.resources.empty() || usesTextures(*level));
        auto none = std::make_shared<const Assets>();
        if (!needed)
            return none;
        return stacks.of(source ? &source->file : &loaded.file, formats::gameOf(loaded.level), choice).value_or(none);
    }

    project::Project project;
    formats::ResourceChoice choice;
    project::OpenFiles files;
    formats::AssetCache stacks;
};

LevelSurvey::LevelSurvey(editor::Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), watch_([this] { stirred_.start(kSurveyYieldMs); }) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] {
        next_ = 0;
        surveyNext();
    });
    stirred_.setSingleShot(true);
    connect(&stirred_, &QTimer::timeout, this, &LevelSurvey::stampSurroundings);
    news_.setSingleShot(true);
    connect(&news_, &QTimer::timeout, this, &LevelSurvey::changed);
    connect(&workspace.project(), &editor::OpenProject::changed, this, &LevelSurvey::followProject);
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (wanted_ && (what & editor::Change::History))
            pause_.start(kSurveyPauseMs);
    });
}

LevelSurvey::~LevelSurvey() = default;

void LevelSurvey::setWanted(bool wanted) {
    if (wanted == wanted_)
        return;
    wanted_ = wanted;
    followProject();
}

const LevelCard* LevelSurvey::cardOf(const project::ProjectLevel& level) const {
    const auto found = cards_.find({level.file, level.map});
    return found == cards_.end() ? nullptr : &found->second.second;
}

void LevelSurvey::followProject() {
    const project::Project& project = workspace_.project().value();
    if (project.levels.empty())
        cards_.clear();
    QStringList paths;
    if (wanted_) {
        for (const std::string& path : resourcePathsOf(project))
            paths << toQString(path);
        for (const project::ProjectLevel& level : project.levels)
            paths << toQString(level.file) << toQString(project::DismissedPlace::of(level.file).path);
    }
    watch_.follow(paths);
    stampSurroundings();
}

void LevelSurvey::stampSurroundings() {
    surroundings_.reset();
    next_ = 0;
    cache_.reset();
    made_.cancel();
    stamped_.cancel();
    if (!wanted_)
        return;
    stamped_.request(
        [project = workspace_.project().value()](const std::stop_token&) { return stampOfSurroundings(project); },
        [this](std::uint64_t stamp) {
            surroundings_ = stamp;
            Q_EMIT changed();
            surveyNext();
        });
}

void LevelSurvey::surveyNext() {
    if (!surroundings_ || !made_.upToDate())
        return;
    const project::Project& project = workspace_.project().value();
    for (; next_ < project.levels.size(); ++next_) {
        const project::ProjectLevel& entry = project.levels[next_];
        const editor::Document* document = editor::documentOf(workspace_, entry);
        Inputs inputs{formats::stampOfFile(formats::fileOnDisk(entry.file)) +
                          formats::stampOfFile(project::DismissedPlace::of(entry.file).path),
                      *surroundings_};
        if (document && document->modified())
            inputs.open = document->committed();
        const Key key(entry.file, entry.map);
        const auto known = cards_.find(key);
        if (known != cards_.end() && known->second.first == inputs)
            continue;
        if (!cache_) {
            cache_ = std::make_shared<Cache>(Cache{project, project::resourceChoiceOf(project)});
            if (const QString usual = editor::usualIwad(); cache_->choice.iwad.empty() && usual != editor::kNoIwad)
                cache_->choice.iwad = usual.toStdString();
        }
        // An edit need not have the resources read again.
        const bool onlyEdited = inputs.open && known != cards_.end() && document->resources() &&
                                known->second.first.surroundings == inputs.surroundings;
        const auto assets = onlyEdited ? document->origin().assets : nullptr;
        return made_.request(std::bind_front(&Cache::cardOf, cache_, entry, inputs.open, assets),
                             [this, key, inputs](const LevelCard& card) {
                                 cards_[key] = {inputs, card};
                                 if (!news_.isActive())
                                     news_.start(kSurveyNewsMs);
                                 surveyNext();
                             });
    }
    cache_.reset();
}

} // namespace sw::ui
