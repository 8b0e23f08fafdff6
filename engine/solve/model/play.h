// One try at a level: its state, and the commands and deeds that led there. A copy plays on by itself.
#pragma once

#include "solve/model/goals.h"
#include "solve/route.h"
#include "world/world.h"

namespace sw::solve {

/// What the player set out to do, and did.
struct Deed {
    Step::Kind kind = Step::Kind::Use;
    Goal goal = kNone;
    int tic = 0;
};

class Play {
public:
    /// The map must outlive it. `skill` is from 1 to 5. Nothing if the map has no start.
    static std::optional<Play> start(const world::Map& map, int skill);

    void advance(const world::Command& command);
    void note(Step::Kind kind, Goal goal = kNone) { deeds_.push_back({kind, goal, tic()}); }
    /// Goes back to a tic, by playing on to it from an earlier copy of this.
    void rewind(const Play& earlier, int wanted);

    /// It lasts until this is next assigned to. What is written to it is not among the commands.
    world::State state() const { return {*map_, const_cast<Play*>(this)->memory_}; }
    const world::Summary& summary() const { return *reinterpret_cast<const world::Summary*>(memory_.data()); }
    const world::Body& body() const { return *state().playerBody(); }
    Vec2 position() const { return world::toFloat(body().place); }
    int tic() const { return summary().tic; }
    bool hasExited() const { return summary().exit != world::Exit::None; }
    bool isDead() const { return summary().playerIsDead; }
    bool isOver() const { return hasExited() || isDead(); }

    const std::vector<world::Command>& commands() const { return commands_; }
    const std::vector<Deed>& deeds() const { return deeds_; }

private:
    explicit Play(const world::Map& map) : map_(&map), memory_(world::State::sizeFor(map.facts().capacity)) {}

    const world::Map* map_;
    std::vector<std::byte> memory_;
    std::vector<world::Command> commands_;
    std::vector<Deed> deeds_;
};

} // namespace sw::solve
