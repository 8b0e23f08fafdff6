// Times the helpers, the shapes and the 3-D view's edits at random places, to show that they cost what they touch.
#include "bench.h"
#include "formats/assets/resource_stack.h"
#include "formats/prefab_files.h"
#include "measure/measure.h"
#include "operations/table.h"
#include "stress_maps.h"
#include "support/freedoom.h"

namespace sw::bench {
namespace {

namespace op = operations;

constexpr int kSites = 100;
constexpr double kShortestWall = 128;

/// A place to edit at: a long wall that runs east, so that its room is to the south.
struct Site {
    LineId wall;
    SectorId room;
    Point middle; ///< Of the wall.
    LineId opening;
    std::vector<SectorId> around; ///< The room, and those that it opens on to.
    ThingId thing;

    Point at(int east, int north) const { return middle + Point::units(east, north); }
    op::Corners box(int west, int south, int east, int north) const { return {at(west, south), at(east, north)}; }
    op::Surfaces wallSurface() const { return op::Surfaces::of({scene::Part::Middle, room.value, wall.value}); }
    op::Surfaces floorSurface() const { return op::Surfaces::of({scene::Part::Floor, room.value}); }
};

std::vector<Site> sitesIn(const SectorLevel& level) {
    std::vector<ThingId> things;
    for (const auto& [id, thing] : level.things())
        things.push_back(id);
    std::vector<Site> sites;
    for (const auto& [id, line] : level.lines()) {
        const auto [from, to] = level.segment(id);
        if (line.back || from.y != to.y || toUnits(to.x - from.x) < kShortestWall)
            continue;
        Site site{id, level.sectorOf({id}), Box::spanning(from, to).centre().rounded()};
        site.around = {site.room};
        site.thing = things[sites.size() % things.size()];
        for (const HalfEdge edge : level.edgesOf(site.room)) {
            const SectorId other = level.sectorOf(edge.twin());
            if (other && std::ranges::count(site.around, other) == 0) {
                site.around.push_back(other);
                site.opening = edge.line;
            }
        }
        if (site.opening)
            sites.push_back(site);
    }
    std::mt19937 random(1);
    std::ranges::shuffle(sites, random);
    sites.resize(std::min<std::size_t>(sites.size(), kSites));
    return sites;
}

std::vector<op::Operation> editsAt(const Site& site) {
    static const SectorLevel fountain = test::must(formats::builtInPrefab("fountain"));
    const op::Corners inRoom = site.box(-32, -96, 32, -32);
    const op::Corners throughWall = site.box(-32, 0, 32, 32);
    return {
        op::Door{inRoom},
        op::LockedDoor{inRoom},
        op::LockDoor{site.around.back()},
        op::Lift{inRoom},
        op::MakeLift{site.around.back()},
        op::Window{inRoom},
        op::Grate{site.at(0, 0), site.at(0, -64)},
        op::MakeGrate{site.opening},
        op::Switch{site.at(0, 0), site.at(0, -32)},
        op::Teleport{site.at(0, -64), site.at(0, -192)},
        op::Secret{site.room},
        op::SecretDoor{throughWall},
        op::Gradient{.sectors = site.around, .step = -16},
        op::Staircase{{site.at(0, -16), site.at(100, -140)}},
        op::Corridor{{site.at(0, -16), site.at(0, 128), site.at(192, 192)}},
        op::Curve{site.wall, 24},
        op::Inset{{site.room, 8}},
        op::Outline{{site.room, 8}},
        op::Stamp{fountain, {site.at(0, -128)}},
        op::Operation(op::Rectangle{inRoom}, "Rectangle, in both mirrors").mirroredIn({site.at(64, -128), true, true}),
        op::SlideTexture{site.wallSurface(), 8, 8},
        op::PlaceTexture{site.wallSurface(), {16, 16}},
        op::FitTexture{site.wallSurface()},
        op::Peg{site.wallSurface()},
        op::Raise{site.floorSurface(), -8},
        op::ToNeighbour{site.floorSurface()},
        op::ShiftThings{site.thing, 45},
        op::Move{site.room, Point::units(1, 0)}};
}

struct EditTimes {
    std::string name;
    std::vector<double> accepted;
    double worst = 0; ///< Of those that were refused too.
};

std::vector<EditTimes> timeEdits(const SectorLevel& sectors, const Assets& assets) {
    const Level level{sectors};
    const op::Context context{.resources = [&] { return assets.resources(); }};
    std::vector<EditTimes> all;
    for (const Site& site : sitesIn(sectors)) {
        const std::vector<op::Operation> edits = editsAt(site);
        all.resize(edits.size());
        for (std::size_t index = 0; index < edits.size(); ++index) {
            const op::Operation& edit = edits[index];
            EditTimes& times = all[index];
            bool accepted = false;
            const double ms = measure::bestMs([&] { accepted = edit(level, context).has_value(); }, 0);
            times.name = edit.label();
            times.worst = std::max(times.worst, ms);
            if (accepted)
                times.accepted.push_back(ms);
        }
    }
    return all;
}

} // namespace

void edits() {
    const StressMaps maps;
    const auto assets = test::must(formats::resourcesFor(nullptr, "doom2"));
    const std::vector<EditTimes> largest = timeEdits(maps.largest, *assets);
    const std::vector<EditTimes> tenfold = timeEdits(maps.tenfold, *assets);
    fmt::print("| Edit, ms | MAP12, median | Tenfold, median | Tenfold, worst | Tenfold, accepted |\n"
               "|---|--:|--:|--:|--:|\n");
    for (std::size_t index = 0; index < tenfold.size(); ++index)
        fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} | {} |\n", tenfold[index].name,
                   measure::percentile(largest[index].accepted, 0.5), measure::percentile(tenfold[index].accepted, 0.5),
                   tenfold[index].worst, tenfold[index].accepted.size());
}

} // namespace sw::bench
