#include "solve/words.h"

#include "common/doom.h"
#include "level/actions.h"
#include "level/letters.h"
#include "level/record_names.h"
#include "level/thing_filter.h"
#include "playtest/level_things.h"
#include "solve/territory.h"
#include "world/world.h"

#include <fmt/format.h>

#include <bit>
#include <map>

namespace sw::solve {
namespace {

constexpr int kPlayerWidth = 2 * doom::kPlayerRadius;

/// "a, b and c".
std::string listed(const std::vector<std::string>& items) {
    if (items.size() < 2)
        return items.empty() ? "" : items.front();
    return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string describeUnplayed(Unplayed feature) {
    switch (feature) {
    case Unplayed::Script: return "scripts";
    case Unplayed::Polyobject: return "polyobjects";
    case Unplayed::Portal: return "portals";
    case Unplayed::Floor3d: return "3-D floors";
    case Unplayed::Slope: return "slopes";
    case Unplayed::Special: return "rare kinds of mover";
    case Unplayed::Current: return "sectors with a current";
    case Unplayed::Flight: return "a means of flight";
    case Unplayed::BossAction: return "an action for a monster's death in its MAPINFO";
    }
    return {};
}

/// Between the walls on either side of a place. Nothing unless they are too close for the player.
std::optional<double> widthBetweenWalls(const SectorLevel& level, Point place) {
    std::vector<Segment> walls;
    for (const LineId id : level.linesIn(Box::around(place, kPlayerWidth * kUnit)))
        if (const Linedef& line = level.lines()[id]; !line.front || !line.back)
            walls.push_back(level.segment(id));
    std::optional<double> narrowest;
    for (const Segment& one : walls) {
        for (const Segment& other : walls) {
            const bool areOpposite = dot(nearestOn(one, place) - place, nearestOn(other, place) - place) < 0;
            for (const Point corner : {one.from, one.to}) {
                const double width = sw::distance(corner, nearestOn(other, corner));
                if (areOpposite && width >= 1 && width <= narrowest.value_or(kPlayerWidth))
                    narrowest = width;
            }
        }
    }
    return narrowest;
}

} // namespace

std::string_view nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Finished: return "finished";
    case Verdict::Blocked: return "blocked";
    case Verdict::Unknown: break;
    }
    return "unknown";
}

std::string_view nameOf(Step::Kind kind) {
    switch (kind) {
    case Step::Kind::Use: return "use";
    case Step::Kind::Cross: return "cross";
    case Step::Kind::Shoot: return "shoot";
    case Step::Kind::Leap: return "leap";
    case Step::Kind::Drop: return "drop";
    case Step::Kind::Teleport: return "teleport";
    case Step::Kind::PickUp: return "pick-up";
    case Step::Kind::Secret: return "secret";
    case Step::Kind::BossDeath: return "boss-death";
    case Step::Kind::Exit: break;
    }
    return "exit";
}

std::string_view nameOf(Doubt doubt) {
    switch (doubt) {
    case Doubt::BossDeath: return "boss-death";
    case Doubt::Monster: return "monster";
    case Doubt::Unplayed: return "unplayed";
    case Doubt::NoRoute: return "no-route";
    case Doubt::OutOfEffort: return "gave-up";
    case Doubt::None: break;
    }
    return {};
}

