#include "edit/staircase.h"

#include "edit/offset_path.h"
#include "edit/paste.h"
#include "edit/stamp.h"

namespace sw::edit {
namespace {

// In map units.
constexpr int kEasyTread = 32;
constexpr int kShortestTread = 8;
constexpr int kStepHeadroom = 72;
constexpr int kLeastInnerRadius = 8;
/// How far beyond an end its floor is looked for.
constexpr double kLandingReach = 2;
/// The most that one line of a curved side turns by.
constexpr double kSmoothDegrees = 15;

/// The sectors before the first step and after the last. Null for the void.
struct Landings {
    const Sector* start = nullptr;
    const Sector* end = nullptr;

    bool differ() const { return start && end && start->floor != end->floor; }
};

int dividedUp(int whole, int part) {
    return (whole + part - 1) / part;
}

/// The gentlest risers that leave treads of a fair depth.
int stepsForClimb(int climb, double length) {
    for (const auto& [riser, tread] : {std::pair{8, kEasyTread}, {16, kEasyTread / 2}})
        if (const int steps = std::max(dividedUp(climb, riser) - 1, 1); steps * tread <= length)
            return steps;
    return std::max(dividedUp(climb, doom::kMaxStep) - 1, 1);
}

Result<std::vector<int>> floorsOfSteps(const Stairway& way, const Landings& ends, double length, int groundFloor) {
    const int climb = ends.differ() ? ends.end->floor - ends.start->floor : 0;
    const int suited =
        ends.differ() ? stepsForClimb(std::abs(climb), length) : std::max(static_cast<int>(length / kEasyTread), 1);
    const int steps = way.steps > 0 ? way.steps : std::min(suited, Stairway::kMaxSteps);
    if (const int needed = dividedUp(std::abs(climb), doom::kMaxStep) - 1; steps < needed)
        return refused("a player needs at least {} steps to climb {} units", needed, std::abs(climb));
    if (length < steps * kShortestTread)
        return refused("these stairs must be at least {} units long", steps * kShortestTread);

    std::vector<int> floors;
    for (int step = 1; step <= steps; ++step) {
        if (ends.differ())
            floors.push_back(ends.start->floor + climb * step / (steps + 1));
        else if (ends.end && !ends.start)
            floors.push_back(ends.end->floor - way.rise * (steps + 1 - step));
        else
            floors.push_back((ends.start ? ends.start->floor : groundFloor) + way.rise * step);
    }
    return floors;
}

/// One side of the way, `distance` to its left. Ends that are on a line lie along it, and the steps fan out between.
std::vector<Point> sideOfWay(const SectorLevel& level, const Bend& bend, double distance, int parts) {
    const auto square = [&](double part) { return bend.at(part) + leftOf(bend.headingAt(part)) * distance; };
    const auto skewAt = [&](double part, Complex end) {
        const Complex skew = cornerOnWall(level, toWholePoint(end), bend.headingAt(part), square(part)) - square(part);
        return std::abs(skew) < bend.length() / 3 ? skew : Complex();
    };
    const Complex startSkew = skewAt(0, bend.from);
    const Complex endSkew = skewAt(1, bend.to);
    std::vector<Point> corners;
    for (int corner = 0; corner <= parts; ++corner) {
        const double part = static_cast<double>(corner) / parts;
        corners.push_back(toWholePoint(square(part) + startSkew * (1 - part) + endSkew * part));
    }
    return corners;
}

bool isOpen(const Sector* sector) {
    return sector && sector->ceiling > sector->floor;
}

/// In a room, a step keeps the room's ceiling and light. In the void it goes from those of one end to the other's.
Sector sectorOfStep(const Sector* room, const Landings& ends, const Sector& model, int floor, double part,
                    const ChosenMaterials& chosen) {
    Sector sector = model;
    sector.floorMaterial = chosen.floor ? chosen.floor : model.floorMaterial;
    sector.floor = static_cast<std::int16_t>(floor);
    if (isOpen(room)) {
        sector.ceiling = room->ceiling;
        sector.ceilingMaterial = room->ceilingMaterial;
        sector.light = room->light;
        return sector;
    }
    const Sector& start = isOpen(ends.start) ? *ends.start : model;
    const Sector& end = isOpen(ends.end) ? *ends.end : model;
    const auto between = [&](int first, int last) {
        return static_cast<int>(std::lround(std::lerp(first, last, part)));
    };
    const int height = between(start.ceiling - start.floor, end.ceiling - end.floor);
    sector.ceiling = static_cast<std::int16_t>(std::min(floor + height, kMaxUnits));
    sector.ceilingMaterial = chosen.ceiling ? chosen.ceiling : model.ceilingMaterial;
    sector.light = static_cast<std::int16_t>(between(start.light, end.light));
    return sector;
}

/// A player stands on the highest floor that any part of them is over, and needs room there under every ceiling that
/// they touch. `reach` is how many steps that spans.
Result<void> makeHeadroom(Flight& flight, const Landings& ends, int reach) {
    const int count = static_cast<int>(flight.steps.size());
    const auto highestNear = [&](int index) {
        int highest = kMinUnits;
        for (int near = index - reach; near <= index + reach; ++near) {
            const std::optional<int> floor = near < 0        ? flight.startHeight
                                             : near >= count ? flight.endHeight
                                                             : flight.steps[near].sector.floor;
            highest = std::max(highest, floor.value_or(kMinUnits));
        }
        return highest;
    };
    for (int index = 0; index < count; ++index) {
        Sector& sector = flight.steps[index].sector;
        sector.ceiling = static_cast<std::int16_t>(std::max<int>(sector.ceiling, highestNear(index) + kStepHeadroom));
    }
    for (const auto& [landing, index] : {std::pair{ends.start, -1}, {ends.end, count}}) {
        const bool isWalkedIn = landing && landing->ceiling - landing->floor >= doom::kPlayerHeight;
        if (const int needed = highestNear(index) + doom::kPlayerHeight; isWalkedIn && landing->ceiling < needed)
            return refused("the ceiling at their foot is too low to climb under; raise it to {}, or make them longer",
                           needed);
    }
    return {};
}

/// Builds the steps as a small level, to be pasted.
class FlightClip {
public:
    FlightClip(const SectorLevel& level, const Flight& flight)
        : records_{.dialect = level.records().dialect}, flight_(flight) {}

