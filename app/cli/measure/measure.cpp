#include "measure/measure.h"

#include "bsp/builder.h"
#include "bsp/viewpoint.h"
#include "edit/move.h"
#include "level/vectors.h"
#include "raster/renderer.h"
#include "raster/textured_scene.h"

#include <chrono>

namespace sw::measure {

double onceMs(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double bestMs(const std::function<void()>& work, double budgetMs) {
    double best = std::numeric_limits<double>::max();
    double spent = 0;
    for (int calls = 0; calls < 3 || spent < budgetMs; ++calls) {
        const double taken = onceMs(work);
        best = std::min(best, taken);
        spent += taken;
    }
    return best;
}

double percentile(std::vector<double> times, double share) {
    if (times.empty())
        return 0;
    std::ranges::sort(times);
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(times.size())));
    return times[std::clamp<std::size_t>(rank, 1, times.size()) - 1];
}

std::optional<SectorLevel> randomDrag(const SectorLevel& level, std::mt19937& random) {
    const auto step = [&] { return static_cast<int>(random() % 33) - 16; };
    for (int tries = 0; tries < 100 && !level.lines().empty(); ++tries) {
        const Linedef* line = level.lines().find({static_cast<std::uint32_t>(random() % level.lines().idLimit())});
        if (!line)
            continue;
        const Point to = level.vertices()[line->from].at + Point{step() * kUnit, step() * kUnit};
        if (!to.onMap())
            continue;
        if (Result<SectorLevel> moved = edit::moveVertices(level, {{line->from, to.rounded()}});
            moved && *moved != level)
            return std::move(*moved);
    }
    return std::nullopt;
}

Drags randomDrags(const bsp::LiveScene& scene, int count) {
    Drags drags{scene};
    std::mt19937 random(static_cast<std::uint32_t>(count));
    for (int drag = 0; drag < count; ++drag) {
        std::optional<SectorLevel> moved;
        const double editMs = onceMs([&] { moved = randomDrag(drags.scene.level(), random); });
        if (!moved)
            break;
        // In the editor, the history and the view still hold the old level and its tree.
        const bsp::LiveScene old = drags.scene;
        drags.editMs.push_back(editMs);
        drags.rebuildMs.push_back(onceMs([&] { drags.scene = old.with(*moved); }));
    }
    return drags;
}

double fullBuildMs(const SectorLevel& level, int threads) {
    return bestMs([&] { bsp::build(level, threads); });
}

render::Camera startCamera(const bsp::LiveScene& scene) {
    std::vector<scene::Child> stack(scene.depth());
    const Thing* start = scene.level().things().find(scene.level().playerStart());
    const bsp::Viewpoint from = start ? bsp::Viewpoint{toVec2(start->at), static_cast<float>(start->angle)}
                                      : bsp::viewpointInside(scene, stack).value_or(bsp::Viewpoint{});
    return {.position = from.position,
            .z = bsp::eyeHeightAt(scene, from.position),
            .angle = from.angle,
            .fieldOfView = 106};
}

double turnMs(const bsp::LiveScene& scene, render::Camera camera, raster::Frame& frame, int threads,
              std::optional<std::string_view> texturedAs) {
    constexpr int kSteps = 32;
    raster::Renderer renderer(threads);
    const auto turn = [&] {
        for (int step = 0; step < kSteps; ++step) {
            camera.angle = static_cast<float>(step) * 360 / kSteps;
            if (texturedAs)
                renderer.drawTextured({scene, *texturedAs}, camera, frame);
            else
                renderer.draw(scene, camera, frame);
        }
    };
    return bestMs(turn) / kSteps;
}

} // namespace sw::measure
