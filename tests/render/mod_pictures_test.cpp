#include "formats/assets/resource_stack.h"
#include "mod_files.h"
#include "support/catch.h"

#include <fmt/format.h>

#include <set>

namespace sw::test {
namespace {

constexpr std::uint32_t kRed = 0xFFFF'0000;
constexpr std::uint32_t kGreen = 0xFF00'FF00;
constexpr std::uint32_t kBlue = 0xFF00'00FF;

/// A mod over the test game.
struct Mod {
    explicit Mod(const ModFiles& files, const std::string& name = "mod")
        : assets(must(formats::resourcesFor(
              nullptr, "doom2", {folder.write("game.wad", testGame().bytes(true)), {writeMod(folder, name, files)}}))) {
    }

    const Picture& picture(std::string_view name, Surface surface = Surface::Wall) const {
        const Picture* found = resources.picture(PictureName(name), surface);
        INFO(name);
        REQUIRE(found);
        return *found;
    }
    /// The palette's indices, a row at a time, with a dot for a hole and a slash after each row.
    std::string rowsOf(std::string_view name) const {
        const Picture& shown = picture(name);
        std::string rows;
        for (int y = 0; y < shown.height; ++y, rows += '/')
            for (int x = 0; x < shown.width; ++x)
                rows += shown.opaqueAt(x, y) ? std::to_string(shown.at(x, y)) : ".";
        return rows;
    }
    std::string problems() const { return fmt::format("{}", fmt::join(resources.problems, "\n")); }

