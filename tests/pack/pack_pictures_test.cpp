// What becomes of textures, flats and sprites in a pack.
#include "busy_arena.h"
#include "console/hardware.h"
#include "formats/flash/board_export.h"
#include "formats/flash/carried_level.h"
#include "formats/flash/pack_reader.h"
#include "level/animator.h"
#include "pack/kept_inks.h"
#include "pack/pack_map.h"
#include "support/catch.h"
#include "support/sample_packs.h"

using namespace sw;
using namespace sw::formats;
using namespace sw::test;

namespace {

OutputLevel fromFreedoom(const std::string& name) {
    static const std::array assets{freedoomFile(1).assets(), freedoomFile(2).assets()};
    return {{freedoomMap(name), name}, "", assets.at(name.starts_with("MAP") ? 1 : 0)};
}

/// The mean difference in a channel between a picture in full light and the one that it was made from. A hole where
/// the other has none counts as the greatest.
double differenceOf(const pack::Picture& packed, const pack::Pictures& all, const Picture& source,
                    const Palette& palette) {
    REQUIRE(std::pair<int, int>(packed.width, packed.height) == std::pair(source.width, source.height));
    double sum = 0;
    for (int x = 0; x < source.width; ++x) {
        for (int y = 0; y < source.height; ++y) {
            const std::uint8_t texel = pack::Picture::texel(packed.column(x >> packed.shiftX), y >> packed.shiftY);
            const bool isOpaque = !packed.hasHoles || texel != pack::kHole;
            const Rgb is = all.palette()[all.shades()[packed.colours[texel]]];
            const Rgb was = source.colourAt(x, y, palette);
            if (isOpaque != source.opaqueAt(x, y))
                sum += 3 * 255;
            else if (isOpaque)
                sum += std::abs(is.red - was.red) + std::abs(is.green - was.green) + std::abs(is.blue - was.blue);
        }
    }
    return sum / (3.0 * source.width * source.height);
}

/// An arena with a Doom texture on every side and a flat on every floor.
OutputLevel arenaOf(const char* texture, const char* flat) {
    Arena arena;
    for (SideId id{0}; id.value < arena.records.sides.idLimit(); ++id.value) {
        Sidedef& side = arena.records.sides.modify(id);
        side.lower = side.upper = side.middle = Material::texture(doomName(texture));
        side.offsetX = static_cast<std::int16_t>(id.value);
        side.offsetY = -7;
    }
    for (SectorId id{0}; id.value < arena.records.sectors.idLimit(); ++id.value)
        arena.records.sectors.modify(id).floorMaterial = Material::texture(doomName(flat));
    return {{arena.thing(300, 40, 3001).level()}, "", fromFreedoom("MAP01").assets};
}

} // namespace

TEST_CASE("a pack shows a level's textures, offsets, switches, animations and sprites as its resources have them") {
    const OutputLevel output = arenaOf("SW1COMP", "NUKAGE2");
    const Resources& resources = *output.assets->resources();
    const SectorLevel& level = *output.level.sectorLevel();
    const Bytes bytes = packOf({output});
    const pack::PackMap map(must(openPack(bytes)).level(0));
    const pack::LevelArt& art = map.art();
    const auto isLike = [&](const pack::Picture& packed, const Picture* source) {
        return differenceOf(packed, art.pictures(), *source, resources.palette()) < 6;
    };

    const pack::SideLook side = map.scene().side(3, false);
    CHECK(side.offsetX == level.sidedef({{3}, false})->offsetX);
    CHECK(side.offsetY == -7);
    CHECK(isLike(art.picture(side.middle, 0), resources.picture(doomName("SW1COMP"), Surface::Wall)));
    CHECK(isLike(art.picture(art.switched(side.middle), 0), resources.picture(doomName("SW2COMP"), Surface::Wall)));
    CHECK(art.picture(art.switched(side.middle), 0).texels != art.picture(side.middle, 0).texels);

    const Animator animator(resources, level.profile());
    std::map<const Picture*, const std::uint8_t*> frames;
    for (int tic = 0; tic < 60; ++tic) {
        const Picture* shown =
            resources.picture(animator.shown(doomName("NUKAGE2"), Surface::Flat, tic), Surface::Flat);
        const pack::Picture packed = art.picture(map.scene().flats(0).floor, tic);
        REQUIRE(frames.try_emplace(shown, packed.texels).first->second == packed.texels);
        REQUIRE(isLike(packed, shown));
    }
    CHECK(frames.size() == 3);

    const pack::ThingLook imp = art.look(map.placed(2).type);
    for (int rotation = 0; rotation < pack::kRotations; ++rotation) {
        const SpriteView view = resources.sprite("TROO", 'A', rotation);
        const pack::Sprite sprite = art.sprite(imp, rotation, 0);
        CHECK(isLike(sprite.picture, view.picture));
        CHECK(sprite.mirrored == view.mirrored);
        CHECK(sprite.picture.top == view.picture->top);
    }
    CHECK_FALSE(art.sprite(art.look(map.placed(0).type), 0, 0).picture);
}