std::string clockTime(int tics) {
    const int seconds = (tics + world::kTicsPerSecond - 1) / world::kTicsPerSecond;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string describeSkills(std::span<const int> skills) {
    std::vector<std::string> numbers;
    for (const int skill : skills)
        numbers.push_back(std::to_string(skill));
    return (skills.size() == 1 ? "skill " : "skills ") + listed(numbers);
}

bool needsOneKey(const rules::Lock& lock) {
    return std::popcount(lock.all) + std::ranges::count_if(lock.oneOf, std::identity()) == 1;
}

Point pointOf(Vec2 place) {
    return Point::nearest(place.x, place.y).rounded();
}

std::string Words::verdict(const Solution& solution) const {
    switch (solution.verdict) {
    case Verdict::Finished:
        return fmt::format("can be finished on skill {} in {}", options_.skill, clockTime(solution.route.tics()));
    case Verdict::Blocked: return fmt::format("cannot be finished on skill {}", options_.skill);
    case Verdict::Unknown: break;
    }
    return fmt::format("no finish was proved on skill {}", options_.skill);
}

std::string Words::cause(const Solution& solution) const {
    return solution.verdict == Verdict::Blocked ? block(solution.block) : doubt(solution);
}

std::string Words::doubt(const Solution& solution) const {
    const std::vector<Step>& taken = solution.route.steps;
    const bool exits = !taken.empty() && taken.back().kind == Step::Kind::Exit;
    const std::string where = solution.trouble ? "; it last failed near " + describe(pointOf(*solution.trouble)) : "";
    switch (solution.doubt) {
    case Doubt::BossDeath:
        return fmt::format("the exit needs the death of {}, and the solver does not fight", bosses());
    case Doubt::Monster: return "unless a monster sets something off, " + block(solution.block);
    case Doubt::Unplayed: {
        std::vector<std::string> features(solution.unplayed.size());
        std::ranges::transform(solution.unplayed, features.begin(), describeUnplayed);
        return fmt::format("the level has {}, which the solver does not play{}", listed(features),
                           exits ? "; without them, its route reaches an exit" : "");
    }
    case Doubt::NoRoute:
        if (hasUnknownSpecials(level_))
            return "the solver found no route, and the level has specials that its port lacks";
        return "the solver found no route, nor anything that rules one out" + where;
    case Doubt::OutOfEffort: return "the solver gave up before it had tried everything" + where;
    case Doubt::None: break;
    }
    return {};
}

std::string Words::block(const Block& block) const {
    if (block.obstacles.empty() || block.obstacles.front().kind == Obstacle::Kind::NoExit)
        return "there is no exit that the player can set off";
    const std::string exit = block.exit ? fmt::format("the exit, {},", describe(level_, block.exit)) : "the exit";
    return fmt::format("{} cannot be reached: {}", exit, obstacles(block));
}

std::string Words::obstacles(const Block& block) const {
    std::string text;
    for (const Obstacle& each : block.obstacles)
        text += (text.empty() ? "" : ", which cannot be reached: ") + obstacle(each);
    if (block.isCircular)
        text += block.obstacles.size() == 1 ? ", which lies beyond it" : ", which lies beyond one of these";
    return text;
}

std::string Words::obstacle(const Obstacle& obstacle) const {
    const Point place = pointOf(obstacle.place);
    const std::string at = describe(obstacle.line ? level_.segment(obstacle.line).box().centre() : place);
    switch (obstacle.kind) {
    case Obstacle::Kind::NoExit: return "there is no exit";
    case Obstacle::Kind::NoOpening: return "no opening leads there";
    case Obstacle::Kind::OutOfTouch:
        if (obstacle.thing)
            return "the player gets near, but cannot pick it up";
        if (obstacle.line && actionOf(level_, level_.lines()[obstacle.line]).byPlayer.cross)
            return "it must be walked over, but cannot be crossed";
        return "the player gets near, but cannot set it off";
    case Obstacle::Kind::Gap: return fmt::format("{} at {} is in the way", gap(place), at);
    case Obstacle::Kind::Thing:
        return fmt::format("a solid thing is in the way: the {}, {}", thingName(obstacle.thing),
                           describe(level_, obstacle.thing));
    case Obstacle::Kind::Impassable: return fmt::format("an impassable line at {} is in the way", at);
    case Obstacle::Kind::Step:
        return fmt::format("a step of {} (the player climbs {}) at {} is in the way", obstacle.amount,
                           doom::kMaxStep + level_.profile().jump, at);
    case Obstacle::Kind::Headroom:
        return fmt::format("headroom of {} (the player needs {}) at {} is in the way", obstacle.amount,
                           doom::kPlayerHeight, at);
    case Obstacle::Kind::MissingKey: return lockOf(obstacle.line) + ", which is missing on this skill";
    case Obstacle::Kind::KeyBeyond:
        return lockOf(obstacle.line) + (obstacle.thing ? ", " + describe(level_, obstacle.thing) : "");
    case Obstacle::Kind::TriggerBeyond: break;
    }
    const bool isSector = level_.sectors().find(obstacle.sector) != nullptr;
    return fmt::format("{} at {} is in the way until it is moved by {}",
                       isSector ? describe(level_, obstacle.sector) : "a sector", describe(place),
                       obstacle.line ? describe(level_, obstacle.line) : "a thing's special");
}

std::string Words::gap(Point place) const {
    if (const std::optional<double> width = widthBetweenWalls(level_, place))
        return fmt::format("a gap {:.0f} wide (the player needs {})", *width, kPlayerWidth + 1);
    return fmt::format("a narrow gap (the player needs {})", kPlayerWidth + 1);
}

std::string Words::lockOf(LineId line) const {
    if (!line)
        return "a lock needs a key";
    const rules::Lock lock = actionOf(level_, level_.lines()[line]).lock;
    return fmt::format("{} needs {}{}", describe(level_, line), needsOneKey(lock) ? "the " : "",
                       level_.profile().lockTitle(lock));
}

std::string Words::softLock(const SoftLock& lock) const {
    if (lock.kind == SoftLock::Kind::Trigger)
        return fmt::format("no exit is left once the player sets off {}{}",
                           lock.line ? special(lock.line) : "a thing's special",
                           lock.sectors.empty() ? "" : ", which moves " + describe(level_, lock.sectors));
    const std::string around = describe(middleOf(lock));
    if (lock.lowestEdge == 0)
        return fmt::format("the place around {} has no way out", around);
    return fmt::format("the pit around {} has no way out: its lowest edge is a step of {} (the player climbs {})",
                       around, lock.lowestEdge, doom::kMaxStep + level_.profile().jump);
}

Point Words::middleOf(const SoftLock& trap) const {
    Box box;
    for (const SectorId sector : trap.sectors)
        box.include(level_.boundsOf(sector));
    const bool isInside = !box.empty() && std::ranges::count(trap.sectors, level_.sectorAt(box.centre())) > 0;
    return isInside ? box.centre().rounded() : pointOf(trap.place);
}

std::string Words::special(LineId line) const {
    const std::optional<std::string> name = level_.profile().specialName(level_.lines()[line].special);
    return name ? fmt::format("{} [{}]", describe(level_, line), *name) : describe(level_, line);
}

std::string Words::step(const Step& step) const {
    const std::string place = describe(pointOf(step.place));
    const std::string line = step.line ? special(step.line) : "the line near " + place;
    const std::string sector = level_.sectors().find(step.sector) ? describe(level_, step.sector) : "a sector";
    switch (step.kind) {
    case Step::Kind::Use: return "use " + line;
    case Step::Kind::Cross: return "cross " + line;
    case Step::Kind::Shoot:
        return "shoot " +
               (step.thing ? fmt::format("the {}, {}", thingName(step.thing), describe(level_, step.thing)) : line);
    case Step::Kind::Leap: return "leap to " + place;
    case Step::Kind::Drop: return fmt::format("drop into {} at {}", sector, place);
    case Step::Kind::Teleport:
        return step.line ? "teleport by " + describe(level_, step.line) : "teleport from " + place;
    case Step::Kind::PickUp:
        return step.thing ? fmt::format("pick up the {}, {}", thingName(step.thing), describe(level_, step.thing))
                          : "pick up the thing near " + place;
    case Step::Kind::Secret: return fmt::format("find the secret in {} at {}", sector, place);
    case Step::Kind::BossDeath: return "kill " + bosses();
    case Step::Kind::Exit: break;
    }
    return step.line ? "exit by " + special(step.line) : "the level ends at " + place;
}

std::vector<std::string> Words::steps(const Route& route) const {
    std::vector<std::string> phrases(route.steps.size());
    std::ranges::transform(route.steps, phrases.begin(), [&](const Step& each) { return step(each); });
    return phrases;
}

std::string Words::thingName(ThingId thing) const {
    const profile::ThingType* type = level_.profile().things.find(level_.things()[thing].type);
    return type ? toLower(type->name) : "unknown thing";
}

std::string Words::keys(const Route& route) const {
    std::vector<std::string> names(route.keys.size());
    std::ranges::transform(route.keys, names.begin(), [&](ThingId key) { return thingName(key); });
    return names.empty() ? "none" : listed(names);
}

std::string Words::secrets(const Route& route) const {
    std::vector<std::string> numbers;
    for (const SectorId sector : route.secrets)
        if (level_.sectors().find(sector))
            numbers.push_back(std::to_string(level_.sectors().numberOf(sector)));
    std::string count = fmt::format("{} of {}", route.secrets.size(), route.allSecrets);
    if (numbers.empty())
        return count;
    return fmt::format("{} ({} {})", count, numbers.size() == 1 ? "sector" : "sectors", listed(numbers));
}

std::string Words::bosses() const {
    const ThingPresence presence(level_);
    std::map<std::string, int> counts;
    for (const auto& [id, thing] : level_.things())
        if (playtest::isBoss(level_, thing, options_.map) && presence.onSkill(thing, options_.skill) &&
            presence.inMode(thing, GameMode::SinglePlayer))
            ++counts[thingName(id)];
    std::vector<std::string> names;
    names.reserve(counts.size());
    for (const auto& [name, count] : counts)
        names.push_back((count == 1 ? "the " : "every ") + name);
    return names.empty() ? "a boss" : listed(names);
}

} // namespace sw::solve
