#include "world/carry_over.h"

#include "world/motion.h"
#include "world/planes.h"
#include "world/player.h"
#include "world/things.h"

namespace sw::world {
namespace {

class Carrier {
public:
    Carrier(const State& before, State& after) : before_(before), after_(after) {}

    void run() {
        after_.summary.tic = before_.summary.tic;
        after_.summary.random = before_.summary.random;
        after_.summary.exit = before_.summary.exit;
        after_.summary.playerIsDead = before_.summary.playerIsDead;
        carrySectors();
        carryMovers();
        carryLights();
        carryTriggers();
        carryDrives();
        carryThings();
        carryPlayer();
    }

private:
    bool exists(Index sector) const { return sector < after_.map.facts().capacity.sectors; }

    bool keepsSector(Index sector) const {
        return exists(sector) && sector < before_.map.facts().capacity.sectors &&
               before_.map.heights(sector) == after_.map.heights(sector) &&
               before_.map.sector(sector).traits == after_.map.sector(sector).traits;
    }

    bool keepsThing(Index thing) const {
        if (thing >= before_.fates.size() || thing >= after_.fates.size())
            return false;
        Thing old = before_.map.thing(thing);
        old.trigger = after_.map.thing(thing).trigger;
        return old == after_.map.thing(thing);
    }

    bool keepsLight(Index sector) const {
        return keepsSector(sector) && before_.map.sector(sector).light == after_.map.sector(sector).light;
    }

    void carrySectors() {
        for (ChangedSector old : before_.changedSectors) {
            ChangedSector* now = keepsSector(old.index) ? after_.changing(old.index) : nullptr;
            if (!now)
                continue;
            if (!keepsLight(old.index))
                old.light = now->light;
            old.floorFlatOf = exists(old.floorFlatOf) ? old.floorFlatOf : old.index;
            old.ceilingFlatOf = exists(old.ceilingFlatOf) ? old.ceilingFlatOf : old.index;
            *now = old;
        }
    }

    void carryMovers() {
        after_.movers.removeIf([&](const Mover& mover) { return keepsSector(mover.sector); });
        for (Mover mover : before_.movers) {
            if (!keepsSector(mover.sector) || after_.movers.isFull() || !after_.changing(mover.sector))
                continue;
            mover.near = blocksNear(after_, mover.sector);
            mover.newFlatOf = exists(mover.newFlatOf) ? mover.newFlatOf : mover.sector;
            after_.movers.add(mover);
        }
    }

    void carryLights() {
        // Those that the map starts are in the order of their sectors.
        const std::span started(after_.lights.begin(), after_.lights.end());
        for (const Light& old : before_.lights) {
            if (!keepsLight(old.sector) || !after_.changing(old.sector))
                continue;
            const auto now = std::ranges::lower_bound(started, old.sector, {}, &Light::sector);
            if (now != started.end() && now->sector == old.sector && now->kind == old.kind) {
                now->countdown = old.countdown;
                now->rising = old.rising;
            } else if (!after_.lights.isFull()) {
                after_.lights.add(old);
            }
        }
    }

    void carryTriggers() {
        for (Index index = 0; index < before_.triggers.size(); ++index) {
            const TriggerState old = before_.triggers[index];
            if (!old.usedUp && !old.turnedRound && old.switchedAt == 0)
                continue;
            const Trigger trigger = before_.map.trigger(index);
            for (Index now = 0; now < after_.triggers.size(); ++now)
                if (after_.map.trigger(now) == trigger)
                    after_.triggers[now] = old;
        }
    }

    void carryDrives() {
        for (Drive& drive : after_.drives) {
            const Force force = after_.map.force(drive.force);
            const Heights heights = after_.heights(force.control);
            drive.lastHeights = heights.floor + heights.ceiling;
            for (const Drive& old : before_.drives) {
                if (before_.map.force(old.force) == force) {
                    drive.rate = old.rate;
                    drive.shift = old.shift;
                }
            }
        }
    }

    /// It keeps its place among the others.
    void resume(Body& now, Body old) {
        old.thing = now.thing;
        old.next = now.next;
        old.sector = after_.map.sectorAt(old.place);
        now = old;
        refit(after_, now);
    }

    void carryThings() {
        for (Index thing = 0; thing < after_.fates.size(); ++thing) {
            const Body* old = keepsThing(thing) ? findBody(before_, thing) : nullptr;
            const Occupant now{.thing = thing, .body = findBody(after_, thing)};
            const bool isPlayer = (old && old == before_.playerBody()) || (now.body && now.body == after_.playerBody());
            if (isPlayer || !keepsThing(thing) || after_.fates[thing] == Fate::Gone)
                continue;
            if (before_.fates[thing] == Fate::Gone)
                removeThing(after_, now);
            else if (Body* body = old ? loosen(after_, now) : nullptr)
                resume(*body, *old);
            else if (!now.body)
                after_.fates[thing] = Fate::Placed == before_.fates[thing] ? Fate::Placed : Fate::Settled;
        }
    }

    void carryPlayer() {
        if (!before_.playerBody())
            return;
        const Index body = after_.player.body;
        after_.player = before_.player;
        after_.player.body = body;
        resume(*after_.playerBody(), *before_.playerBody());
        placeEyes(after_);
    }

    const State& before_;
    State& after_;
};

} // namespace

void carryOver(const State& before, State& after) {
    Carrier(before, after).run();
}

} // namespace sw::world
