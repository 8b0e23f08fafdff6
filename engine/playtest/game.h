// A level in play, at one tic.
#pragma once

#include "bsp/live_scene.h"
#include "bsp/viewpoint.h"
#include "level/error.h"
#include "world/world.h"

namespace sw::playtest {

using world::Scope;

struct Setup {
    std::string map; ///< Its name, which decides what a boss's death does.
    int skill = 3;   ///< From 1 to 5.
    /// In the place of the player start.
    std::optional<bsp::Viewpoint> from;
    Scope scope = Scope::Everything;
    std::optional<world::Engine> engine; ///< In the place of that of the level's port.
    std::uint32_t seed = 0;              ///< Of Boom's random numbers.
};

enum class Ending : std::uint8_t { None, Exit, SecretExit, Death };

/// What a display shows. Each `...At` is the tic of the last such event, or 0 if there was none.
struct Status {
    int health = 0;
    int armour = 0;
    int bullets = 0;
    int suitTics = 0; ///< How much longer floors do not hurt.
    rules::KeySet keys = 0;
    int secrets = 0;
    int allSecrets = 0;
    Ending ending = Ending::None;

    int hurtAt = 0;
    int firedAt = 0;
    int secretAt = 0;
    int teleportedAt = 0;
    int pickedUpAt = 0;
    ThingId pickedUp;
    int lockedOutAt = 0;
    rules::Lock lockedOutBy;
};

/// A value: a copy plays on by itself. It never changes its level.
class Game {
public:
    /// Before the first tic. Refuses a level that has nowhere for the player to start.
    static Result<Game> start(const bsp::LiveScene& scene, const Setup& setup);

    /// Does nothing after an exit. After a death the level goes on.
    void advance(const world::Command& command);
    /// As if the player did to the line whatever it asks for. Returns whether that started anything.
    bool setOff(LineId line);
    /// The same game in an edited level. What the edit has changed is as the new level has it, and all else goes on.
    Game carriedInto(const bsp::LiveScene& edited) const;

    const bsp::LiveScene& scene() const;
    const Setup& setup() const;
    /// How many have been played.
    int tic() const;
    Status status() const;
    /// Whether `Command::killsBosses` would do anything.
    bool hasBosses() const;

    /// The sectors whose heights, light, flats or type a special has touched so far, in order.
    std::vector<SectorId> changedSectors() const;
    /// Those with a mover that is under way or waiting, in order. Stopped crushers and lifts are not among them.
    std::vector<SectorId> movingSectors() const;
    /// Where a teleport would put one who stood at the middle of the line. Nothing for any other line.
    std::optional<bsp::Viewpoint> destinationOf(LineId line) const;

    /// All of it, in Doom's own numbers. It is for reading only, and lasts until this game is next assigned to.
    world::State state() const;
    /// Of two games in one level.
    bool operator==(const Game& other) const { return memory_ == other.memory_; }

private:
    struct Constants;

    Game(const bsp::LiveScene& scene, const Setup& setup);
    world::State writable();

    std::shared_ptr<const Constants> constants_;
    std::vector<std::byte> memory_;
};

} // namespace sw::playtest
