#include "puzzle.h"

#include "level/target.h"
#include "support/freedoom.h"
#include "support/random_levels.h"
#include "support/sketch.h"

#include <numbers>

namespace sw::test {
namespace {

constexpr int kRoomColumns = 4;
constexpr int kRooms = 12;
constexpr int kHalfRoom = 128;
constexpr int kRoomPitch = 2 * kHalfRoom + 64;
constexpr int kRoomHeight = 256;
/// East, north, west and south.
constexpr std::array<std::pair<int, int>, 4> kCompass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// Doom's numbers.
constexpr int kPushDoor = 1;
constexpr int kExitSwitch = 11;
constexpr int kOnceDoorSwitch = 29;
constexpr int kGunDoor = 46;
constexpr int kCloseSwitch = 50;
constexpr int kLiftSwitch = 62;
constexpr int kTimedDoorSwitch = 63;
constexpr int kWalkTeleport = 97;
constexpr int kOpenSwitch = 103;
constexpr int kDestination = 14;
constexpr int kColumn = 30;
constexpr int kBarrel = 2035;
constexpr std::array<std::pair<int, int>, 3> kDoorsAndKeys{{{26, 5}, {27, 6}, {28, 13}}};

enum class Passage { Open, Door, SwitchDoor, TimedDoor, GunDoor, Lift, Teleport, Barrel, LockedDoor };

/// The rooms form a tree, and each has the passage that leads into it.
struct PuzzleRoom {
    int place = 0;
    int parent = -1;
    int side = 0; ///< Of the parent, on which it lies.
    int floor = 0;
    int halfWidth = 32;
    Passage passage = Passage::Open;
    Plant plant = Plant::Nothing;
    std::array<int, 4> openings{}; ///< Half the width of that in each side, or 0.
    int switches = 0;
};

class PuzzleMaker {
public:
    PuzzleMaker(unsigned seed, Plant plant)
        : dice_(seed), turn_(seed % 2 == 0 ? 0 : dice_.whole(1, 89) * std::numbers::pi / 180),
          shift_{dice_.whole(-900, 900), dice_.whole(-900, 900)} {
        layOut();
        choosePassages(plant);
    }

    Puzzle make();

private:
    void layOut();
    void choosePassages(Plant plant);
    /// `out` is towards the side from the middle of the room, and `left` across that.
    Point at(int room, int side, int out, int left) const;
    void sketchRoom(Sketch& sketch, int room) const;
    void sketchPassage(Sketch& sketch, int room) const;
    void fitPassage(int room);
    void raiseOutOfReach(int room);
    void fitLock(int room, int keyRoom);
    /// It is made to face to its right.
    LineId lineFrom(Point from, Point to, int special, int tag = 0);
    LineId switchIn(int room, int special, int tag);
    void addThing(Point place, int type) { records_.things.add({place, 0, static_cast<std::uint16_t>(type)}); }
    static SectorId passageOf(int room) { return {static_cast<std::uint32_t>(kRooms + room - 1)}; }

