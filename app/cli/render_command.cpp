#include "bsp/live_scene.h"
#include "bsp/viewpoint.h"
#include "formats/files.h"
#include "inputs.h"
#include "level/art/built_in_pictures.h"
#include "level/resources.h"
#include "level/target.h"
#include "messages.h"
#include "outputs.h"
#include "pack/pack.h"
#include "pack/pack_maze.h"
#include "pack/pack_scene.h"
#include "pacman/first_person.h"
#include "projects.h"
#include "raster/maze_frame.h"
#include "raster/renderer.h"
#include "raster/textured_scene.h"
#include "view_options.h"

#include <QBuffer>
#include <QImage>
#include <QTransform>

namespace sw::cli {
namespace {

std::optional<bsp::Viewpoint> startOf(const SectorLevel& level) {
    const Thing* start = level.things().find(level.playerStart());
    return start ? std::optional(viewpoint(toUnits(start->at.x), toUnits(start->at.y), start->angle)) : std::nullopt;
}

template <scene::Source Source>
render::Camera cameraIn(const Source& source, std::optional<bsp::Viewpoint> from) {
    if (!from) {
        std::vector<scene::Child> stack(source.depth());
        from = bsp::viewpointInside(source, stack).value_or(bsp::Viewpoint{});
        say("note", fmt::format("there is no player start; looking from --at={:g},{:g},{:g}", from->position.x,
                                from->position.y, from->angle));
    }
    if (scene::sectorAt(source, from->position) == scene::kNone)
        say("warning", fmt::format("({:g}, {:g}) is in the void", from->position.x, from->position.y));
    return {from->position, bsp::eyeHeightAt(source, from->position), from->angle};
}

template <CellSource Grid>
void drawMaze(const Grid& grid, const bsp::LiveScene& scene, const render::Camera& camera, bool rayCaster,
              raster::Frame& frame) {
    pacman::GhostSprites room;
    const MazeScene contents{.ghosts = pacman::waitingGhosts(grid, room)};
    if (rayCaster)
        raster::castMaze(grid, contents, camera, frame);
    else
        raster::walkMaze(scene, grid, contents, camera, frame);
}

Result<void> drawLevel(const formats::LevelFile& file, std::size_t index, std::optional<bsp::Viewpoint> from,
                       bool rayCaster, raster::Frame& frame) {
    if (rayCaster && !file.levels()[index].maze)
        return badInput("{}: {} is a sector level, and --ray-caster draws only mazes", file.path(),
                        titleOf(file, index));
    if (file.inPack(index) && !file.levels()[index].maze) {
        const pack::PackScene scene(file.pack()->level(static_cast<std::uint32_t>(index)));
        if (const std::optional<pack::Start> start = scene.start(); start && !from)
            from = viewpoint(start->x, start->y, start->angle);
        raster::Renderer().draw(scene, cameraIn(scene, from), frame);
        return {};
    }
    return file.load(index).map([&](const Level& loaded) {
        const SectorLevel level = loaded.asSeen();
        const bsp::LiveScene scene(level, file.assets());
        const render::Camera camera = cameraIn(scene, from ? from : startOf(level));
        if (!loaded.maze())
            raster::Renderer().draw(scene, camera, frame);
        else if (file.inPack(index))
            drawMaze(pack::PackMaze(file.pack()->level(static_cast<std::uint32_t>(index))), scene, camera, rayCaster,
                     frame);
        else
            drawMaze(*loaded.maze(), scene, camera, rayCaster, frame);
    });
}

Result<void> drawTextured(const formats::LevelFile& file, std::size_t index, std::optional<bsp::Viewpoint> from,
                          const RenderOptions& options, raster::Frame& frame) {
    if (options.rayCaster || file.inPack(index))
        return badInput("--iwad, --resource or --pictures does not go with --ray-caster or with a flash pack, which "
                        "have the flat look only");

    const Result<Level> loaded = loadLevel(file, index, options);
    if (!loaded)
        return failure(loaded);
    return FileResources(&file, options).of(*loaded).and_then([&](const auto& assets) -> Result<void> {
        if (!options.builtInPictures && !assets->resources()) {
            say("warning", "no IWAD is installed, so the view has the flat look; name one with --iwad");
            return drawLevel(file, index, from, false, frame);
        }
        const bsp::LiveScene scene(withThingsOf(loaded->asSectors(), *assets),
                                   options.builtInPictures ? art::builtInAssets() : assets);
        const render::Camera camera = cameraIn(scene, from ? from : startOf(scene.level()));
        for (const std::string& message :
             raster::Renderer().drawTextured({scene, loaded->name}, camera, frame).messages)
            say("warning", message);
        return {};
    });
}

Result<void> writePng(const raster::Frame& frame, const std::string& path) {
    const QImage byColumns(reinterpret_cast<const uchar*>(frame.pixels().data()), frame.height(), frame.width(),
                           QImage::Format_RGB32);
    QBuffer png;
    if (!byColumns.transformed(QTransform().rotate(90)).mirrored(true, false).save(&png, "PNG"))
        return badInput("{}: the picture cannot be encoded", path);
    return formats::writeFile(path, png.data().toStdString());
}

} // namespace

Result<void> runRender(const RenderOptions& given) {
    RenderOptions options = given;
    if (Result<void> entered = enterProject(options.file, options); !entered)
        return entered;
    if (options.plan)
        return renderPlan(options);
    if (options.rayCaster) { // It has the flat look only, whatever a project has.
        options.iwad = given.iwad;
        options.resources = given.resources;
    }
    if (formats::endingOf(options.output) != ".png")
        return badInput("{}: render writes a PNG, so the name must end in .png, or with --plan in .svg",
                        options.output);
    const Result<std::optional<bsp::Viewpoint>> from = parseViewpoint(options.at);
    if (!from)
        return failure(from);
    Result<raster::Frame> frame = blankFrame(options.size.value_or("960x600"));
    if (!frame)
        return failure(frame);
    const Result<formats::LevelFile> file = openLevelFile(options.file, options);
    if (!file)
        return failure(file);
    return protectInput(*file, options.output, false)
        .and_then([&] { return chooseOne(*file, options.map); })
        .and_then([&](std::size_t index) {
            const bool textured = options.builtInPictures || wantsTextures(*file, options);
            return textured ? drawTextured(*file, index, *from, options, *frame)
                            : drawLevel(*file, index, *from, options.rayCaster, *frame);
        })
        .and_then([&] { return writePng(*frame, options.output); });
}

} // namespace sw::cli
