// One level in play twice over: on the desktop, and from a pack as the board has it.
#pragma once

#include "console/sector_picture.h"
#include "pack/pack.h"
#include "playtest/run.h"
#include "raster/renderer.h"
#include "raster/textured_scene.h"
#include "support/sample_packs.h"
#include "world/world.h"

namespace sw::test {

class BoardStage {
public:
    BoardStage(const SectorLevel& level, const std::shared_ptr<const Assets>& assets, const std::string& name = "MAP01")
        : name_(name), bytes_(packOf({{Level(level, name), name, assets}})), map_(firstLevelIn(bytes_)),
          run_(must(playtest::Game::start(bsp::LiveScene(level, assets), {.map = name}))) {
        world::State game = state();
        world::start(game, {});
    }

    const pack::PackMap& map() const { return map_; }
    world::State state() { return {map_, std::as_writable_bytes(std::span(memory_))}; }

    void play(int tics, const world::Command& command = {}) {
        world::State game = state();
        for (; tics > 0; --tics) {
            world::advance(game, command);
            run_.advance(command);
        }
    }

    /// The board's play area, laid out as a frame of the desktop's.
    raster::Frame onBoard(const render::Camera& camera) {
        frame_->colours = console::palette();
        picture_->draw(map_, state(), camera, *frame_);
        raster::Frame shown(console::kPlayArea.width, console::kPlayArea.height);
        for (int x = 0; x < shown.width(); ++x)
            for (int y = 0; y < shown.height(); ++y)
                shown.column(x)[y] = raster::toPixel(
                    frame_->colours[frame_->pixels[(console::kPlayArea.y + y) * console::kScreenWidth + x]]);
        return shown;
    }

    raster::Frame onDesktop(const render::Camera& camera) {
        raster::Frame shown(console::kPlayArea.width, console::kPlayArea.height);
        const playtest::Moment moment = run_.moment();
        renderer_.drawTextured({moment.scene(), name_, &moment}, camera, shown);
        return shown;
    }

private:
    static pack::LevelView firstLevelIn(const formats::Bytes& bytes) {
        pack::Fault fault;
        return pack::Pack::open(std::as_bytes(std::span(bytes)), fault).value().level(0);
    }

    std::string name_;
    formats::Bytes bytes_;
    pack::PackMap map_;
    std::vector<std::uint32_t> memory_ = std::vector<std::uint32_t>(pack::kStateRam / sizeof(std::uint32_t));
    playtest::Run run_;
    raster::Renderer renderer_;
    std::unique_ptr<console::SectorPicture> picture_ = std::make_unique<console::SectorPicture>();
    std::unique_ptr<console::Frame> frame_ = std::make_unique<console::Frame>();
};

/// How many pixels differ by more than `tolerance` in some channel.
inline int pixelsApart(const raster::Frame& one, const raster::Frame& other, int tolerance = 0) {
    int count = 0;
    for (std::size_t index = 0; index < one.pixels().size(); ++index) {
        const Rgb a = Rgb::of(one.pixels()[index]);
        const Rgb b = Rgb::of(other.pixels()[index]);
        const int apart = std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
        count += apart > tolerance ? 1 : 0;
    }
    return count;
}

} // namespace sw::test