    Dice dice_;
    double turn_;
    std::pair<int, int> shift_;
    std::vector<PuzzleRoom> rooms_;
    int faulty_ = 0;
    int locks_ = 0;
    Records records_;
    LineId blame_;
};

void PuzzleMaker::layOut() {
    rooms_.push_back({dice_.whole(0, kRooms - 1)});
    while (rooms_.size() < kRooms) {
        const int last = static_cast<int>(rooms_.size()) - 1;
        const int parent = dice_.whole(0, 2) > 0 ? last : dice_.whole(0, last);
        const int side = dice_.whole(0, 3);
        const int column = rooms_[parent].place % kRoomColumns + kCompass[side].first;
        const int place = rooms_[parent].place + kCompass[side].first + kCompass[side].second * kRoomColumns;
        const bool isWithin = column >= 0 && column < kRoomColumns && place >= 0 && place < kRooms;
        const bool isExitBesideStart = last + 2 == kRooms && parent == 0;
        if (isWithin && !isExitBesideStart && std::ranges::count(rooms_, place, &PuzzleRoom::place) == 0)
            rooms_.push_back({place, parent, side});
    }
}

void PuzzleMaker::choosePassages(Plant plant) {
    // The exit is in the last room, and the fault on the way there.
    faulty_ = kRooms - 1;
    while (rooms_[faulty_].parent > 0 &&
           (plant == Plant::DropBeforeKey ? faulty_ == kRooms - 1 : dice_.whole(0, 2) > 0))
        faulty_ = rooms_[faulty_].parent;
    rooms_[faulty_].plant = plant;
    for (int index = 1; index < kRooms; ++index) {
        PuzzleRoom& room = rooms_[index];
        // From a lift below a drop, one could leap back up.
        const bool isPlanted =
            room.plant != Plant::Nothing || (plant == Plant::DropBeforeKey && room.parent == faulty_);
        room.passage =
            isPlanted ? Passage::Open : static_cast<Passage>(dice_.whole(0, static_cast<int>(Passage::LockedDoor)));
        room.floor = rooms_[room.parent].floor + (room.passage == Passage::Lift ? 72 : dice_.whole(-1, 1) * 8);
        if (room.plant == Plant::DropBeforeKey)
            room.floor -= dice_.whole(40, 90);
        if (room.plant == Plant::NarrowGap)
            room.halfWidth = dice_.whole(12, turn_ == 0 ? 16 : 15);
        rooms_[room.parent].openings[room.side] = room.halfWidth;
        room.openings[(room.side + 2) % 4] = room.halfWidth;
    }
}

Point PuzzleMaker::at(int room, int side, int out, int left) const {
    const auto [east, north] = kCompass[side];
    const int x = rooms_[room].place % kRoomColumns * kRoomPitch + east * out - north * left;
    const int y = rooms_[room].place / kRoomColumns * kRoomPitch + north * out + east * left;
    return Point::units(static_cast<int>(std::lround(x * std::cos(turn_) - y * std::sin(turn_))) + shift_.first,
                        static_cast<int>(std::lround(x * std::sin(turn_) + y * std::cos(turn_))) + shift_.second);
}

void PuzzleMaker::sketchRoom(Sketch& sketch, int room) const {
    std::vector<std::vector<Point>> loops(1);
    for (int side = 3; side >= 0; --side) {
        const int half = rooms_[room].openings[side] == 0 ? 32 : rooms_[room].openings[side];
        for (const int left : {kHalfRoom, half, -half, -64})
            loops[0].push_back(at(room, side, kHalfRoom, left));
    }
    if (rooms_[room].plant == Plant::Pit)
        loops.push_back({at(room, 0, 36, 36), at(room, 1, 36, 36), at(room, 2, 36, 36), at(room, 3, 36, 36)});
    sketch.sector(loops, rooms_[room].floor, rooms_[room].floor + kRoomHeight);
}

void PuzzleMaker::sketchPassage(Sketch& sketch, int room) const {
    const PuzzleRoom& to = rooms_[room];
    const int floor = std::max(to.floor, rooms_[to.parent].floor);
    const auto corner = [&](int out, int left) { return at(to.parent, to.side, kHalfRoom + out, left * to.halfWidth); };
    sketch.sector({{corner(0, -1), corner(0, 1), corner(64, 1), corner(64, -1)}}, floor, floor + 128);
}

LineId PuzzleMaker::lineFrom(Point from, Point to, int special, int tag) {
    const SectorLevel level(records_);
    for (const auto& [id, found] : level.lines()) {
        if (level.segment(id) != Segment{from, to} && level.segment(id) != Segment{to, from})
            continue;
        Linedef& line = records_.lines.modify(id);
        if (level.segment(id).from != from) {
            std::swap(line.from, line.to);
            std::swap(line.front, line.back);
        }
        line.special = static_cast<std::uint16_t>(special);
        line.tag = static_cast<std::uint16_t>(tag);
        return id;
    }
    throw std::logic_error("there is no such line");
}

LineId PuzzleMaker::switchIn(int room, int special, int tag) {
    const int slot = rooms_[room].switches++;
    const int side = slot % 4;
    const int half = rooms_[room].openings[side] == 0 ? 32 : rooms_[room].openings[side];
    return slot < 4 ? lineFrom(at(room, side, kHalfRoom, -64), at(room, side, kHalfRoom, -kHalfRoom), special, tag)
                    : lineFrom(at(room, side, kHalfRoom, kHalfRoom), at(room, side, kHalfRoom, half), special, tag);
}

/// Without a room for the key, there is none. The first lock is kept for the fault, and after the last come plain
/// doors.
void PuzzleMaker::fitLock(int room, int keyRoom) {
    const PuzzleRoom& to = rooms_[room];
    const int lock = to.passage == Passage::LockedDoor ? ++locks_ : 0;
    const int special = lock < 3 ? kDoorsAndKeys[lock].first : kPushDoor;
    lineFrom(at(to.parent, to.side, kHalfRoom, 32), at(to.parent, to.side, kHalfRoom, -32), special);
    lineFrom(at(to.parent, to.side, kHalfRoom + 64, -32), at(to.parent, to.side, kHalfRoom + 64, 32), special);
    records_.sectors.modify(passageOf(room)).ceiling = records_.sectors[passageOf(room)].floor;
    if (keyRoom >= 0 && lock < 3)
        addThing(at(keyRoom, lock, 90, 90), kDoorsAndKeys[lock].second);
}

/// A leap from another passage of the room must not get there either.
void PuzzleMaker::raiseOutOfReach(int room) {
    const int parent = rooms_[room].parent;
    int highest = rooms_[parent].floor;
    for (int other = 1; other < kRooms; ++other)
        if (other == parent || rooms_[other].parent == parent)
            highest = std::max<int>(highest, records_.sectors[passageOf(other)].floor);
    Sector& step = records_.sectors.modify(passageOf(room));
    step.floor = static_cast<std::int16_t>(highest + dice_.whole(doom::kMaxStep + 1, 64));
    step.ceiling = static_cast<std::int16_t>(rooms_[parent].floor + kRoomHeight);
}

void PuzzleMaker::fitPassage(int room) {
    const PuzzleRoom& to = rooms_[room];
    const int tag = 100 + room;
    const auto edge = [&](int out, int left) { return at(to.parent, to.side, kHalfRoom + out, left * to.halfWidth); };
    const auto nearSide = [&](int special, int target) { return lineFrom(edge(0, 1), edge(0, -1), special, target); };
    const auto farSide = [&](int special, int target) { return lineFrom(edge(64, -1), edge(64, 1), special, target); };
    const auto sector = [&]() -> Sector& { return records_.sectors.modify(passageOf(room)); };
    const auto shut = [&] { sector().ceiling = sector().floor; };
    const int earlier = dice_.whole(0, room - 1);
    sector().tag = static_cast<std::uint16_t>(tag);
    switch (to.passage) {
    case Passage::Open: break;
    case Passage::Door: shut(), nearSide(kPushDoor, 0), farSide(kPushDoor, 0); break;
    case Passage::SwitchDoor: shut(), switchIn(earlier, kOpenSwitch, tag); break;
    case Passage::TimedDoor: shut(), switchIn(to.parent, kTimedDoorSwitch, tag), farSide(kPushDoor, 0); break;
    case Passage::GunDoor: shut(), switchIn(earlier, kGunDoor, tag); break;
    case Passage::Lift: nearSide(kLiftSwitch, tag); break;
    case Passage::Teleport: nearSide(kWalkTeleport, room + 1), farSide(kWalkTeleport, to.parent + 1); break;
    case Passage::Barrel: addThing(edge(32, 0), kBarrel); break;
    case Passage::LockedDoor: fitLock(room, earlier); break;
    }
    switch (to.plant) {
    case Plant::Nothing:
    case Plant::NarrowGap:
    case Plant::Pit: break;
    case Plant::HighStep: raiseOutOfReach(room); break;
    case Plant::LowCeiling: sector().ceiling = static_cast<std::int16_t>(sector().floor + dice_.whole(30, 55)); break;
    case Plant::Fence: records_.lines.modify(nearSide(0, 0)).flags |= doom::kBlocking; break;
    case Plant::Pillar: addThing(edge(32, 0), kColumn); break;
    case Plant::NoKey: fitLock(room, -1); break;
    case Plant::KeyBehindItsDoor: fitLock(room, room); break;
    case Plant::SwitchBehindItsDoor: shut(), switchIn(room, kOpenSwitch, tag); break;
    case Plant::DropBeforeKey: fitLock(kRooms - 1, to.parent); break;
    case Plant::DoorThatOpensOnce: shut(), blame_ = switchIn(to.parent, kOnceDoorSwitch, tag); break;
    case Plant::SwitchThatShutsDoor: blame_ = switchIn(to.parent, kCloseSwitch, tag); break;
    }
}

Puzzle PuzzleMaker::make() {
    Sketch sketch;
    for (int room = 0; room < kRooms; ++room)
        sketchRoom(sketch, room);
    for (int room = 1; room < kRooms; ++room)
        sketchPassage(sketch, room);
    const PuzzleRoom& faulty = rooms_[faulty_];
    if (faulty.plant == Plant::Pit)
        sketch.sector(
            {{at(faulty_, 3, 36, 36), at(faulty_, 2, 36, 36), at(faulty_, 1, 36, 36), at(faulty_, 0, 36, 36)}},
            faulty.floor - dice_.whole(25, 120), faulty.floor + kRoomHeight);
    records_ = sketch.records();
    addThing(at(0, 0, 0, 0), doom::kPlayerStart);
    for (int room = 0; room < kRooms; ++room) {
        records_.sectors.modify({static_cast<std::uint32_t>(room)}).tag = static_cast<std::uint16_t>(room + 1);
        addThing(at(room, 3, 80, 80), kDestination);
    }
    switchIn(kRooms - 1, kExitSwitch, 0);
    for (int room = 1; room < kRooms; ++room)
        fitPassage(room);

    const SectorLevel level = must(withTold(SectorLevel(records_), profile::Library::builtIn(), "doom2", "vanilla"));
    const SectorId fault = faulty.plant == Plant::Pit             ? passageOf(kRooms)
                           : faulty.plant == Plant::DropBeforeKey ? SectorId{static_cast<std::uint32_t>(faulty_)}
                                                                  : passageOf(faulty_);
    return {level, level.boundsOf(fault).grown(32 * kUnit), blame_};
}

} // namespace

Puzzle puzzle(unsigned seed, Plant plant) {
    return PuzzleMaker(seed, plant).make();
}

} // namespace sw::test
