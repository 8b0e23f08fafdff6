// Lines and sectors at which a real engine stops, and our checks' word on the same maps.
#include "engine_trial.h"
#include "support/catch.h"

using namespace sw;
using namespace sw::test;
using Catch::Contains;

namespace {

/// The usual rooms, and apart from them a row of closets, each with the tag.
EngineTrial withClosets(int count, std::uint16_t tag) {
    Sketch sketch = EngineTrial::rooms();
    for (int closet = 0; closet < count; ++closet)
        sketch.sector({rectangle(closet * 32, 512, closet * 32 + 16, 528)});
    EngineTrial trial(sketch);
    for (std::uint32_t closet = 0; std::cmp_less(closet, count); ++closet)
        trial.records.sectors.modify({2 + closet}).tag = tag;
    return trial;
}

EngineTrial withScrollers(int count) {
    EngineTrial trial = withClosets(17, 0);
    for (std::uint32_t line = 0; std::cmp_less(line, count); ++line)
        trial.records.lines.modify({7 + line}).special = 48;
    return trial;
}

/// A corridor with tag 1, and so many alcoves along it. Each has a higher floor than the one before.
EngineTrial withAlcoves(int count) {
    Sketch sketch = EngineTrial::rooms();
    std::vector<Point> corridor{Point::units(0, 512)};
    for (int corner = 0; corner <= count; ++corner)
        corridor.push_back(Point::units(corner * 16, 576));
    corridor.push_back(Point::units(count * 16, 512));
    sketch.sector({corridor});
    for (int alcove = 0; alcove < count; ++alcove)
        sketch.sector({rectangle(alcove * 16, 576, alcove * 16 + 16, 592)}, alcove + 1);
    EngineTrial trial(sketch);
    trial.sector(8, 520).tag = 1;
    return trial;
}

void giveTrigger(EngineTrial& trial, std::uint16_t special, std::uint16_t tag) {
    trial.line(96).special = special;
    trial.line(96).tag = tag;
}

} // namespace

TEST_CASE("65 scrolling walls stop the original engine, and the fix leaves 64") {
    EngineTrial trial = withScrollers(65);
    CHECK(trial.verdict("too-many-scrollers") == "error");
    CHECK_THAT(trial.chocolate(), Contains("Too many scrolling"));

    trial.port = "";
    CHECK(trial.verdict("too-many-scrollers") == "warning");
    trial.port = "limit-removing";
    CHECK(trial.verdict("too-many-scrollers") == "none");
    CHECK(trial.dsda() == kPlays);

    trial.port = "vanilla";
    trial.fix("too-many-scrollers");
    CHECK(trial.records == withScrollers(64).records);
    CHECK(trial.verdict("too-many-scrollers") == "none");
    CHECK(trial.chocolate() == kPlays);
}

TEST_CASE("31 lifts at once stop the original engine, also where a line has no tag") {
    for (const int lifts : {30, 31}) {
        EngineTrial trial = withClosets(lifts, 1);
        giveTrigger(trial, 88, 1);
        CHECK(trial.verdict("too-many-lifts") == (lifts == 31 ? "error" : "none"));
        CHECK_THAT(trial.run(12).chocolate(), Contains(lifts == 31 ? "no more plats" : kPlays));
    }
    EngineTrial untagged = withClosets(29, 0);
    giveTrigger(untagged, 22, 0);
    CHECK(untagged.verdict("too-many-lifts") == "error");
    CHECK_THAT(untagged.run(12).chocolate(), Contains("no more plats"));
}

TEST_CASE("31 ceilings at once get a warning") {
    EngineTrial trial = withClosets(31, 1);
    giveTrigger(trial, 73, 1);
    CHECK(trial.verdict("too-many-ceilings") == "warning");
    trial.sector(8, 520).tag = 2;
    CHECK(trial.verdict("too-many-ceilings") == "none");
}

TEST_CASE("lifts that never end add up over their tags") {
    Sketch sketch = EngineTrial::rooms();
    sketch.sector({rectangle(512, 0, 640, 256)});
    for (int closet = 0; closet < 31; ++closet)
        sketch.sector({rectangle(closet * 32, 512, closet * 32 + 16, 528)});
    EngineTrial endless(sketch);
    for (std::uint32_t closet = 0; closet < 31; ++closet)
        endless.records.sectors.modify({3 + closet}).tag = closet < 16 ? 1 : 2;
    giveTrigger(endless, 87, 1);
    endless.line(512).special = 87;
    endless.line(512).tag = 2;
    CHECK(endless.verdict("too-many-lifts") == "warning");
    CHECK_THAT(endless.run(50).chocolate(), Contains("no more plats"));
}

TEST_CASE("a floor that rises to the next of 23 higher ones stops the original engine") {
    for (const int alcoves : {22, 23}) {
        EngineTrial trial = withAlcoves(alcoves);
        giveTrigger(trial, 119, 1);
        CHECK(trial.verdict("too-many-neighbours") == (alcoves == 23 ? "error" : "none"));
        CHECK_THAT(trial.run(12).chocolate(), Contains(alcoves == 23 ? "adjoining sectors" : kPlays));
    }
}

TEST_CASE("the original engine overlooks the 11th special that the player touches") {
    for (const int lines : {10, 11}) {
        // From the east, so that the exit at 96 is the last of the lines.
        Sketch sketch;
        for (int strip = lines - 1; strip >= 0; --strip)
            sketch.sector({rectangle(96 + strip, 0, strip + 1 == lines ? 512 : 97 + strip, 256)});
        EngineTrial trial(sketch.sector({rectangle(0, 0, 96, 256)}).thing(64, 128));
        for (int strip = 0; strip < lines; ++strip)
            trial.line(96 + strip).special = strip == 0 ? 52 : 48;
        CHECK(trial.verdict("too-many-touched") == (lines == 11 ? "warning" : "none"));
        CHECK(trial.run(16).chocolateExits() == (lines == 10));
    }
}

