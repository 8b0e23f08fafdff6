#include "level/resources.h"
#include "level/vectors.h"
#include "raster/renderer.h"
#include "raster/textured_scene.h"
#include "support/catch.h"
#include "support/freedoom.h"

#include <deque>
#include <map>
#include <random>

namespace sw::test {
namespace {

/// Hears the walk as the board makes it, without strips.
struct PlainWalk : render::Unobserved {
    void visited(std::uint32_t subsector) { subsectors.push_back(subsector); }
    void drew(render::WallColumn /*column*/) { ++wallColumns; }

    std::vector<std::uint32_t> subsectors;
    std::size_t wallColumns = 0;
};

/// A frame, and all that a caller learns of it.
struct Drawn {
    Drawn(raster::Renderer& renderer, const raster::TexturedScene& scene, const render::Camera& camera, int width,
          int height, bool textured, std::size_t limit)
        : frame(width, height) {
        raster::Statistics statistics = textured ? renderer.drawTextured(scene, camera, frame, limit)
                                                 : renderer.draw(scene.live, camera, frame, limit);
        subsectors = statistics.subsectors;
        wallColumns = statistics.wallColumns;
        messages = statistics.messages;
        for (const raster::FacetRun& run : statistics.masked)
            middles[run.column].emplace_back(run.facet, run.rows.first, run.rows.end);
    }

    bool operator==(const Drawn&) const = default;

    raster::Frame frame;
    std::vector<std::uint32_t> subsectors;
    std::size_t wallColumns = 0;
    std::vector<std::string> messages;
    std::map<int, std::vector<std::tuple<scene::Facet, int, int>>> middles; ///< By column.
};

} // namespace

TEST_CASE("every instruction set draws a run as the scalar kernels do, and touches no pixel beside it") {
    std::mt19937 random(1);
    const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(random() % limit); };
    const auto many = [](std::size_t count, auto make) {
        std::vector<decltype(make())> values(count);
        std::ranges::generate(values, make);
        return values;
    };
    const auto word = [&] { return static_cast<std::uint32_t>(random()); };
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    const auto colour = [&] { return raster::toPixel(Rgb::of(word())); };
    const auto real = [&] { return static_cast<float>(below(4000)) / 8 - 250; };
    const std::vector shades = many(512, colour);
    const std::vector flat = many(4096, byte);
    // Mostly holes or opaque, as sprites are.
    const std::vector trueColours =
        many(4096, [&] { return std::array{word(), colour(), word() & ~raster::kAlpha}[below(3)]; });

