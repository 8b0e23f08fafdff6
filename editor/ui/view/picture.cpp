#include "ui/view/picture.h"

#include "edit/facets.h"
#include "edit/offsets.h"
#include "level/art/built_in_pictures.h"
#include "level/picture_choice.h"
#include "raster/maze_frame.h"
#include "raster/moment_scene.h"
#include "raster/textured_scene.h"
#include "render/lighting.h"
#include "render/maze_camera.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace sw::ui {
namespace {

/// For the flat look.
struct FullbrightScene : bsp::LiveScene {
    scene::Sector sector(std::uint32_t index) const {
        scene::Sector lit = LiveScene::sector(index);
        lit.light = render::kFullLight;
        return lit;
    }
};

} // namespace

bsp::LiveScene ViewPicture::picturedScene() {
    const SectorLevel& level = scene().level();
    const std::shared_ptr<const Assets>& own = scene().sharedAssets();
    if (&choice_.level.records() != &level.records() || choice_.own.lock() != own)
        choice_ = {level, own, picturesFor(level, own) != own};
    if (!choice_.builtIn || (workspace_.settings().standIns && scene().resources()))
        return scene();
    return {level, scene().tree(), art::builtInAssets()};
}

raster::TexturedScene ViewPicture::texturedScene(const bsp::LiveScene& pictured,
                                                 const std::optional<playtest::Moment>& moment) const {
    const editor::Settings& settings = workspace_.settings();
    const editor::SectorPlay& play = workspace_.sectorPlay();
    return {pictured,
            workspace_.document().built().source.name,
            moment ? &*moment : nullptr,
            {.fullbright = settings.fullbright,
             .showsUnseen = settings.unseenThings && !play.run(),
             .notesSprites = !play.controlled(),
             .filter = play.run() ? nullptr : &settings.thingFilter}};
}

render::Camera ViewPicture::camera(const Shot& shot) const {
    if (play_.game()) {
        const editor::EditingCamera player = play_.camera();
        const float aspect =
            static_cast<float>(shot.size.width()) / static_cast<float>(std::max(shot.size.height(), 1));
        return render::playCamera(*play_.game(), player.position, player.angle, workspace_.settings().chaseCamera,
                                  aspect);
    }
    if (const std::optional<playtest::PlayerLook> player = workspace_.sectorPlay().player())
        return {player->position, player->eyeZ, player->angle, 0, shot.fieldOfView};
    const editor::EditingCamera& editing = workspace_.document().camera();
    return {editing.position, editing.eyeZ(), editing.angle, shot.pitch, shot.fieldOfView};
}

void ViewPicture::drawMaze(const Shot& shot, const render::MapGrid& grid, const MazeScene& contents) {
    const render::Camera from = camera(shot);
    const bool cast = workspace_.settings().rayCaster;
    // Both give one picture, so an edit does not wait for the BSP.
    if (cast || !workspace_.document().sceneUpToDate())
        statistics_ = raster::castMaze(grid, contents, from, frame_, shot.columnLimit);
    else
        statistics_ = raster::walkMaze(scene(), grid, contents, from, frame_, shot.columnLimit);
    if (cast)
        fan_ = RayFan::of({from, frame_.width(), frame_.height()}, statistics_.rays);
}

std::span<const GhostSprite> ViewPicture::ghostsOf(const Maze& maze) {
    if (std::exchange(searched_, maze) != maze) {
        pacman::GhostSprites room;
        const std::span<const GhostSprite> found = pacman::waitingGhosts(maze, room);
        waiting_.assign(found.begin(), found.end());
    }
    return waiting_;
}

const raster::FacetMap& ViewPicture::facets(const Shot& shot) {
    if (facets_)
        return *facets_;
    const std::optional<playtest::Moment> moment = workspace_.sectorPlay().moment();
    if (textured())
        facets_.emplace(renderer_, texturedScene(picturedScene(), moment), camera(shot), shot.size.width(),
                        shot.size.height());
    else if (moment)
        facets_.emplace(renderer_, raster::MomentScene(*moment), camera(shot), shot.size.width(), shot.size.height());
    else
        facets_.emplace(renderer_, scene(), camera(shot), shot.size.width(), shot.size.height());
    if (!masked_ && textured()) {
        raster::Frame unseen(shot.size.width(), shot.size.height());
        drawTextured({shot.size, shot.pitch, shot.fieldOfView}, unseen);
    }
    if (masked_)
        facets_->cover(std::move(*masked_));
    return *facets_;
}

const Picture* ViewPicture::pictureOn(const SectorLevel& level, const scene::Facet& facet) {
    return edit::pictureOn(level, facet, *picturedScene().resources());
}