TEST_CASE("a door pushed on a one-sided wall stops the original engine alone") {
    EngineTrial trial(Sketch().sector({rectangle(0, 0, 96, 256)}).thing(64, 128));
    trial.line(96).special = 1;
    trial.wait(2).press(EngineTrial::kUse);
    CHECK(trial.verdict("no-target") == "error");
    CHECK_THAT(trial.chocolate(), Contains("1-sided linedef"));
    trial.port = "boom";
    CHECK(trial.verdict("no-target") == "warning");
    CHECK(trial.dsda() == kPlays);
    trial.fix("no-target");
    CHECK(trial.chocolate() == kPlays);

    EngineTrial sealed = withClosets(1, 0);
    sealed.line(0, 520).special = 1;
    CHECK(sealed.verdict("no-target") == "warning");
}

TEST_CASE("an unknown sector type stops the original engine only where the player stands") {
    EngineTrial trial = withClosets(1, 0);
    trial.sector(8, 520).special = 32;
    CHECK(trial.verdict("unknown-sector-type") == "warning");
    trial.sector(200).special = 32;
    CHECK(trial.verdict("unknown-sector-type") == "error");
    CHECK_THAT(trial.run(12).chocolate(), Contains("unknown special 32"));
    trial.fix("unknown-sector-type");
    CHECK(trial.verdict("unknown-sector-type") == "none");
    CHECK(trial.chocolate() == kPlays);
}

TEST_CASE("stairs crash the original engine at a two-sided flag without a back side") {
    EngineTrial trial = withClosets(1, 1);
    giveTrigger(trial, 8, 1);
    trial.line(0, 520).flags |= doom::kTwoSided;
    CHECK(trial.verdict("broken-stairs") == "error");
    CHECK(trial.run(12).chocolate() == kCrashes);
    trial.fix("broken-stairs");
    CHECK(trial.verdict("broken-stairs") == "none");
    CHECK(trial.chocolate() == kPlays);
}

TEST_CASE("a donut needs a ring, and a sector beyond that") {
    EngineTrial lone = withClosets(1, 1);
    giveTrigger(lone, 9, 1);
    CHECK(lone.verdict("broken-donut") == "warning");
    CHECK_THAT(lone.wait(2).press(EngineTrial::kUse).chocolateComplaints(), Contains("EV_DoDonut"));

    const auto hole = [](std::vector<Point> loop) {
        std::ranges::reverse(loop);
        return loop;
    };
    const std::vector<Point> pillar = rectangle(96, 608, 128, 640);
    const std::vector<Point> ring = rectangle(64, 576, 160, 672);
    for (const bool hasRoom : {false, true}) {
        Sketch sketch = EngineTrial::rooms();
        sketch.sector({ring, hole(pillar)}, -8).sector({pillar}, 64);
        if (hasRoom)
            sketch.sector({rectangle(0, 512, 256, 768), hole(ring)});
        EngineTrial trial(sketch);
        trial.sector(100, 620).tag = 1;
        giveTrigger(trial, 9, 1);
        CHECK(trial.verdict("broken-donut") == (hasRoom ? "none" : "warning"));
        CHECK(Contains("EV_DoDonut").match(trial.wait(2).press(EngineTrial::kUse).chocolateComplaints()) == !hasRoom);
    }
}

TEST_CASE("MBF21's scroller of tagged walls stops dsda-doom if it has no tag") {
    EngineTrial trial;
    trial.port = "mbf21";
    trial.line(512).special = 1024;
    CHECK(trial.verdict("untagged-scroller") == "error");
    CHECK_THAT(trial.dsda(), Contains("missing a tag"));
    trial.fix("untagged-scroller");
    CHECK(trial.dsda() == kPlays);
}

TEST_CASE("a polyobject without its anchor, its start or its lines stops dsda-doom") {
    const auto trialWith = [](bool anchor, bool start, bool lines) {
        Sketch sketch = EngineTrial::rooms();
        const std::vector<Point> box = points({{96, 608}, {128, 608}, {128, 640}, {96, 640}});
        EngineTrial trial(sketch.sector({rectangle(0, 512, 256, 768), box}));
        trial.records.dialect = std::make_shared<const Dialect>(Dialect{.format = MapFormat::Hexen});
        trial.port = "dsda";
        trial.line(0).special = 0;
        if (lines) {
            trial.line(96, 620).special = 1;
            trial.line(96, 620).arguments[0] = 7;
        }
        if (anchor)
            trial.put(9300, 112, 624).angle = 7;
        if (start)
            trial.put(9301, 300).angle = 7;
        return trial;
    };
    CHECK(trialWith(true, true, true).verdict("broken-polyobject") == "none");
    CHECK(trialWith(true, true, true).dsda() == kPlays);

    EngineTrial moved = trialWith(false, false, false);
    Linedef& mover = moved.line(96);
    mover.special = 4;
    mover.arguments = {7, 16, 0, 64};
    for (const EngineTrial& trial :
         {trialWith(false, true, true), trialWith(true, false, true), trialWith(true, true, false), moved.run(12)}) {
        CHECK(trial.verdict("broken-polyobject") == "error");
        CHECK(trial.dsda() != kPlays);
    }
}