    SectorLevel build() {
        SectorId before;
        double leftRun = 0;
        double rightRun = 0;
        for (const Step& step : flight_.steps) {
            const SectorId sector = records_.sectors.add(step.sector);
            addLine({step.right.front(), step.left.front()}, sector, before, 0);
            for (std::size_t corner = 1; corner < step.left.size(); ++corner) {
                const Segment left{step.left[corner - 1], step.left[corner]};
                const Segment right{step.right[corner], step.right[corner - 1]};
                rightRun -= right.length();
                addLine(left, sector, {}, leftRun);
                addLine(right, sector, {}, rightRun);
                leftRun += left.length();
            }
            before = sector;
        }
        addLine({flight_.steps.back().left.back(), flight_.steps.back().right.back()}, before, {}, 0);
        return SectorLevel(std::move(records_));
    }

private:
    VertexId vertexAt(Point at) {
        VertexId& id = vertices_[at];
        if (!id)
            id = records_.vertices.add({at});
        return id;
    }

    /// `run` is how far along its wall the line starts.
    void addLine(const Segment& segment, SectorId front, SectorId back, double run) {
        if (segment.from == segment.to)
            return;
        Linedef line{vertexAt(segment.from), vertexAt(segment.to)};
        const Material& wall = flight_.wall;
        if (back) {
            line.flags = doom::kTwoSided;
            line.front = records_.sides.add({.sector = front, .upper = wall, .lower = wall});
            line.back = records_.sides.add({.sector = back, .upper = wall, .lower = wall});
        } else {
            // A wall's texture hangs from its ceiling, so this keeps its courses level.
            const int drop = flight_.steps.front().sector.ceiling - records_.sectors[front].ceiling;
            line.flags = doom::kBlocking;
            line.front = records_.sides.add({.sector = front,
                                             .middle = wall,
                                             .offsetX = static_cast<std::int16_t>(std::lround(run)),
                                             .offsetY = static_cast<std::int16_t>(drop)});
        }
        records_.lines.add(line);
    }

