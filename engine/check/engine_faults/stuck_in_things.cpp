// Monsters and players that start so deep in another thing that no step takes them out of it.
#include "check/engine_faults/faults.h"
#include "check/engine_faults/joined_sectors.h"
#include "check/standing.h"
#include "edit/properties.h"
#include "level/actions.h"
#include "level/sort_unique.h"
#include "level/thing_filter.h"

#include <bitset>
#include <map>
#include <numbers>
#include <set>

namespace sw::check {
namespace {

constexpr int kStepDirections = 8;
/// A bit for each skill, alone and then in cooperative play.
using Situations = std::bitset<std::size_t{2} * rules::kSkills>;

struct Body {
    ThingId id;
    Point at;
    int radius = 0;
    int height = 0;
    int stride = 0; ///< 0 for one that never moves.
    bool isPlayer = false;
    Situations present;
    std::vector<std::size_t> near; ///< Other bodies, of which a step away is enough to touch one.
};

bool overlapAt(Point at, int radius, const Body& other) {
    const Coord reach = (radius + other.radius) * kUnit;
    return std::abs(at.x - other.at.x) < reach && std::abs(at.y - other.at.y) < reach;
}

Point stepFrom(Point at, double length, int direction) {
    const double angle = 2 * std::numbers::pi * direction / kStepDirections;
    return Point::nearest(toUnits(at.x) + length * std::cos(angle), toUnits(at.y) + length * std::sin(angle));
}

/// Null for a thing that a mod has changed, whose stride and ways are not known.
const profile::ThingType* unchangedTypeOf(const SectorLevel& level, const Thing& thing) {
    const profile::ThingType* type = level.profile().things.find(thing.type);
    const profile::ThingType* original = level.profile().withoutMod().things.find(thing.type);
    const bool isSame = type && original && type->sprite == original->sprite && type->radius == original->radius &&
                        type->solid == original->solid && type->isMonster == original->isMonster;
    return isSame ? type : nullptr;
}

std::vector<Body> bodiesOf(const Engine& engine) {
    constexpr int kPlayersStride = 24; // A player who runs against a thing still gathers speed.
    const SectorLevel& level = engine.level;
    const ThingPresence presence(level);
    const ThingId start = level.playerStart();
    std::vector<Body> bodies;
    for (const auto& [id, thing] : level.things()) {
        const profile::ThingType* type = unchangedTypeOf(level, thing);
        // A special or a script may move or remove a thing that has a tag.
        if (!type || thing.tag != 0 || (!type->solid && id != start))
            continue;
        Body body{id, thing.at, type->radius, type->height};
        body.isPlayer = id == start;
        if (body.isPlayer)
            body.stride = kPlayersStride;
        else if (type->isMonster && !type->hangs)
            body.stride = engine.weaknesses.strideOf(thing.type);
        const bool alone = presence.inMode(thing, GameMode::SinglePlayer);
        const bool together = presence.inMode(thing, GameMode::Cooperative);
        for (std::size_t skill = 0; skill < rules::kSkills; ++skill) {
            const bool onSkill = presence.onSkill(thing, static_cast<int>(skill) + 1);
            body.present[skill] = onSkill && alone;
            body.present[rules::kSkills + skill] = onSkill && together;
        }
        bodies.push_back(std::move(body));
    }
    return bodies;
}

class StuckCheck {
public:
    explicit StuckCheck(const Engine& engine)
        : level_(engine.level), bodies_(bodiesOf(engine)),
          heightsCount_(engine.level.profile().settings.has("things pass over", "yes")) {}

