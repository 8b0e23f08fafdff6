#include "stage.h"
#include "support/catch.h"

namespace sw::test {
namespace {

using Colours = std::function<std::uint32_t(int x, int y)>;

Picture inTrueColour(int width, int height, const Colours& colourAt) {
    Picture picture{width, height};
    for (int x = 0; x < width; ++x)
        for (int y = 0; y < height; ++y)
            picture.colours.push_back(colourAt(x, y));
    return picture;
}

/// Red counts columns, and green rows.
Picture chart(int width, int height) {
    return inTrueColour(width, height, [](int x, int y) { return 0xFF00'0000U | x << 16 | y << 8; });
}

/// In full light, where every picture that the stage names is `picture`, or else plain blue.
struct ColourStage : Stage {
    using Stage::Stage;

    void show(const Picture& picture) {
        const auto resources = std::make_shared<Resources>(Palette{}, "");
        const auto shown = [picture](Resources::Keeping) { return picture; };
        resources->add({true, true}, {doomName("PLAIN")},
                       [](Resources::Keeping) { return inTrueColour(1, 1, [](int, int) { return 0xFF00'00FFU; }); });
        for (const char* name : {"SHOWN", "SKY1", "textures/a long name.png"})
            resources->add({true, true}, {PictureName(name)}, shown);
        resources->addSprite(doomName("TROOA0"), shown);
        assets = std::make_shared<Assets>(resources);
        for (std::uint32_t index = 0; index < records.sectors.size(); ++index)
            sector(index).light = 255;
    }
};

} // namespace

TEST_CASE("a true-colour texture shows its own colours, by its long name too, and darkens as the palette does") {
    ColourStage stage;
    stage.show(chart(200, 100));
    stage.side().middle = Material::textureNamed("TEXTURES/A Long Name.png");
    CHECK(stage.colourAt(150, 64 + 30) == Rgb{150, 30, 0});
    CHECK(stage.colourAt(210, 64 + 110) == Rgb{10, 10, 0});
    CHECK(stage.messages.empty());

    stage.sector(0).light = 0;
    CHECK(stage.colourAt(192, 64 + 96) == Rgb{192 / 32, 96 / 32, 0});
}

TEST_CASE("a scaled texture covers fewer units, and its offsets count texels unless it pans by the world") {
    ColourStage stage;
    Picture fine = chart(256, 256);
    fine.scaleX = 3;
    fine.scaleY = 5;
    stage.side().middle = named("SHOWN");
    stage.side().offsetX = 10;
    stage.side().offsetY = 20;
    stage.show(fine);
    CHECK(stage.colourAt(30, 64 + 7) == Rgb{30 * 3 + 1 + 10, 7 * 5 + 2 + 20, 0});
    fine.worldPanning = true;
    stage.show(fine);
    CHECK(stage.colourAt(30, 64 + 7) == Rgb{(30 + 10) * 3 + 1, (7 + 20) * 5 + 2, 0});
}

TEST_CASE("a flat repeats at its own size and scale") {
    // This pixel shows the floor 81.5 units east of the origin, and 20.7 south of it.
    ColourStage stage;
    stage.sector(0).floorMaterial = named("SHOWN");
    stage.show(chart(200, 7));
    CHECK(stage.colourAt(160, 228) == Rgb{81, 20 % 7, 0});
    Picture coarse = chart(30, 30);
    coarse.scaleX = coarse.scaleY = 0.5F;
    stage.show(coarse);
    CHECK(stage.colourAt(160, 228) == Rgb{40 % 30, 10, 0});
}

TEST_CASE("a middle texture and a sprite mix with what is behind them by their alpha") {
    Picture glass =
        inTrueColour(3, 128, [](int x, int) { return std::array{0x00FF'0000U, 0x80FF'0000U, 0xFFFF'0000U}[x]; });
    glass.top = 128;
    const std::array<Rgb, 3> mixes{{{0, 0, 255}, {128, 0, 126}, {255, 0, 0}}};

    ColourStage window(std::pair(0, 128));
    window.show(glass);
    window.side().middle = named("SHOWN");
    ColourStage imp(std::pair(0, 128));
    imp.show(glass);
    imp.put(128, 0, 0, kImp);
    for (int texel = 0; texel < 3; ++texel) {
        CHECK(window.colourAt(129 + texel, 128) == mixes[texel]);
        CHECK(imp.colourAt(128 + texel, 128) == mixes[texel]);
    }
}

TEST_CASE("a tall sky stands on the horizon, and a wide one goes round once") {
    ColourStage stage;
    stage.sector(0).ceilingMaterial = named("F_SKY1");
    stage.sector(0).ceiling = 70;
    stage.show(inTrueColour(2048, 480, [](int x, int y) { return 0xFF00'0000U | x / 8 << 16 | y / 2 << 8; }));
    // That pixel is 27.5 above the horizon, where a row of the sky takes 0.8 pixels.
    CHECK(stage.colourAt(128, 100).green == 200 - 35);
    const int east = stage.colourAt(128, 100).red;
    stage.camera.angle = 180;
    CHECK((stage.colourAt(128, 100).red - east + 256) % 256 == 128);
}

} // namespace sw::test
