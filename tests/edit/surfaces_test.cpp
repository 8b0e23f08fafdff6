// The operations on single surfaces, and on things where they stand.
#include "editing.h"

#include "edit/planes.h"
#include "level/art/built_in_pictures.h"
#include "level/assets.h"
#include "operations/table.h"
#include "support/as_udmf.h"
#include "support/monkey.h"

using namespace sw;
using namespace sw::test;
using scene::Facet;
using scene::Part;

namespace {

/// A room 200 deep, and in its east wall a window from 24 to 100.
SectorLevel roomWithWindow() {
    return Sketch()
        .sector({rectangle(0, 0, 256, 200)}, 0, 128)
        .sector({rectangle(256, 0, 272, 200)}, 24, 100)
        .sector({rectangle(-64, 0, 0, 200)}, 56, 128)
        .thing(64, 64)
        .level();
}

SectorLevel withSurfaceFields(const SectorLevel& level) {
    const SectorLevel forZDoom = must(operations::SetTarget{.port = "zdoom"}(Level{level}, {}));
    return asUdmf(Level{forZDoom}).asSectors();
}

Facet facingRoom(const SectorLevel& level, LineId line, Part part) {
    return {part, 0, line.value, level.sectorOf({line, false}) != SectorId{0}};
}

Facet windowWall(const SectorLevel& level, Part part) {
    return facingRoom(level, lineBetween(level, 256, 0, 256, 200), part);
}

std::vector<Facet> surfacesAlong(const SectorLevel& level, LineId line) {
    std::vector<Facet> facets;
    for (const HalfEdge edge : bothSidesOf(line)) {
        std::ranges::copy(edit::wallsOf(level, edge), std::back_inserter(facets));
        if (const SectorId sector = level.sectorOf(edge))
            facets.insert(facets.end(), {{Part::Floor, sector.value}, {Part::Ceiling, sector.value}});
    }
    return facets;
}

Result<SectorLevel> anySurfaceEdit(const SectorLevel& level, const std::vector<Facet>& facets, Monkey& monkey) {
    const operations::Surfaces surfaces = operations::Surfaces::of(facets);
    const double amount = monkey.upTo(64) - 32;
    switch (monkey.upTo(5)) {
    case 0: return operations::SlideTexture{surfaces, amount, -amount}(level);
    case 1: return operations::PlaceTexture{surfaces, {amount, 3, 2, 0.5}}(level);
    case 2: return edit::fitTextures(level, facets, {true, true}, *art::builtInAssets()->resources());
    case 3: return operations::Peg{surfaces}(level);
    case 4: return operations::Raise{surfaces, static_cast<int>(amount)}(level);
    default: return operations::ToNeighbour{surfaces, amount > 0}(level);
    }
}

} // namespace

TEST_CASE("the walls of a sidedef share its offsets, unless the map has UDMF's own for each") {
    const bool own = GENERATE(false, true);
    const SectorLevel level = own ? withSurfaceFields(roomWithWindow()) : roomWithWindow();
    const Facet lower = windowWall(level, Part::Lower);
    const Facet upper = windowWall(level, Part::Upper);
    const SectorLevel slid = sound(operations::SlideTexture{operations::Surfaces::of(lower), 5, -3}(level));
    CHECK(edit::placementOf(slid, lower) == edit::TexturePlacement{5, -3});
    CHECK(edit::placementOf(slid, upper) == (own ? edit::TexturePlacement() : edit::TexturePlacement{5, -3}));

    const operations::Surfaces both = operations::Surfaces::of(std::array{lower, upper});
    CHECK(edit::placementOf(sound(operations::SlideTexture{both, 8}(level)), upper).x == 8);
    CHECK(sound(operations::PlaceTexture{both}(slid)) == level);
    CHECK(operations::SlideTexture{operations::Surfaces::of({Part::Floor, 0}), 8}(level).has_value() == own);
}

TEST_CASE("a fitted texture repeats a whole number of times where it can be scaled, and is centred elsewhere") {
    const SectorLevel plain = roomWithWindow();
    const Facet upper = windowWall(plain, Part::Upper);
    const Picture& picture = *edit::pictureOn(plain, upper, *art::builtInAssets()->resources());
    REQUIRE(picture.width == 64);
    REQUIRE(picture.height == 64);
    const operations::FitTexture fit{operations::Surfaces::of(upper)};
    // Three repeats leave 4 units at either end. The picture stands on the window, 28 below the wall's top.
    CHECK(edit::placementOf(sound(fit(plain, {})), upper) == edit::TexturePlacement{60, 36});

    const edit::TexturePlacement scaled = edit::placementOf(sound(fit(withSurfaceFields(plain), {})), upper);
    CHECK(std::lround(scaled.scaleX * 200) == 3 * 64);
    CHECK(std::lround(scaled.scaleY * 28) == 64);
    CHECK(scaled.x == 0);
    CHECK(scaled.y == 0);
}