    void run(Problems& problems) {
        findNeighbours();
        std::map<std::size_t, Jam> jams;
        for (std::size_t situation = 0; situation < Situations().size(); ++situation)
            for (const auto& [index, holder] : stuckIn(situation))
                jams.insert({index, {holder, situation}});
        if (jams.empty())
            return;
        const std::vector<bool> joined = sectorsJoinedToPlay(level_);
        const std::set<int> heapTags = tagsOfHeaps();
        std::set<std::size_t> named;
        for (const auto& [index, jam] : jams) {
            const SectorId sector = level_.sectorAt(bodies_[index].at);
            if (named.contains(index) || !sector || !joined[sector.value] ||
                heapTags.contains(level_.sectors()[sector].tag))
                continue;
            named.insert(jam.holder);
            problems.push_back(problemOf(bodies_[index], jam));
        }
    }

private:
    struct Jam {
        std::size_t holder = 0;
        std::size_t situation = 0; ///< The first in which it is stuck.
    };

    int bottomOf(const Body& body) const {
        const Thing& thing = level_.things()[body.id];
        const Sector* sector = level_.sectors().find(level_.sectorAt(body.at));
        if (!sector)
            return 0;
        return level_.profile().things.find(thing.type)->hangs ? sector->ceiling - body.height - thing.height
                                                               : sector->floor + thing.height;
    }

    bool shareHeight(const Body& one, const Body& other) const {
        if (!heightsCount_)
            return true;
        const int rise = bottomOf(other) - bottomOf(one);
        return rise < one.height && -rise < other.height;
    }

    /// Through a grid, each of whose cells lists only so many: a heap of thousands then costs what it holds.
    void findNeighbours() {
        constexpr int kCellBits = kFractionBits + 7;
        constexpr std::size_t kMostInCell = 64;
        constexpr int kFarthest = 256;
        const auto forEachCell = [&](const Body& body, int margin, const auto& visit) {
            const Box box = Box::around(body.at, std::min(body.radius + margin, kFarthest) * kUnit);
            for (int x = box.low.x >> kCellBits; x <= box.high.x >> kCellBits; ++x)
                for (int y = box.low.y >> kCellBits; y <= box.high.y >> kCellBits; ++y)
                    visit(std::pair(x, y));
        };
        std::map<std::pair<int, int>, std::vector<std::size_t>> cells;
        for (std::size_t index = 0; index < bodies_.size(); ++index) {
            forEachCell(bodies_[index], 0, [&](std::pair<int, int> cell) {
                if (std::vector<std::size_t>& listed = cells[cell]; listed.size() < kMostInCell)
                    listed.push_back(index);
            });
        }
        for (std::size_t index = 0; index < bodies_.size(); ++index) {
            Body& body = bodies_[index];
            if (body.stride == 0)
                continue;
            forEachCell(body, body.stride, [&](std::pair<int, int> cell) {
                for (const std::size_t other : cells[cell])
                    if (other != index && overlapAt(body.at, body.radius + body.stride, bodies_[other]) &&
                        shareHeight(body, bodies_[other]))
                        body.near.push_back(other);
            });
            sortUnique(body.near);
            if (std::ranges::any_of(body.near,
                                    [&](std::size_t other) { return overlapAt(body.at, body.radius, bodies_[other]); }))
                overlapping_.push_back(index);
        }
    }

    /// Each with a body that holds it. One that can step away frees those that it held, so this goes round until none
    /// does.
    std::map<std::size_t, std::size_t> stuckIn(std::size_t situation) const {
        std::map<std::size_t, std::size_t> stuck;
        for (const std::size_t index : overlapping_)
            if (bodies_[index].present[situation])
                stuck[index] = index;
        const auto holderAt = [&](const Body& body, Point at) -> std::optional<std::size_t> {
            for (const std::size_t other : body.near) {
                const Body& obstacle = bodies_[other];
                if (obstacle.present[situation] && (obstacle.stride == 0 || stuck.contains(other)) &&
                    overlapAt(at, body.radius, obstacle))
                    return other;
            }
            return std::nullopt;
        };
        std::vector<std::size_t> open(overlapping_.rbegin(), overlapping_.rend());
        while (!open.empty()) {
            const std::size_t index = open.back();
            open.pop_back();
            if (!stuck.contains(index))
                continue;
            const Body& body = bodies_[index];
            const std::optional<std::size_t> holder = holderAt(body, body.at);
            bool isHeld = holder.has_value();
            for (int direction = 0; isHeld && direction < kStepDirections; ++direction)
                isHeld = holderAt(body, stepFrom(body.at, body.stride, direction)).has_value();
            if (holder && isHeld) {
                stuck[index] = *holder;
            } else {
                stuck.erase(index);
                open.insert(open.end(), body.near.begin(), body.near.end());
            }
        }
        return stuck;
    }