    ScratchFolder folder;
    std::shared_ptr<const Assets> assets;
    const Resources& resources = *assets->resources();
};

formats::Bytes sixTexels() {
    return patchOf(3, 2, [](int x, int y) { return 1 + x + 3 * y; }, 1, 1);
}

std::string framesOf(const std::vector<AnimationFrame>& frames) {
    std::string text;
    for (const AnimationFrame& frame : frames)
        text += fmt::format("{}:{}-{} ", frame.name.text(), frame.tics, frame.mostTics);
    return text;
}

} // namespace

TEST_CASE("a folder and a zip give their pictures by namespace, at any depth and in any letter case") {
    const Mod mod({{"Textures/Deep/er/brick.PNG", imageOf(2, 2, kRed)},
                   {"Textures/Deep/er/brick.xcf", "not a picture"},
                   {"textures/.brick.png", imageOf(2, 2, kBlue)},
                   {"textures/longername1.png", imageOf(2, 2, kGreen)},
                   {"textures/longername2.png", imageOf(2, 2, kBlue)},
                   {"FLATS/a/east", formats::Bytes(4096, 9)},
                   {"patches/rows.lmp", patchOf(8, 100, allOf(7))},
                   {"sprites/imp/TROO^0.png", withOffsets(imageOf(4, 4, kRed), 2, 3)},
                   {"sprites/troob0.png", imageOf(6, 9, kRed)},
                   {"models/Skin.png", imageOf(3, 3, kGreen)},
                   {"filter/game-doom/textures/ours.png", imageOf(2, 2, kRed)},
                   {"filter/game-hexen/textures/theirs.png", imageOf(2, 2, kRed)},
                   {"more.wad", PictureWad().flat("INNER", allOf(5)).bytes()},
                   {"old/more.wad", PictureWad().flat("DEEPER", allOf(5)).bytes()}},
                  GENERATE("mod", "mod.pk3"));
    CHECK(mod.problems().empty());
    CHECK(mod.picture("BRICK").colours[0] == kRed);
    CHECK(&mod.picture("BRICK", Surface::Flat) == &mod.picture("BRICK"));
    CHECK(mod.resources.listed(doomName("BRICK"), Surface::Wall)->path == "Textures/Deep/er/brick.PNG");
    CHECK(mod.picture("LONGERNA").colours[0] == kBlue);
    CHECK(mod.picture("LongerName1").colours[0] == kGreen);
    CHECK(mod.resources.listed(PictureName("textures/longername1.png"), Surface::Wall));
    CHECK(mod.picture("textures/deep/ER/brick.png").colours[0] == kRed);
    CHECK(mod.picture("MODELS/skin.png", Surface::Flat).width == 3);
    CHECK(mod.picture("EAST", Surface::Flat).at(5, 5) == 9);
    CHECK(mod.picture("ROWS").at(0, 50) == 7);
    CHECK(mod.picture("INNER", Surface::Flat).at(0, 0) == 5);
    CHECK(mod.picture("OURS").width == 2);
    for (const char* name : {"SKIN", "THEIRS", "DEEPER", "textures/../../game.wad", "textures/none.png"})
        CHECK_FALSE(mod.resources.has(PictureName(name), Surface::Flat));
    const Picture& told = *mod.resources.sprite("TROO", '\\').picture;
    const Picture& untold = *mod.resources.sprite("TROO", 'B').picture;
    CHECK(std::array{told.left, told.top, untold.left, untold.top} == std::array{2, 3, 3, 9});
}

TEST_CASE("a zip that has the whole mod in one folder reads like the mod") {
    const Mod mod({{"mod-main/textures/a.png", imageOf(2, 2, kRed)}, {"__MACOSX/x", "x"}}, "mod.pk3");
    CHECK(mod.picture("A").colours[0] == kRed);
    CHECK(mod.picture("textures/a.png").colours[0] == kRed);
}

TEST_CASE("images keep their colours and their alpha, and are paletted if they can be") {
    const Mod mod(
        {{"textures/glass.png", imageOf(2, 1, [](int x, int) { return x == 0 ? 0x8012'3456U : 0U; })},
         {"textures/photo.jpg", imageOf(16, 16, kRed, "JPEG")},
         {"textures/plain.png", imageOf(3, 1, [](int x, int) { return x == 1 ? 0U : 0xFF07'0001U; })},
         {"textures/keyed.bmp", imageOf(2, 1, [](int x, int) { return x ? 0xFF00'FFFFU : 0xFF07'0001U; }, "BMP")}});
    const Picture& glass = mod.picture("GLASS");
    CHECK((glass.translucent && glass.colours[0] == 0x8012'3456 && !glass.opaqueAt(1, 0)));
    CHECK(mod.picture("PHOTO").colourAt(3, 3, {}).red > 250);
    CHECK(mod.rowsOf("PLAIN") == "7.7/");
    CHECK(mod.rowsOf("KEYED") == "7./");
}

TEST_CASE("a flat has the size that its bytes give, and ZDoom's scale") {
    const Mod mod({{"flats/tiny.lmp", formats::Bytes(256, 1)},
                   {"flats/large.raw", formats::Bytes(16384, 1)},
                   {"flats/huge.raw", formats::Bytes(262144, 1)},
                   {"flats/heretic", formats::Bytes(4160, 1)},
                   {"flats/chance", "BM" + formats::Bytes(4094, 1)},
                   {"flats/patch.lmp", sixTexels()},
                   {"flats/image.png", imageOf(96, 40, kRed)}});
    const auto sizeOf = [&](const char* name) {
        const Picture& flat = mod.picture(name, Surface::Flat);
        return fmt::format("{}x{}/{}{}", flat.width, flat.height, flat.scaleX, flat.damage);
    };
    CHECK(sizeOf("TINY") == "16x16/1");
    CHECK(sizeOf("LARGE") == "128x128/2");
    CHECK(sizeOf("HUGE") == "512x512/1");
    CHECK(sizeOf("HERETIC") == "64x64/1");
    CHECK(sizeOf("CHANCE") == "64x64/1");
    CHECK(sizeOf("PATCH") == "3x2/1");
    CHECK(sizeOf("IMAGE") == "96x40/1");
}

TEST_CASE("TEXTURES flips, turns, nests, blends and scales its patches") {
    const Mod mod({{"patches/six.lmp", sixTexels()},
                   {"patches/red.png", imageOf(1, 1, kRed)},
                   {"graphics/blue.png", imageOf(1, 1, kBlue)},
                   {"more/textures.inc", "Sprite TROOZ0, 3, 2 { Offset 1, 2 Patch SIX, 0, 0 }"},
                   {"TEXTURES.walls.txt", "Flat IGNORED, 1, 1"},
                   {"textures.txt", "\xEF\xBB\xBF// Walls\r\n"
                                    R"(texture FLIPX, 3, 2 { patch six, 0, 0 { flipx } }
Texture "FLIPY", 3, 2 { Patch "SIX", 0, 0 { FlipY } }
Texture TURNED, 2, 3 { Patch SIX, 0, 0 { Rotate 90 } }
Texture BOTH, 2, 3 { Patch SIX, 0, 0 { FlipX Rotate -90 } }
Texture MOVED, 3, 2 { Patch SIX, 0, 0 { UseOffsets } }
WallTexture "a longer name", 4, 2 { Patch FLIPX, -1, 0 Patch "patches/six.lmp", 3, 1 }
Texture SIX, 3, 1 { Patch SIX, 0, -1 }
Flat FLOOR, 1, 1 { XScale 2.0 YScale .5 WorldPanning Patch SOUTH, 0, -3 }
Texture MIXED, 1, 1 { Patch RED, 0, 0 Graphic BLUE, 0, 0 { Style Translucent Alpha 0.25 } }
Texture ADDED, 1, 1 { Patch RED, 0, 0 Graphic BLUE, 0, 0 { Style Add } }
Texture optional BARE, 1, 1 { Patch NONE, 0, 0 }
#include "MORE/textures.inc")"}});
    CHECK(mod.problems().empty());
    CHECK(mod.rowsOf("FLIPX") == "321/654/");
    CHECK(mod.rowsOf("FLIPY") == "456/123/");
    CHECK(mod.rowsOf("TURNED") == "41/52/63/");
    CHECK(mod.rowsOf("BOTH") == "14/25/36/");
    CHECK(mod.rowsOf("MOVED") == "56./.../");
    CHECK(mod.rowsOf("A LONGER NAME") == "21../54.1/");
    CHECK(mod.rowsOf("SIX") == "456/");
    CHECK(mod.rowsOf("BARE") == "./");
    const Picture& floor = mod.picture("FLOOR", Surface::Flat);
    CHECK((floor.at(0, 0) == 3 && floor.scaleX == 2 && floor.scaleY == 0.5F && floor.worldPanning));
    CHECK_FALSE(mod.resources.has(doomName("FLOOR"), Surface::Wall));
    CHECK(mod.resources.has(doomName("IGNORED"), Surface::Flat));
    CHECK(mod.picture("MIXED").colours[0] == 0xFFBF'0040);
    CHECK(mod.picture("ADDED").colours[0] == 0xFFFF'00FF);
    CHECK(mod.resources.sprite("TROO", 'Z').picture->top == 2);
}

TEST_CASE("a hires picture keeps the size in the world of the one that it replaces") {
    const Mod mod({{"hires/rows.png", imageOf(16, 400, kRed)},
                   {"hires/fresh.png", imageOf(2, 2, kRed)},
                   {"textures/big.png", imageOf(32, 32, kGreen)},
                   {"hirestex.txt", "define BIG 8 16\nremap flat EAST BIG"}});
    const Picture& rows = mod.picture("ROWS");
    CHECK((rows.colours[0] == kRed && rows.scaleX == 2 && rows.scaleY == 4 && rows.worldPanning));
    CHECK(mod.picture("FRESH").scaleX == 1);
    CHECK((mod.picture("BIG").scaleX == 4 && mod.picture("BIG").scaleY == 2));
    CHECK(mod.picture("EAST", Surface::Flat).scaleX == 0.5F);
}

TEST_CASE("a later file overrides an earlier one, whichever way each defines a texture") {
    const formats::Bytes table = PictureWad().texture("ROWS", 1, 1, allOf(1)).texture("OWN", 1, 1, allOf(2)).bytes();
    const formats::Bytes marked = PictureWad().lump("TX_START").lump("ROWS", sixTexels()).lump("TX_END").bytes();
    const formats::Bytes other = PictureWad().texture("OTHER", 1, 1, allOf(3)).bytes();
    const auto widthOfRows = [](const std::vector<formats::Bytes>& wads) {
        return resourcesOf(wads)->resources()->decodeAnew(doomName("ROWS"), Surface::Wall).width;
    };
    CHECK(widthOfRows({testGame().bytes(true), table, marked}) == 3);
    CHECK(widthOfRows({testGame().bytes(true), marked, table}) == 1);

    // Each table has its own PNAMES, and only ZDoom adds them up.
    const auto assets = resourcesOf({testGame().bytes(true), table, other});
    CHECK(assets->resources()->picture(doomName("OWN"), Surface::Wall)->at(0, 0) == 2);
    CHECK(assets->resources()->listed(doomName("OWN"), Surface::Wall)->portsOnly);
    CHECK_FALSE(assets->resources()->listed(doomName("OTHER"), Surface::Wall)->portsOnly);
}

TEST_CASE("the texture list of a WAD's sources is read as DeuTex does") {
    const Mod mod({{"patches/six.lmp", sixTexels()},
                   {"textures/TEXTURE1.txt", "; Walls\r\nWALL\t4 2\r\n* SIX 1 0\r\n#endif\r\nWALL 1 1\r\n"}});
    CHECK(mod.rowsOf("WALL") == ".123/.456/");
    CHECK(mod.problems().empty());
}

TEST_CASE("ANIMATED, SWITCHES and ANIMDEFS give frames, and camera textures are known") {
    ModFiles files{{"animdefs.txt", R"(flat W1 pic 1 tics 4 pic 3 rand 2 6 pic NONE tics 1
texture optional W3 range W1 tics 5 oscillate
texture NONE range NONE2 tics 8
warp flat W1 0.5
switch doom 2 W1 on sound click pic W2 tics 3 pic W3 tics 0 off pic W1 tics 0
cameratexture CAMERA 256 128 fit 64 32 worldpanning)"},
                   {"ANIMATED.lmp", formats::Bytes("\1W3\0\0\0\0\0\0\0W1\0\0\0\0\0\0\0\10\0\0\0\xFF", 24)},
                   {"SWITCHES.lmp", formats::Bytes("W2\0\0\0\0\0\0\0W3\0\0\0\0\0\0\0\1\0", 20)}};
    for (const char* name : {"w1", "w2", "w3"})
        files[fmt::format("textures/{}.lmp", name)] = sixTexels();
    const Mod mod(files);
    const auto& [cycles, switches] = mod.resources.animations;
    CHECK(mod.problems().empty());
    REQUIRE((cycles.size() == 3 && switches.size() == 2));
    CHECK(framesOf(cycles[0].frames) == "W1:8-8 W2:8-8 W3:8-8 ");
    CHECK(framesOf(cycles[1].frames) == "W1:4-4 W3:2-6 ");
    CHECK(framesOf(cycles[2].frames) == "W3:5-5 W2:5-5 W1:5-5 ");
    CHECK((cycles[1].surface == Surface::Flat && !cycles[1].isRange && cycles[2].oscillates));
    CHECK(framesOf(switches[0].on) == "W3:0-0 ");
    CHECK(framesOf(switches[1].on) + framesOf(switches[1].off) == "W2:3-3 W3:0-0 W1:0-0 ");
    CHECK(mod.picture("CAMERA").width == 64);
}

TEST_CASE("what a definition has that is unknown, faulty or circular gets one note, and the rest is read") {
    const Mod mod({{"patches/six.lmp", sixTexels()}, {"textures.txt", R"(#include "textures.txt"
Hologram A, 1, 1 { Patch SIX, 0, 0 }
Hologram B, 1, 1
Texture SHORT, 5 { Patch SIX, 0, 0 }
Texture PING, 1, 1 { Patch PONG, 0, 0 }
Texture PONG, 1, 1 { Patch PING, 0, 0 }
Texture SELF, 1, 1 { Patch SELF, 0, 0 }
Texture SOUND, 3, 1
{
    Sparkle 3
    Patch SIX, 0, 0
})"}});
    CHECK(mod.resources.problems.size() == 4);
    for (const char* note : {R"(textures.txt: line 1: "textures.txt" includes itself)", R"(line 2: "Hologram")",
                             "line 4: \"Texture\" lacks", R"(line 10: "Sparkle")"})
        CHECK_THAT(mod.problems(), mentions(note));
    CHECK_THAT(mod.picture("PING").damage, mentions("texture PING: patch PONG: patch PING: it is made of itself"));
    CHECK_THAT(mod.picture("SELF").damage, mentions("made of itself"));
    CHECK(mod.rowsOf("SOUND") == "123/");
}

TEST_CASE("a damaged or oversized picture is a placeholder with a message") {
    const auto noise = [](int x, int y) { return 0xFF00'0000U | static_cast<unsigned>(x * y * 7919); };
    std::string doubling = "Texture N0, 1, 1 {}";
    for (int level = 1; level < 15; ++level)
        doubling += fmt::format(
            "Texture N{0}, 1, 1 {{ Patch N{1},0,0 Patch N0,0,0 Patch N{1},0,0 Patch N0,0,0 Patch N{1},0,0 }}", level,
            level - 1);
    const Mod mod({{"textures/png.png", imageOf(64, 64, noise).substr(0, 200)},
                   {"textures/jpeg.jpg", imageOf(64, 64, noise, "JPEG").substr(0, 900)},
                   {"textures/wide.png", imageOf(5000, 1, kRed)},
                   {"textures/text.png", "Not Found"},
                   {"textures.txt", doubling}});
    CHECK_THAT(mod.picture("PNG").damage, mentions("mod/textures/png.png: it is a PNG that is damaged"));
    CHECK_THAT(mod.picture("JPEG").damage, mentions("it is a JPEG that is damaged"));
    CHECK_THAT(mod.picture("WIDE").damage, mentions("5000 by 1, and each must be from 1 to 4096"));
    CHECK_THAT(mod.picture("TEXT").damage, mentions("text.png: it is in none of the formats"));
    CHECK_THAT(mod.picture("N14").damage, mentions("more than the limit"));
    CHECK(mod.picture("PNG").texels == mod.resources.placeholder().texels);
}

TEST_CASE("the stamp tells when a file of the stack has changed, and a file that is gone or cut only spoils pictures") {
    const Mod mod(
        {{"textures/a.png", imageOf(2, 2, kRed)}, {"models/b.png", imageOf(2, 2, kRed)}, {"maps/x.wad", "x"}});
    const formats::LumpStack& stack = *mod.assets->lumps();
    mod.picture("models/b.png");
    mod.folder.write("mod/maps/x.wad", "saved");
    CHECK(stack.stampNow() == stack.stamp());

    std::set stamps{stack.stamp()};
    mod.folder.write("mod/models/b.png", "changed");
    CHECK(stamps.insert(stack.stampNow()).second);
    std::filesystem::remove(mod.folder / "mod/textures/a.png");
    CHECK(stamps.insert(stack.stampNow()).second);
    std::filesystem::resize_file(mod.folder / "game.wad", 20);
    CHECK(stamps.insert(stack.stampNow()).second);
    CHECK_THAT(mod.picture("A").damage, mentions("a.png: cannot be read"));
    CHECK_THAT(mod.picture("EAST", Surface::Flat).damage, mentions("changed since it was opened"));
}

} // namespace sw::test
