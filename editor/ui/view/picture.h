// The frame that the 3-D view shows, with its outlines. Nothing is worked out until it is asked for.
#pragma once

#include "document/maze_play.h"
#include "document/sector_play.h"
#include "raster/facet_map.h"
#include "render/grid_ray.h"
#include "ui/maze/art/ray_fan.h"
#include "ui/view/aim.h"

#include <QSize>

#include <set>

namespace sw::ui {

class ViewPicture {
public:
    /// All that decides a frame, besides the document and what plays.
    struct Shot {
        QSize size;
        float pitch = 0;
        float fieldOfView = render::Camera().fieldOfView;
        std::size_t columnLimit = raster::kAllColumns;
        Aim pointed; ///< Outlined in place of the document's hover.
    };

    ViewPicture(editor::Workspace& workspace, const editor::MazePlay& play) : workspace_(workspace), play_(play) {}

    /// To be called when the level, the camera or the size has changed, or play has moved something.
    void forgetFacets() {
        facets_.reset();
        masked_.reset();
    }
    const raster::FacetMap& facets(const Shot& shot);
    render::Camera camera(const Shot& shot) const;
    /// Of a surface that the level has. Null if it has none, or that is missing.
    const Picture* pictureOn(const SectorLevel& level, const scene::Facet& facet);

    /// Until textures are switched on by hand, a level that has chosen the flat look keeps it.
    bool textured() const;
    void switchLook();
    /// Forgets what was switched by hand, so that the level's own look shows.
    void followLevel();

    /// A frame that the column limit cuts short has no outlines and no sprites. Nor has a run under control
    /// any outlines.
    void draw(const Shot& shot);
    /// Of the last one drawn.
    const raster::Frame& frame() const { return frame_; }
    const raster::Statistics& statistics() const { return statistics_; }
    const RayFan& fan() const { return fan_; }

private:
    const bsp::LiveScene& scene() const { return workspace_.document().built().scene; }
    /// With the pictures that are to be shown.
    bsp::LiveScene picturedScene();
    raster::TexturedScene texturedScene(const bsp::LiveScene& pictured,
                                        const std::optional<playtest::Moment>& moment) const;
    void drawMaze(const Shot& shot, const render::MapGrid& grid, const MazeScene& contents);
    std::span<const GhostSprite> ghostsOf(const Maze& maze);
    raster::Statistics drawTextured(const Shot& shot, raster::Frame& frame);
    void announceMessages();
    void drawFlatLook(const Shot& shot);
    void drawOutlines(const Shot& shot);
    void outline(const Shot& shot, const editor::Selection& selection, Rgb colour);
    /// `surfaces` is in order.
    void outline(const Shot& shot, std::span<const scene::Facet> surfaces, Rgb colour);

    editor::Workspace& workspace_;
    const editor::MazePlay& play_;
    raster::Renderer renderer_{raster::Renderer::defaultThreads()};
    raster::Frame frame_;
    raster::Statistics statistics_;
    std::optional<raster::FacetMap> facets_;
    std::optional<std::vector<raster::MaskedRun>> masked_; ///< Of a whole textured frame, until the facets change.
    RayFan fan_;
    std::optional<Maze> searched_; ///< The maze that the waiting ghosts are of.
    std::vector<GhostSprite> waiting_;
    bool texturesAskedFor_ = false;
    /// What `picturesFor` last chose, and for what. It reads the whole level, which is too much for each frame.
    struct PictureChoice {
        SectorLevel level;
        std::weak_ptr<const Assets> own;
        bool builtIn = true;
    } choice_;
    std::set<std::string> announced_; ///< Messages about pictures, each of which is shown once.
};

} // namespace sw::ui
