// A room or two in the textured look, in which a pixel tells which texel it shows.
#pragma once

#include "picture_wad.h"
#include "playtest/run.h"
#include "raster/renderer.h"
#include "raster/textured_scene.h"
#include "support/sketch.h"

namespace sw::test {

inline constexpr int kImp = 3001;

inline Material named(std::string_view name) {
    return Material::texture(doomName(name));
}

/// The eye looks east at a line 128 units away, where a unit is a pixel and the screen's column 0 is the line's start.
struct Stage {
    explicit Stage(std::optional<std::pair<int, int>> heightsBehind = {}) {
        Sketch sketch;
        sketch.sector({rectangle(-128, -128, 128, 128)});
        if (heightsBehind)
            sketch.sector({rectangle(128, -128, 384, 128)}, heightsBehind->first, heightsBehind->second);
        records = sketch.records();
        for (const auto& [id, old] : sketch.records().sides)
            records.sides.modify(id) = {old.sector, named("PLAIN"), old.middle ? named("PLAIN") : Material{},
                                        named("PLAIN")};
        for (const auto& [id, old] : sketch.records().sectors)
            records.sectors.modify(id).floorMaterial = records.sectors.modify(id).ceilingMaterial = named("PLAIN");
    }

    Linedef& line() { return records.lines.modify({2}); }
    Sidedef& side() { return records.sides.modify(line().front); }
    Sector& sector(std::uint32_t index) { return records.sectors.modify({index}); }
    void put(int x, int y, int angle, int type) {
        records.things.add({Point::units(x, y), static_cast<std::int16_t>(angle), static_cast<std::uint16_t>(type)});
    }

    bsp::LiveScene scene() const { return bsp::LiveScene(SectorLevel(records), assets); }
    /// From now on, frames are of the level in play.
    void play(playtest::Scope scope, LineId setOff = {}) {
        playtest::Game game = must(playtest::Game::start(scene(), {.map = map, .scope = scope}));
        if (setOff)
            game.setOff(setOff);
        run.emplace(game);
    }
    void playUntil(int tic, const world::Command& command = {}) {
        while (run->tic() < tic)
            run->advance(command);
    }
    raster::Frame frame() {
        raster::Frame drawn(256, 256);
        const std::optional<playtest::Moment> moment = run ? std::optional(run->moment(part)) : std::nullopt;
        messages = renderer
                       .drawTextured({moment ? moment->scene() : scene(), map, moment ? &*moment : nullptr, aids},
                                     camera, drawn, columnLimit)
                       .messages;
        return drawn;
    }
    Rgb colourAt(int column, int row) { return Rgb::of(frame().at(column, row)); }
    int texelAt(int column, int row) { return colourAt(column, row).red; }
    /// Of the unit of the line that lies just below this height.
    int texelBelow(int height, int column = 128) { return texelAt(column, 192 - height); }

    Records records;
    raster::Renderer renderer; ///< Kept, as the view keeps its own.
    std::shared_ptr<const Assets> assets = resourcesOf({testGame().bytes()});
    render::Camera camera{.z = 64, .fieldOfView = 90};
    std::string map = "MAP01";
    raster::EditingAids aids;
    std::optional<playtest::Run> run;
    float part = 1; ///< Of its last tic.
    std::size_t columnLimit = raster::kAllColumns;
    std::vector<std::string> messages;
};

} // namespace sw::test
