#include "document/document.h"

#include "bsp/viewpoint.h"
#include "edit/facets.h"
#include "edit/surfaces.h"
#include "level/target.h"
#include "level/vectors.h"

namespace sw::editor {
namespace {

/// Gives the current step the things of `assets`. Any other step gets them when it becomes the current one.
Changes followThings(History& history, const Assets& assets) {
    const Level before = history.current().level;
    history.rewrite(history.position(), withThingsOf(before, assets));
    const SectorLevel* after = history.current().level.sectorLevel();
    return after && &after->profile() != &before.sectorLevel()->profile() ? Change::History : Changes();
}

EditingCamera firstCamera(const bsp::LiveScene& scene) {
    if (const Thing* start = scene.level().things().find(scene.level().playerStart()))
        return EditingCamera::standingAt(scene, {toVec2(start->at), static_cast<float>(start->angle)});
    std::vector<scene::Child> stack(scene.depth());
    return EditingCamera::standingAt(scene, bsp::viewpointInside(scene, stack).value_or(bsp::Viewpoint{}));
}

} // namespace

Document::Document(Level level, Origin origin, EditRunner runEdit)
    : origin_(std::move(origin)), history_(withThingsOf(level, *origin_.assets)), saved_(std::move(level)),
      runEdit_(std::move(runEdit)) {
    connect(&builder_, &SceneBuilder::built, this, &Document::sceneArrived);
    builder_.request(shown(), origin_.assets);
}

void Document::setResources(std::shared_ptr<const Assets> assets) {
    origin_.assets = std::move(assets);
    levelChanged(Change::Settings);
}

bool Document::modified() const {
    if (!origin_.wad || !saved_ || isMaze())
        return committed() != saved_;
    const SectorLevel& saved = *saved_->sectorLevel();
    const bool sameTarget = saved.dialect().target == sectors().dialect().target;
    return !origin_.map || sectors() != (sameTarget ? saved : withTargetOf(saved, sectors()));
}

void Document::markSaved(Origin origin) {
    const Origin former = std::exchange(origin_, std::move(origin));
    saved_ = committed();
    history_.seal();
    if (origin_.sourcePath != former.sourcePath)
        Q_EMIT moved(former, committed().name);
    Q_EMIT changed(Change::History);
}

void Document::relocate(Origin origin, const std::string& name) {
    const Origin former = std::exchange(origin_, std::move(origin));
    const std::string formerName = committed().name;
    history_.rename(name);
    preview_.reset();
    if (saved_)
        saved_->name = name;
    if (origin_.sourcePath != former.sourcePath || name != formerName)
        Q_EMIT moved(former, formerName);
    levelChanged(Change::History);
}

void Document::markUnsaved() {
    saved_.reset();
    Q_EMIT changed(Change::History);
}

void Document::preview(const Level::Content& content) {
    const bool differs = content != shown().content;
    preview_ = Level{content, committed().name};
    if (differs)
        levelChanged({});
}

void Document::endPreview() {
    if (const std::optional<Level> old = std::exchange(preview_, std::nullopt); old && *old != committed())
        levelChanged({});
}

bool Document::commit(const std::string& label, const Level::Content& content, bool merge) {
    if (content == committed().content) {
        endPreview();
        return true;
    }
    if (const auto* next = std::get_if<SectorLevel>(&content); next && !isMaze())
        if (const Result<void> fitting = edit::checkSurfaces(sectors(), *next, resources()); !fitting) {
            refuse(label, fitting.error().message);
            return false;
        }
    preview_.reset();
    if (!merge)
        history_.rememberSelection(selection_);
    Level level{content, committed().name};
    if (level.sectorLevel() && !isMaze())
        level.content = withGuessRevised(sectors(), withThingsOf(*level.sectorLevel(), *origin_.assets));
    selection_ = level.sectorLevel() ? selection_.within(*level.sectorLevel()) : Selection();
    hover_ = level.sectorLevel() ? hover_.within(*level.sectorLevel()) : Selection();
    const std::string game = profile().choice.game;
    history_.push({label, std::move(level), selection_}, merge);
    stepTaken(game);
    return true;
}

bool Document::run(const std::string& label, const Edit& edit, bool merge) {
    const std::optional<Result<SectorLevel>> result = runEdit_(label, edit);
    if (!result)
        endPreview();
    return result && apply(label, *result, merge);
}

void Document::refuse(const std::string& label, const std::string& reason) {
    endPreview();
    Q_EMIT announced(tr("%1 refused: %2.").arg(QString::fromStdString(label), QString::fromStdString(reason)), true);
}

void Document::retarget(const SectorLevel& model) {
    const auto retargeted = [&](const Level& level) {
        return Level{withTargetOf(*level.sectorLevel(), model), level.name};
    };
    const std::string game = profile().choice.game;
    for (std::size_t position = 0; position < history_.steps().size(); ++position)
        history_.rewrite(position, retargeted(history_.steps()[position].level));
    if (saved_)
        saved_ = retargeted(*saved_);
    preview_.reset();
    stepTaken(game);
}

void Document::goToStep(std::size_t position) {
    history_.rememberSelection(selection_);
    const std::string game = profile().choice.game;
    history_.goTo(position);
    preview_.reset();
    if (selection_ != history_.current().selection)
        surfaces_.clear();
    selection_ = history_.current().selection;
    hover_ = {};
    stepTaken(game);
}

void Document::stepTaken(const std::string& formerGame) {
    std::erase_if(surfaces_,
                  [this](const scene::Facet& facet) { return isMaze() || !edit::hasFacet(sectors(), facet); });
    Changes what = Change::History | Change::Selection | Change::Hover;
    if (profile().choice.game != formerGame) {
        origin_.assets = std::make_shared<Assets>();
        chosenMaterials = {};
        what |= Change::Settings;
    }
    levelChanged(what);
}

void Document::select(const Selection& selection) {
    const Selection existing = isMaze() ? Selection() : selection.within(sectors());
    if (selection_ == existing && surfaces_.empty())
        return;
    selection_ = existing;
    surfaces_.clear();
    Q_EMIT changed(Change::Selection);
}

void Document::selectSurfaces(std::vector<scene::Facet> facets) {
    std::vector<SectorId> owners;
    std::vector<LineId> lines;
    for (const scene::Facet& facet : facets) {
        if (facet.isFlat())
            owners.push_back({facet.sector});
        else
            lines.push_back({facet.line});
    }
    selection_ = facets.empty() || facets.back().isFlat() ? Selection(owners) : Selection(lines);
    std::ranges::sort(facets, edit::FacetOrder());
    facets.erase(std::unique(facets.begin(), facets.end()), facets.end());
    surfaces_ = std::move(facets);
    Q_EMIT changed(Change::Selection);
}

void Document::setHover(const Selection& hover) {
    if (std::exchange(hover_, hover) != hover)
        Q_EMIT changed(Change::Hover);
}

void Document::setCamera(const EditingCamera& camera) {
    cameraPlaced_ |= camera.position != camera_.position || camera.angle != camera_.angle || camera.flying;
    if (std::exchange(camera_, camera) != camera)
        Q_EMIT changed(Change::Camera);
}

void Document::placeCamera(Vec2 position, float angle) {
    setCamera(camera_.flying ? EditingCamera{position, camera_.z, angle, true}
                             : EditingCamera::standingAt(built().scene, {position, angle}));
}

void Document::resetCamera() {
    camera_ = firstCamera(built().scene);
    cameraPlaced_ = false;
    Q_EMIT changed(Change::Camera);
}

void Document::levelChanged(Changes others) {
    others |= followThings(history_, *origin_.assets);
    builder_.request(shown(), origin_.assets);
    Q_EMIT changed(Change::Level | others);
}

void Document::sceneArrived() {
    if (!cameraPlaced_) {
        // Without a start, a camera that has a room to stand in stays there while the level grows.
        const SectorLevel& level = built().scene.level();
        if (history_.canUndo() && !level.playerStart() && level.sectorAt(toPoint(camera_.position)))
            camera_ = EditingCamera::standingAt(built().scene, camera_.viewpoint());
        else
            camera_ = firstCamera(built().scene);
    }
    // In one signal, so that nothing is drawn from the new scene before all have heard of it.
    Q_EMIT changed(Change::Scene | Change::Camera);
}

} // namespace sw::editor
