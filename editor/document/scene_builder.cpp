#include "document/scene_builder.h"

#include "bsp/builder.h"

#include <chrono>

namespace sw::editor {
namespace {

/// Longer than the pauses in a drag.
constexpr int kRebalanceAfterMs = 1000;

BuiltScene rebuilt(const BuiltScene& old, const Level& level, const std::shared_ptr<const Assets>& assets) {
    const auto start = std::chrono::steady_clock::now();
    const SectorLevel sectors = level.asSeen();
    // The window draws a maze without waiting for its tree, and needs a processor for that.
    const int threads = level.maze() ? std::max(bsp::defaultThreads() - 1, 1) : bsp::defaultThreads();
    const auto tree = bsp::updated(old.scene.tree(), old.scene.level(), sectors, threads);
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    return {{sectors, tree, assets}, level, tree == old.scene.tree() ? old.buildMs : taken.count()};
}

} // namespace

void SceneBuilder::request(const Level& level, const std::shared_ptr<const Assets>& assets) {
    idle_.stop();
    assets_ = assets;
    const auto update = [this, level, assets](const std::stop_token&) {
        workersFormer_ = std::exchange(workersLatest_, rebuilt(workersLatest_, level, assets));
        return workersLatest_;
    };
    builds_.request(update, std::bind_front(&SceneBuilder::receive, this));
}

void SceneBuilder::timerEvent(QTimerEvent* /*event*/) {
    idle_.stop();
    const auto rebalance = [this, assets = assets_](const std::stop_token&) {
        workersFormer_ = {};
        workersLatest_.scene = bsp::LiveScene(workersLatest_.scene.level(), assets);
        return workersLatest_;
    };
    builds_.refine(rebalance, std::bind_front(&SceneBuilder::receive, this));
}

void SceneBuilder::receive(const BuiltScene& scene) {
    latest_ = scene;
    if (upToDate() && !latest_.scene.tree()->fresh)
        idle_.start(kRebalanceAfterMs, this);
    Q_EMIT built();
}

} // namespace sw::editor