bool ViewPicture::textured() const {
    const editor::Document& document = workspace_.document();
    return !document.isMaze() && workspace_.settings().textured &&
           (texturesAskedFor_ || document.sectors().look() == LevelLook::Pictures);
}

void ViewPicture::switchLook() {
    const bool on = !textured();
    // Where the setting alone explains the flat look, other levels keep theirs.
    texturesAskedFor_ = on && workspace_.document().sectors().look() == LevelLook::Flat;
    forgetFacets();
    workspace_.changeSettings([on](editor::Settings& settings) { settings.textured = on; });
}

void ViewPicture::followLevel() {
    texturesAskedFor_ = false;
    forgetFacets();
    workspace_.changeSettings([](editor::Settings& settings) { settings.textured = true; });
}

raster::Statistics ViewPicture::drawTextured(const Shot& shot, raster::Frame& frame) {
    const std::optional<playtest::Moment> moment = workspace_.sectorPlay().moment();
    raster::Statistics drawn =
        renderer_.drawTextured(texturedScene(picturedScene(), moment), camera(shot), frame, shot.columnLimit);
    if (drawn.wallColumns < shot.columnLimit)
        masked_ = std::move(drawn.masked);
    return drawn;
}

void ViewPicture::announceMessages() {
    for (const std::string& message : statistics_.messages)
        if (announced_.insert(message).second)
            Q_EMIT workspace_.announced(toQString(message), true);
}

void ViewPicture::draw(const Shot& shot) {
    if (shot.size != QSize(frame_.width(), frame_.height())) {
        frame_ = raster::Frame(shot.size.width(), shot.size.height());
        forgetFacets();
    }
    fan_ = {};
    if (pacman::GhostSprites room; play_.game())
        return drawMaze(shot, *play_.game(), pacman::sceneOf(*play_.game(), workspace_.settings().chaseCamera, room));
    if (const editor::Document& document = workspace_.document(); document.built().source.maze()) {
        const Maze& maze = *(document.shown().maze() ? document.shown() : document.built().source).maze();
        return drawMaze(shot, maze, {.ghosts = ghostsOf(maze)});
    }
    if (textured()) {
        statistics_ = drawTextured(shot, frame_);
        announceMessages();
    } else {
        drawFlatLook(shot);
    }
    if (statistics_.wallColumns < shot.columnLimit && !workspace_.sectorPlay().controlled())
        drawOutlines(shot);
}

void ViewPicture::drawFlatLook(const Shot& shot) {
    const bool fullbright = workspace_.settings().fullbright;
    if (const std::optional<playtest::Moment> moment = workspace_.sectorPlay().moment())
        statistics_ = renderer_.draw(raster::MomentScene(*moment, fullbright), camera(shot), frame_, shot.columnLimit);
    else if (fullbright)
        statistics_ = renderer_.draw(FullbrightScene{scene()}, camera(shot), frame_, shot.columnLimit);
    else
        statistics_ = renderer_.draw(scene(), camera(shot), frame_, shot.columnLimit);
}

/// The selection comes last, so that a click shows while the pointer stays.
void ViewPicture::drawOutlines(const Shot& shot) {
    const editor::Document& document = workspace_.document();
    const Rgb hovered = Rgb::of(theme().hovered.rgb());
    if (shot.pointed.facet)
        outline(shot, std::array{*shot.pointed.facet}, hovered);
    else
        outline(shot, document.hover(), hovered);
    const Rgb selected = Rgb::of(theme().selected.rgb());
    if (document.surfaces().empty())
        outline(shot, document.selection(), selected);
    else
        outline(shot, document.surfaces(), selected);
}

void ViewPicture::outline(const Shot& shot, std::span<const scene::Facet> surfaces, Rgb colour) {
    facets(shot).outline(frame_, colour, [&](const scene::Facet& facet) {
        return std::ranges::binary_search(surfaces, facet, edit::FacetOrder());
    });
}

void ViewPicture::outline(const Shot& shot, const editor::Selection& selection, Rgb colour) {
    if (selection.empty() || selection.kind() == editor::Element::Vertex)
        return;
    const auto has = [&](std::uint32_t id) { return std::ranges::binary_search(selection.values(), id); };
    if (selection.kind() == editor::Element::Thing)
        return facets(shot).outlineThings(frame_, colour, [&](ThingId thing) { return has(thing.value); });
    const bool sectors = selection.kind() == editor::Element::Sector;
    facets(shot).outline(frame_, colour, [&](const scene::Facet& facet) {
        return facet.isFlat() == sectors && has(sectors ? facet.sector : facet.line);
    });
}

} // namespace sw::ui