    /// Monsters are heaped on purpose to be crushed, or to wait on a conveyor.
    std::set<int> tagsOfHeaps() const {
        std::set<int> tags;
        for (const auto& [id, line] : level_.lines()) {
            const rules::Action action = line.special == 0 ? rules::Action() : actionOf(level_, line);
            const bool carries = action.effect == rules::Effect::Carry;
            if (action.tag != 0 && (carries || action.effect == rules::Effect::Crusher))
                tags.insert(action.tag);
        }
        return tags;
    }

    Problem problemOf(const Body& body, const Jam& jam) const {
        const auto nameOfBody = [&](const Body& one) {
            return one.isPlayer ? std::string("the player start")
                                : fmt::format("thing {} (type {})", level_.things().numberOf(one.id),
                                              level_.things()[one.id].type);
        };
        const Body& holder = bodies_[jam.holder];
        std::string when;
        if (jam.situation % rules::kSkills != 0)
            when = fmt::format(" on skill {}", jam.situation % rules::kSkills + 1);
        if (jam.situation >= rules::kSkills)
            when += " in cooperative play";
        const std::vector ids{body.id, holder.id};
        return {
            Severity::Warning,
            "thing-stuck",
            fmt::format("{} at {} is stuck in {}{}", nameOfBody(body), sw::describe(body.at), nameOfBody(holder), when),
            boxOf(level_, ids),
            ids,
            Fix{"Nudge free", [id = body.id](const SectorLevel& now) { return nudgedFree(now, id); }}};
    }

    /// To the nearest place found in its own sector that is clear of walls and of all solid things.
    static Result<SectorLevel> nudgedFree(const SectorLevel& level, ThingId id) {
        constexpr int kFarthest = 320;
        const Thing& thing = level.things()[id];
        const int radius = level.profile().things.find(thing.type)->radius;
        std::vector<Body> others;
        for (const auto& [otherId, other] : level.things())
            if (const profile::ThingType* type = level.profile().things.find(other.type);
                otherId != id && type && (type->solid || type->isStart))
                others.push_back({otherId, other.at, type->radius});
        const SectorId sector = level.sectorAt(thing.at);
        for (int reach = 4; reach <= kFarthest; reach += 4) {
            for (int direction = 0; direction < kStepDirections; ++direction) {
                const Point place = stepFrom(thing.at, reach, direction).rounded();
                const auto isInWay = [&](const Body& other) { return overlapAt(place, radius, other); };
                if (level.sectorAt(place) == sector && std::ranges::none_of(others, isInWay) &&
                    !touchesLine(level, place, radius) && !wallBetween(level, {thing.at, place}))
                    return edit::changeThings(level, std::array{id}, {.at = place});
            }
        }
        return refused("its sector has no free place near it; move it by hand");
    }

    static bool touchesLine(const SectorLevel& level, Point at, int radius) {
        const Box box = Box::around(at, radius * kUnit);
        return std::ranges::any_of(level.linesIn(box), [&](LineId line) { return mayTouch(level.segment(line), box); });
    }

    const SectorLevel& level_;
    std::vector<Body> bodies_;
    bool heightsCount_;
    std::vector<std::size_t> overlapping_; ///< Those that can move, and start in another.
};

} // namespace

void checkStuckInThings(const Engine& engine, Problems& problems) {
    if (engine.weaknesses.has(Weakness::StuckThings))
        StuckCheck(engine).run(problems);
}

} // namespace sw::check
