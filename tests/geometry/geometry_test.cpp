#include "geometry/probe.h"
#include "geometry/snap_rounding.h"
#include "support/catch.h"

#include <rapidcheck.h>

#include <set>

using namespace sw;

namespace {

Segment units(int x1, int y1, int x2, int y2) {
    return {Point::units(x1, y1), Point::units(x2, y2)};
}

std::vector<SegmentIndex::Entry> anySegments(int count, int reach) {
    const auto coordinate = rc::gen::resize(100, rc::gen::inRange(-reach, reach));
    std::vector<SegmentIndex::Entry> entries;
    for (std::uint32_t key = 0; std::ssize(entries) < count; ++key)
        entries.push_back({units(*coordinate, *coordinate, *coordinate, *coordinate), key});
    return entries;
}

std::set<std::uint32_t> keysIn(const SegmentIndex& index, const Box& area) {
    std::set<std::uint32_t> keys;
    index.overlapping(area, [&](const SegmentIndex::Entry& entry) { keys.insert(entry.key); });
    return keys;
}

} // namespace

TEST_CASE("predicates are exact across the whole map") {
    const Segment diagonal = units(kMinUnits, kMinUnits, kMaxUnits, kMaxUnits);
    CHECK(sideOf(diagonal, {1, 1}) == 0);
    CHECK(sideOf(diagonal, {0, 1}) == 1);
    CHECK(roundedCrossing(diagonal, units(kMinUnits, kMaxUnits, kMaxUnits, kMinUnits)) == Point{});
    CHECK_FALSE(collides(units(0, 0, 4, 0), units(4, 0, 8, 0)));
    CHECK(collides(units(0, 0, 4, 0), units(2, 0, 2, 5)));
    CHECK(collides(units(0, 0, 4, 0), units(4, 0, 0, 0)));
}

TEST_CASE("a segment through the corner of four pixels enters the one that the corner rounds to") {
    const Segment falling = units(0, 1, 1, 0);
    CHECK(entersPixel(falling, Point::units(1, 1)));
    CHECK_FALSE(entersPixel(falling, Point::units(0, 0)));
    CHECK_FALSE(entersPixel(units(0, 0, 1, 1), Point::units(0, 1)));
}

TEST_CASE("a probe on a corner or an edge of a loop is on exactly one side of it") {
    const std::array loop{units(0, 0, 0, 4), units(0, 4, 4, 4), units(4, 4, 4, 0), units(4, 0, 0, 0)};
    const auto winding = [&](const Probe& probe) {
        int sum = 0;
        for (const Segment& edge : loop)
            sum += probe.winding(edge);
        return sum;
    };
    CHECK(winding(Probe::at({})) == 1);
    CHECK(winding(Probe::westOf({})) == 0);
    for (const Segment& edge : loop) {
        CHECK(winding(Probe::rightOf(edge)) == 1);
        CHECK(winding(Probe::rightOf(edge.reversed())) == 0);
    }
}

TEST_CASE("snap rounding leaves no crossing and no vertex on a line") {
    CHECK(rc::check([] {
        const auto fresh = anySegments(8, *rc::gen::element(3, 10, 1000));
        SegmentIndex all;
        for (const auto& entry : fresh)
            all.insert(entry);
        Routes routes = snapRound(all, fresh).value();
        std::set<Segment> pieces;
        for (const auto& [segment, key] : fresh) {
            const auto& corners = routes.try_emplace(key, std::vector{segment.from, segment.to}).first->second;
            for (std::size_t corner = 1; corner < corners.size(); ++corner)
                pieces.insert(Segment{corners[corner - 1], corners[corner]}.sorted());
        }
        for (const Segment& a : pieces)
            for (const Segment& b : pieces)
                RC_ASSERT(a == b || !collides(a, b));
    }));
}

TEST_CASE("the index finds what a scan finds, and a copy is unaffected by later changes") {
    CHECK(rc::check([] {
        const auto entries = anySegments(100, *rc::gen::element(2, 30000));
        const Box area = anySegments(1, 20000)[0].segment.box();
        SegmentIndex index;
        for (const auto& entry : entries)
            index.insert(entry);
        const SegmentIndex copy = index;
        std::set<std::uint32_t> all;
        std::set<std::uint32_t> kept;
        for (const auto& entry : entries) {
            if (entry.key % 3 == 0)
                index.erase(entry);
            if (!entry.segment.box().overlaps(area))
                continue;
            all.insert(entry.key);
            if (entry.key % 3 != 0)
                kept.insert(entry.key);
        }
        RC_ASSERT(keysIn(copy, area) == all);
        RC_ASSERT(keysIn(index, area) == kept);
    }));
}

TEST_CASE("an index that is made at once is searched in the same order as one that grew") {
    const auto inOrder = [](const SegmentIndex& index) {
        std::vector<std::uint32_t> keys;
        index.overlapping(index.bounds(), [&](const SegmentIndex::Entry& entry) { keys.push_back(entry.key); });
        return keys;
    };
    REQUIRE(rc::check([&] {
        const std::vector<SegmentIndex::Entry> entries = anySegments(200, 50);
        SegmentIndex grown;
        for (const SegmentIndex::Entry& entry : entries)
            grown.insert(entry);
        RC_ASSERT(inOrder(SegmentIndex(entries)) == inOrder(grown));
        RC_ASSERT(SegmentIndex(entries).bounds() == grown.bounds());
    }));
}