    Records records_;
    const Flight& flight_;
    std::map<Point, VertexId> vertices_;
};

} // namespace

Result<Flight> planFlight(const SectorLevel& level, const Stairway& way) {
    if (way.from.rounded() == way.to.rounded())
        return refused("stairs need two different ends");
    const Bend bend{toComplex(way.from.rounded()), toComplex(way.to.rounded()), toRadians(way.degrees)};
    if (bend.length() < std::abs(bend.turn) * (way.width / 2.0 + kLeastInnerRadius))
        return refused("this curve is too tight for stairs that are {} wide", way.width);

    const auto sectorNear = [&](Complex at) { return level.sectors().find(level.sectorAt(toWholePoint(at))); };
    const Complex beforeStart = bend.from - bend.headingAt(0) * kLandingReach;
    const Complex afterEnd = bend.to + bend.headingAt(1) * kLandingReach;
    Landings ends{sectorNear(beforeStart), sectorNear(afterEnd)};
    if (ends.start && ends.end && !ends.differ()) {
        if (!sectorNear(bend.at(0.5)))
            return refused("the floor is at {} at both ends; raise one of them, or draw a corridor", ends.start->floor);
        ends.end = nullptr;
    }
    const Model model =
        modelAt(level, {toWholePoint(beforeStart), toWholePoint(afterEnd)}, Box::spanning(way.from, way.to));
    const Result<std::vector<int>> floors = floorsOfSteps(way, ends, bend.length(), model.sector.floor);
    if (!floors)
        return failure(floors);

    const int steps = static_cast<int>(floors->size());
    const int linesPerStep = std::max(static_cast<int>(std::ceil(std::abs(way.degrees) / steps / kSmoothDegrees)), 1);
    const std::vector<Point> left = sideOfWay(level, bend, way.width / 2.0, steps * linesPerStep);
    const std::vector<Point> right = sideOfWay(level, bend, -way.width / 2.0, steps * linesPerStep);
    const auto heightOf = [](const Sector* landing) {
        return landing ? std::optional<int>(landing->floor) : std::nullopt;
    };
    Flight flight{{}, way.materials.wall ? way.materials.wall : model.wall, heightOf(ends.start), heightOf(ends.end)};
    for (int step = 0; step < steps; ++step) {
        const int floor = (*floors)[step];
        if (!inMapRange(floor) || !inMapRange(std::max(floor, flight.endHeight.value_or(0)) + 2 * kStepHeadroom))
            return refused("heights run from {} to {}", kMinUnits, kMaxUnits);
        const double middle = (step + 0.5) / steps;
        const int first = step * linesPerStep;
        const int last = first + linesPerStep + 1;
        flight.steps.push_back(
            {{left.begin() + first, left.begin() + last},
             {right.begin() + first, right.begin() + last},
             sectorOfStep(sectorNear(bend.at(middle)), ends, model.sector, floor, middle, way.materials)});
    }
    const int reach = static_cast<int>(std::ceil(2 * doom::kPlayerRadius * steps / bend.length()));
    return makeHeadroom(flight, ends, reach).map([&] { return flight; });
}

Result<SectorLevel> staircase(const SectorLevel& level, const Stairway& way) {
    return planFlight(level, way).and_then([&](const Flight& flight) {
        return paste(level, FlightClip(level, flight).build(), {});
    });
}

} // namespace sw::edit
