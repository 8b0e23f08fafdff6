#include "exercise.h"

#include "bsp/viewpoint.h"
#include "check/check.h"
#include "edit/convert.h"
#include "formats/flash/board_export.h"
#include "formats/flash/carried_level.h"
#include "formats/flash/pack_reader.h"
#include "formats/text/level_text.h"
#include "formats/wad/wad_writer.h"
#include "level/resources.h"
#include "level/vectors.h"
#include "maze_targets.h"
#include "pack/needs.h"
#include "pack/pack_map.h"
#include "playtest/game.h"
#include "raster/maze_frame.h"
#include "raster/renderer.h"
#include "raster/textured_scene.h"
#include "seeds.h"
#include "support/freedoom.h"
#include "world/triggers.h"

namespace sw::fuzz {
namespace {

/// Of a file's levels and pictures, and of a level's fixes: more would slow the search and reach no other code.
constexpr std::size_t kFewTried = 3;
constexpr int kTicsTried = 24;
constexpr int kFrameWidth = 24;
constexpr int kFrameHeight = 16;

template <scene::Source Source>
render::Camera cameraAt(const Source& source, Vec2 place, float angle) {
    return {place, bsp::eyeHeightAt(source, place), angle};
}

void renderLevel(const formats::OutputLevel& output) {
    const bool ownPictures = output.assets && output.assets->resources();
    const bsp::LiveScene scene(output.level.asSectors(), ownPictures ? output.assets : stockPictures());
    const Thing* start = scene.level().things().find(scene.level().playerStart());
    const Vec2 place = start ? toVec2(start->at) : Vec2{};
    raster::Renderer renderer;
    raster::Frame frame(kFrameWidth, kFrameHeight);
    for (const int turn : {0, 180}) {
        const auto camera = cameraAt(scene, place, static_cast<float>(((start ? start->angle : 0) + turn) % 360));
        renderer.draw(scene, camera, frame);
        renderer.drawTextured({scene, output.level.name}, camera, frame);
        if (const Maze* maze = output.level.maze()) {
            raster::castMaze(*maze, {}, camera, frame);
            raster::castMaze(*maze, {.chase = true}, camera, frame);
        }
    }
}

/// The player runs in a circle, using and shooting.
world::Command circling(int tic) {
    return {.forward = world::kRunForward,
            .turn = world::kRunTurn,
            .use = tic % 2 == 1,
            .fire = true,
            .killsBosses = tic == 9};
}

void playLevel(const formats::OutputLevel& output) {
    const bsp::LiveScene scene(output.level.asSectors());
    Result<playtest::Game> game = playtest::Game::start(scene, {.map = output.level.name});
    for (int tic = 0; game && tic < kTicsTried; ++tic)
        game->advance(circling(tic));
}

void renderBaked(pack::LevelView level) {
    const pack::PackScene scene(level);
    const pack::Start start = scene.start().value_or(pack::Start{});
    raster::Frame frame(kFrameWidth, kFrameHeight);
    const Vec2 place{static_cast<float>(start.x), static_cast<float>(start.y)};
    raster::Renderer().draw(scene, cameraAt(scene, place, static_cast<float>(start.angle % 360)), frame);
}

/// Play is the console's to try. This reaches the specials that a few tics do not, and what is out of sight.
void useAllOfBaked(pack::LevelView level) {
    if (pack::needsOf(level).misfit != pack::Misfit::None)
        return;
    const pack::PackMap map(level);
    std::vector<std::byte> memory(world::State::sizeFor(map.facts().capacity));
    world::State state(map, memory);
    if (!world::start(state, {}))
        throw std::logic_error("a level without a misfit has no player");
    for (int tic = 0; tic < kTicsTried; ++tic) {
        if (std::cmp_less(tic, state.triggers.size()))
            world::setOff(state, tic, state.playerBody());
        state.summary.exit = world::Exit::None;
        world::advance(state, circling(tic));
    }
    for (std::uint32_t material = 0; material < level.section<pack::MaterialEntry>().size(); ++material)
        map.art().picture(map.art().switched(static_cast<pack::MaterialId>(material)), kTicsTried);
}

void carryOver(const pack::Pack& old, std::size_t index) {
    formats::Warnings warnings;
    const formats::BoardLevel carried = formats::prepareForBoard(formats::carriedOver(old, index), index);
    if (const auto image = formats::boardImage(std::array{carried}, {}, warnings))
        test::must(formats::openPack(image->bytes));
}

void checkAndFix(const formats::OutputLevel& output) {
    const Resources* resources = output.assets ? output.assets->resources() : nullptr;
    std::vector<std::string_view> tried;
    for (const check::Problem& problem : check::findProblems(output.level, {resources})) {
        if (!problem.fix || tried.size() == kFewTried || std::ranges::count(tried, problem.kind) > 0)
            continue;
        tried.push_back(problem.kind);
        if (const Maze* maze = output.level.maze())
            std::ignore = problem.fix->applyToMaze(*maze);
        else
            std::ignore = problem.fix->apply(*output.level.sectorLevel());
    }
}

/// Flaws are those of the file that was read, and of no other.
Level withoutFlaws(Level level) {
    if (const SectorLevel* sectors = level.sectorLevel()) {
        Records records = sectors->records();
        records.spelling = std::make_shared<const Spelling>(Spelling{records.spelling->textmap});
        level.content = sectors->with(std::move(records));
    }
    return level;
}

/// A writer may refuse.
void readBack(const Result<formats::Bytes>& wad, std::size_t index = 0) {
    if (!wad)
        return;
    const Level level = test::must(test::must(formats::LevelFile::parse("written.wad", *wad)).load(index));
    if (level != withoutFlaws(level))
        throw std::logic_error("the WAD that was written is malformed");
}

void writeEveryFormat(const formats::OutputLevel& output) {
    formats::Warnings warnings;
    if (const Result<std::string> text = formats::levelText(output.level);
        text && test::must(formats::parseLevel(*text)) != withoutFlaws(output.level))
        throw std::logic_error("the .level reads back as another level");
    if (output.level.maze()) {
        writeEveryMazeFormat(output);
    } else {
        for (const MapFormat format : {MapFormat::Doom, MapFormat::Hexen, MapFormat::Udmf})
            if (const Result<edit::Converted> converted = edit::convert(output.level, format);
                converted && converted->level != output.level)
                readBack(formats::newWad(std::array{formats::OutputLevel{converted->level}}, warnings));
    }
    readBack(formats::newWad({&output, 1}, warnings));
    if (const auto image =
            formats::boardImage(std::array{formats::prepareForBoard(output, 0, formats::SeekBars::No)}, {}, warnings))
        test::must(formats::openPack(image->bytes));
}

void decodePictures(const Resources& resources) {
    for (const Surface surface : {Surface::Wall, Surface::Flat}) {
        const std::span<const PictureInfo> all = resources.list(surface);
        for (const PictureInfo& info : all.first(std::min(all.size(), kFewTried)))
            resources.picture(info.name, surface);
    }
}

} // namespace

void exercise(const formats::OutputLevel& output) {
    checkAndFix(output);
    renderLevel(output);
    playLevel(output);
    writeEveryFormat(output);
}

void exerciseUpdated(const bsp::LiveScene& scene) {
    std::vector<scene::Child> stack(scene.depth());
    const bsp::Viewpoint from = bsp::viewpointInside(scene, stack).value_or(bsp::Viewpoint{});
    raster::Frame frame(kFrameWidth, kFrameHeight);
    raster::Renderer().draw(scene, cameraAt(scene, from.position, from.angle), frame);
}

bool exerciseFile(const std::string& name, formats::Bytes bytes) {
    const Result<formats::LevelFile> file = formats::LevelFile::parse(name, std::move(bytes));
    if (!file)
        return false;
    const std::shared_ptr<const Assets> assets = file->assets();
    if (assets->resources())
        decodePictures(*assets->resources());
    bool accepted = false;
    for (std::uint32_t index = 0; index < std::min(file->levels().size(), kFewTried); ++index) {
        if (file->inPack(index) && !file->levels()[index].maze) {
            renderBaked(file->pack()->level(index));
            useAllOfBaked(file->pack()->level(index));
            carryOver(*file->pack(), index);
            accepted = true;
        } else if (const Result<Level> level = file->load(index)) {
            exercise({.level = *level,
                      .assets = assets,
                      .source = file->wad() ? std::optional(formats::MapSource{*file, index, true}) : std::nullopt});
            accepted = true;
            if (formats::Warnings warnings; file->wad())
                readBack(formats::wadWith(*file, std::array{formats::ReplacedMap{index, *level, true}}, warnings),
                         index);
        }
    }
    return accepted;
}

} // namespace sw::fuzz