TEST_CASE("in UDMF, aligning carries a wall's scale on, and leaves the other walls of a sidedef alone") {
    SectorLevel level = withSurfaceFields(roomWithWindow());
    const Facet north = facingRoom(level, lineBetween(level, 0, 200, 256, 200), Part::Middle);
    const Facet lower = windowWall(level, Part::Lower);
    const Facet upper = windowWall(level, Part::Upper);
    level = sound(edit::paintFacets(level, std::array{north, lower}, Material::builtIn("gold")));
    level = sound(operations::PlaceTexture{operations::Surfaces::of(north), {10, 0, 2, 1}}(level));
    level = sound(edit::alignWalls(level, north, {true, false}, nullptr));
    CHECK(edit::placementOf(level, lower) == edit::TexturePlacement{10 + 2 * 256, 0, 2, 1});
    CHECK(edit::placementOf(level, upper) == edit::TexturePlacement());
}

TEST_CASE("only the middle texture of a two-sided line can be painted away") {
    const SectorLevel open = roomWithWindow();
    const Facet bars = windowWall(open, Part::Middle);
    const SectorLevel barred =
        sound(edit::changeSides(open, std::array{edit::edgeOf(bars)}, {.middle = Material::builtIn("gold")}));
    CHECK(sound(edit::paintFacets(barred, std::array{bars}, {})) == open);
    CHECK_FALSE(edit::paintFacets(barred, std::array{bars, windowWall(open, Part::Lower)}, {}));
}

TEST_CASE("pegging toggles the flag that counts for the wall") {
    const SectorLevel level = roomWithWindow();
    const operations::Peg peg{operations::Surfaces::of(windowWall(level, Part::Upper))};
    const SectorLevel unpegged = sound(peg(level));
    CHECK(edit::isUnpegged(unpegged, windowWall(level, Part::Upper)));
    CHECK_FALSE(edit::isUnpegged(unpegged, windowWall(level, Part::Lower)));
    CHECK(sound(peg(unpegged)) == level);
}

TEST_CASE("a floor goes up through its neighbours' heights to its ceiling, and no further") {
    SectorLevel level = roomWithWindow();
    const Facet floor{Part::Floor, 0};
    const operations::ToNeighbour up{operations::Surfaces::of(floor), true};
    CHECK_FALSE(operations::ToNeighbour{up.surfaces, false}(level));
    for (const int height : {24, 56, 128}) {
        level = sound(up(level));
        CHECK(edit::heightOf(level, floor) == height);
    }
    CHECK_FALSE(up(level));
}

TEST_CASE("a sector whose floor and ceiling are both selected moves whole, by more than its height") {
    const SectorLevel level = roomWithWindow();
    const auto window = operations::Surfaces::of(
        std::array{windowWall(level, Part::Lower), windowWall(level, Part::Upper), Facet{Part::Floor, 1}});
    for (const int by : {200, -200}) {
        const Sector moved = sound(operations::Raise{window, by}(level)).sectors()[{1}];
        CHECK(moved.floor == 24 + by);
        CHECK(moved.ceiling == 100 + by);
    }
}

TEST_CASE("things turn where they stand, and rise only in a format with heights") {
    const SectorLevel level = roomWithWindow();
    const ThingId start = level.playerStart();
    const Thing turned = sound(operations::ShiftThings{start, -45}(level)).things()[start];
    CHECK(turned.angle == 315);
    CHECK(turned.at == level.things()[start].at);
    const operations::ShiftThings lift{start, 0, 16};
    CHECK_FALSE(lift(level));
    CHECK(sound(lift(withSurfaceFields(level))).things()[start].height == 16);
}

TEST_CASE("random edits of surfaces and things add no defect to a real map, and stay beside what they name") {
    const bool udmf = GENERATE(false, true);
    SectorLevel level = udmf ? withSurfaceFields(freedoomMap("MAP01")) : freedoomMap("MAP01");
    const std::vector<std::string> known = defects(level);
    const std::vector<LineId> lines = level.linesIn(level.bounds());
    Monkey monkey(17);
    int accepted = 0;
    for (int step = 0; step < 150; ++step) {
        CAPTURE(udmf, step);
        const LineId line = lines[monkey.upTo(lines.size() - 1)];
        std::vector<Facet> facets = surfacesAlong(level, line);
        std::rotate(facets.begin(), facets.begin() + monkey.upTo(facets.size() - 1), facets.end());
        facets.resize(1 + monkey.upTo(1));
        Box box;
        for (const HalfEdge edge : bothSidesOf(line))
            if (const SectorId sector = level.sectorOf(edge))
                box.include(level.boundsOf(sector));
        Result<SectorLevel> result = anySurfaceEdit(level, facets, monkey);
        if (step % 10 == 0) {
            const ThingId thing{static_cast<std::uint32_t>(monkey.upTo(level.things().size() - 1))};
            box = Box::around(level.things()[thing].at);
            result = operations::ShiftThings{thing, monkey.upTo(360), udmf ? 8 : 0}(level);
        }
        if (!result)
            continue;
        ++accepted;
        std::vector<std::string> changes = changesOutside(level, *result, {box});
        for (const HalfEdge edge : bothSidesOf(line))
            std::erase(changes, fmt::format("sector {} changed", level.sectorOf(edge).value));
        CHECK(changes == kNoChanges);
        level = *result;
    }
    // Without UDMF, each edit of the offsets of a floor or a ceiling is refused.
    CHECK(accepted > (udmf ? 75 : 50));
    CHECK(defects(level) == known);
}
