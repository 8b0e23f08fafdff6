#include "bsp/live_scene.h"
#include "level/vectors.h"
#include "raster/facet_map.h"
#include "support/catch.h"
#include "support/freedoom.h"
#include "support/sketch.h"

using namespace sw;
using namespace sw::test;
using scene::Facet;
using scene::Part;

namespace {

constexpr int kFacetWidth = 160;
constexpr int kFacetHeight = 120;

struct Shot {
    Shot(const SectorLevel& level, const render::Camera& camera)
        : scene(level), facets(renderer, scene, camera, kFacetWidth, kFacetHeight) {
        renderer.draw(scene, camera, frame);
    }

    raster::Renderer renderer;
    bsp::LiveScene scene;
    raster::FacetMap facets;
    raster::Frame frame{kFacetWidth, kFacetHeight};
};

/// The first two sectors look alike, and the third is a window.
SectorLevel corridor() {
    Records records = Sketch()
                          .sector({rectangle(0, 0, 128, 256)}, 0, 96)
                          .sector({rectangle(128, 0, 256, 256)})
                          .sector({rectangle(256, 0, 384, 256)}, 16, 80)
                          .records();
    records.sectors.set({1}, Sector(records.sectors[{0}]));
    return SectorLevel(records);
}

} // namespace

TEST_CASE("a column shows its surfaces in order, and sectors that look alike are told apart") {
    const Shot shot(corridor(), {{8, 128}});
    std::vector<std::pair<Part, std::uint32_t>> seen;
    for (int row = 0; row < kFacetHeight; ++row) {
        const std::optional<Facet> facet = shot.facets.at(kFacetWidth / 2, row);
        REQUIRE(facet);
        if (seen.empty() || seen.back() != std::pair(facet->part, facet->sector))
            seen.emplace_back(facet->part, facet->sector);
    }
    CHECK(seen == decltype(seen){{Part::Ceiling, 0},
                                 {Part::Ceiling, 1},
                                 {Part::Upper, 1},
                                 {Part::Ceiling, 2},
                                 {Part::Middle, 2},
                                 {Part::Floor, 2},
                                 {Part::Lower, 1},
                                 {Part::Floor, 1},
                                 {Part::Floor, 0}});
    CHECK_FALSE(shot.facets.at(-1, 0));
    CHECK_FALSE(shot.facets.at(0, kFacetHeight));
}

TEST_CASE("an outline changes the edge of its surface, and neither its middle nor anything else") {
    const Shot shot(corridor(), {{8, 128}});
    const Facet wall{*shot.facets.at(kFacetWidth / 2, kFacetHeight / 2)};
    raster::Frame lit = shot.frame;
    shot.facets.outline(lit, Rgb::of(0xFF00FF), [&](const Facet& facet) { return facet == wall; });
    const auto isWall = [&](int column, int row) { return shot.facets.at(column, row) == wall; };
    for (int column = 0; column < kFacetWidth; ++column) {
        for (int row = 0; row < kFacetHeight; ++row) {
            if (!isWall(column, row))
                REQUIRE(lit.at(column, row) == shot.frame.at(column, row));
            else if (!isWall(column, row - 1))
                REQUIRE(lit.at(column, row) == raster::toPixel(Rgb::of(0xFF00FF)));
        }
    }
    CHECK(lit.at(kFacetWidth / 2, kFacetHeight / 2) == shot.frame.at(kFacetWidth / 2, kFacetHeight / 2));
}

TEST_CASE("in a real map, a floor pixel belongs to the sector where its ray lands") {
    const SectorLevel level = freedoomMap("MAP01");
    const Point start = level.things()[level.playerStart()].at;
    const float eye = static_cast<float>(level.sectors()[level.sectorAt(start)].floor + doom::kEyeHeight);
    int floors = 0;
    int wrong = 0;
    for (const float angle : {7.0F, 97.0F, 187.0F, 277.0F}) {
        const render::Camera camera{toVec2(start), eye, angle};
        const render::View view(camera, kFacetWidth, kFacetHeight);
        const Shot shot(level, camera);
        for (int column = 0; column < kFacetWidth; column += 3) {
            for (int row = 0; row < kFacetHeight; ++row) {
                const std::optional<Facet> facet = shot.facets.at(column, row);
                REQUIRE(facet);
                if (facet->part != Part::Floor)
                    continue;
                const float height = static_cast<float>(shot.scene.sector(facet->sector).floor) - eye;
                const Vec2 landing = view.eye + view.ray(column) * view.planeDepth(row, height);
                ++floors;
                wrong += level.sectorAt(toPoint(landing)).value != facet->sector;
            }
        }
    }
    CHECK(floors > 1000);
    CHECK(wrong == 0);
}