    for (int round = 0; round < 1000; ++round) {
        constexpr std::uint32_t kTexel = 1 << raster::kTexelBits;
        const std::size_t length = below(round % 8 == 0 ? 2500 : 70);
        const std::size_t first = below(17);
        const std::uint32_t height = 1 + below(round % 3 == 0 ? 3 : 300);
        const std::uint32_t step = round % 5 == 0 ? kTexel - 1 + below(3) : below(2 * kTexel);
        const std::vector texels = many(height, byte);
        const std::vector opaque = many(height, [&] { return static_cast<std::uint8_t>(below(2)); });
        raster::Tint tint;
        tint.light = round % 2 == 0 ? tint.light : Rgb::of(word());
        tint.fog = round % 3 == 0 ? tint.fog : Rgb::of(word());
        tint.greyness = round % 7 == 0 ? byte() : 0;
        const raster::Light light{shades.data(), tint, static_cast<std::uint8_t>(below(Resources::kShades))};
        const raster::TexelRun whole{.texels = texels.data(),
                                     .height = height,
                                     .start = below(height * kTexel),
                                     .step = step % (height * kTexel),
                                     .light = light};
        raster::TexelRun holed = whole;
        holed.opaque = opaque.data();
        raster::TexelRun coloured = whole;
        coloured.texels = nullptr;
        coloured.colours = trueColours.data();
        const std::vector depths = many(length, word);
        const std::vector lights = many(length, [&] { return 256 * below(2); });
        const raster::FlatRun plane{flat.data(),   nullptr,       64,     64,     {shades.data(), tint},
                                    depths.data(), lights.data(), word(), word(), word(),
                                    word()};
        raster::FlatRun oddPlane = plane;
        oddPlane.width = 1 + below(100);
        oddPlane.height = 1 + below(40);
        raster::FlatRun colouredPlane = oddPlane;
        colouredPlane.texels = nullptr;
        colouredPlane.colours = trueColours.data();
        const std::vector distances = many(length, real);
        const std::vector darks = many(length, colour);
        const raster::CheckerRun tiles{
            distances.data(), depths.data(), darks.data(), {{real(), real()}, {real(), real()}}};

        const auto drawnBy = [&](const raster::Kernels& kernels) {
            std::vector columns(10, std::vector<raster::Pixel>(length + 40, 0x804020));
            const auto run = [&](int index) { return std::span(columns[index]).subspan(first, length); };
            kernels.fill(run(0), shades[0]);
            kernels.checker(run(1), tiles);
            kernels.tiled(run(2), whole);
            kernels.tiled(run(3), coloured);
            kernels.masked(run(4), holed);
            kernels.masked(run(5), whole);
            kernels.masked(run(6), coloured);
            kernels.flat(run(7), plane);
            kernels.flat(run(8), oddPlane);
            kernels.flat(run(9), colouredPlane);
            return columns;
        };
        for (const raster::Kernels& kernels : raster::supportedKernels()) {
            INFO(kernels.name << ", round " << round);
            REQUIRE((drawnBy(kernels) == drawnBy(raster::kScalarKernels)));
        }
    }
}

TEST_CASE("every instruction set and number of threads gives the scalar frame and its statistics, whole or cut short") {
    raster::Renderer scalar(1, raster::kScalarKernels);
    std::deque<raster::Renderer> others;
    for (const raster::Kernels& kernels : raster::supportedKernels())
        for (const int threads : {1, 2, 3, 8})
            others.emplace_back(threads, kernels);

    std::mt19937 random(2);
    const std::array assets{freedoomFile(1).assets(), freedoomFile(2).assets()};
    const std::array<std::pair<int, int>, 6> sizes{{{161, 203}, {0, 0}, {1, 1}, {3, 1301}, {333, 17}, {64, 96}}};
    for (std::size_t index = 0; index < freedoomMaps().size(); index += 6) {
        const Level& level = freedoomMaps()[index];
        const bsp::LiveScene scene(level.asSectors(), assets[isEpisodeMap(level.name) ? 0 : 1]);
        const Thing& start = scene.level().things()[scene.level().playerStart()];
        const int floor = scene.level().sectors()[scene.level().sectorAt(start.at)].floor;
        for (const auto& [width, height] : sizes) {
            // Some eyes are above the level.
            const render::Camera camera{toVec2(start.at), static_cast<float>(floor + (random() % 4 ? 41 : 600)),
                                        static_cast<float>(random() % 360), static_cast<float>(random() % 40) - 25,
                                        106};
            const std::size_t limit = random() % 5 ? raster::kAllColumns : 1 + random() % 100;
            for (const bool textured : {false, true}) {
                INFO(level.name << ", " << width << "x" << height << ", textured " << textured);
                const Drawn wanted(scalar, {scene, level.name}, camera, width, height, textured, limit);
                for (raster::Renderer& other : others)
                    REQUIRE((Drawn(other, {scene, level.name}, camera, width, height, textured, limit) == wanted));
                if (textured || limit != raster::kAllColumns || width == 0)
                    continue;
                raster::Frame frame(width, height);
                raster::FrameSink sink(frame);
                PlainWalk plain;
                render::drawScene(scene, camera, scalar.scratchFor(width, scene.depth()), sink, plain);
                CHECK((frame == wanted.frame));
                CHECK(plain.subsectors == wanted.subsectors);
                CHECK(plain.wallColumns == wanted.wallColumns);
            }
        }
    }
}

} // namespace sw::test