TEST_CASE("levels share their pictures, and the same levels give the same bytes") {
    const auto picturesIn = [](const Bytes& bytes) { return pack::Pictures(must(openPack(bytes)).level(0)).size(); };
    const OutputLevel first = arenaOf("STARTAN3", "FLAT1");
    OutputLevel second = arenaOf("STARTAN3", "FLAT5");
    second.assets = freedoomFile(2).assets();
    CHECK(picturesIn(packOf({first, second})) == picturesIn(packOf({first})) + 1);
    CHECK((packOf({first, second}) == packOf({first, second})));
}

TEST_CASE("where room is short, what shows most keeps most detail, and things are seen from the front") {
    const PackPlan roomy = planForBoard(std::array{prepareForBoard(fromFreedoom("MAP01"), 0)});
    CHECK(roomy.detail == 1);
    CHECK(roomy.hasRotations);
    CHECK_THAT(describeDetail(roomy), mentions(fmt::format("{0} pictures: {0} in full", roomy.pictures.size())));

    const PackPlan tight = planForBoard(std::array{prepareForBoard(fromFreedoom("MAP12"), 0)});
    CHECK(tight.detail > 0.4);
    CHECK_FALSE(tight.hasRotations);
    CHECK(tight.total > pack::kMaxSize - 256);
    std::vector<int> texelsOfFlats;
    for (const PlannedPicture& picture : tight.pictures) {
        REQUIRE(picture.stored->width == picture.columns);
        if (picture.kind == PictureKind::Flat)
            texelsOfFlats.push_back(picture.columns * picture.rows);
    }
    CHECK(std::ranges::is_sorted(texelsOfFlats, std::greater()));
    CHECK(texelsOfFlats.front() >= 8 * texelsOfFlats.back());
}

TEST_CASE("a pack's palette has the console's inks for text, and its shades darken") {
    const Bytes bytes = packOf({{busyArena()}});
    const pack::Pictures pictures(must(openPack(bytes)).level(0));
    for (const pack::KeptInk ink : pack::kKeptInks)
        CHECK(pictures.palette()[ink.place] == console::palette().at(ink.place));
    const auto lightOf = [&](std::uint32_t shade) {
        int sum = 0;
        for (std::uint32_t colour = 0; colour < pack::kInks; ++colour)
            sum += pictures.palette()[pictures.shades()[shade * pack::kInks + colour]].green;
        return sum;
    };
    for (std::uint32_t shade = 1; shade < pack::kShadeRows; ++shade)
        CHECK(lightOf(shade) < lightOf(shade - 1));
}

TEST_CASE("a level with the flat look has colours and markers, and no picture") {
    Level level = busyArena();
    Records records = level.asSectors().records();
    records.look = LevelLook::Flat;
    level.content = level.asSectors().with(records);
    const Bytes bytes = packOf({{level}});
    const pack::PackMap map(must(openPack(bytes)).level(0));
    CHECK(bytes.size() < 4096);
    CHECK(map.art().hasFlatLook());
    CHECK(map.art().pictures().size() == 0);
    CHECK(map.art().look(map.placed(2).type).marker == pack::Marker::Key);
    CHECK(map.art().keyColour(0) == Rgb::of(level.asSectors().profile().keys[0].colour));
}

TEST_CASE("a level keeps its pictures when it is carried from pack to pack") {
    const OutputLevel output = arenaOf("BROWN96", "FLAT1");
    Bytes bytes = packOf({{busyArena()}, output});
    for (int generation = 0; generation < 3; ++generation)
        bytes = packOf({{sampleLevel("showcase")}, carriedOver(must(openPack(bytes)), 1)});
    const pack::PackMap map(must(openPack(bytes)).level(1));
    const Resources& resources = *output.assets->resources();
    CHECK(differenceOf(map.art().picture(map.scene().side(3, false).middle, 0), map.art().pictures(),
                       *resources.picture(doomName("BROWN96"), Surface::Wall), resources.palette()) < 6);
}
