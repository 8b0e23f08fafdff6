// As much of a line's action as a walk plays: doors that open, and exits.
#pragma once

#include "common/scene.h"
#include "rules/action.h"

namespace sw::world {

/// A level whose lines say what they do.
template <class T>
concept Playable = scene::Source<T> && requires(const T& source, std::uint32_t line) {
    { source.action(line) } -> std::same_as<rules::Action>;
};

struct PlayedAction {
    enum class Kind : std::uint8_t { None, Exit, DoorThatCloses, DoorThatStays };

    Kind kind = Kind::None;
    bool used = false; ///< Having no gun, the player also uses the lines that want to be shot or bumped.
    bool crossed = false;
    bool behind = false; ///< It opens the sector behind the line, and not those with its tag.
    bool fast = false;
    std::uint16_t tag = 0;

    constexpr explicit PlayedAction(const rules::Action& action) {
        const bool opens =
            action.opensDoor() && (action.aim == rules::Aim::Behind || action.aim == rules::Aim::Sectors);
        if (!action.byPlayer.any() || (!opens && action.effect != rules::Effect::Exit))
            return;
        used = action.byPlayer.use || action.byPlayer.shot || action.byPlayer.bump;
        crossed = action.byPlayer.cross;
        kind = Kind::Exit;
        if (!opens)
            return;
        kind = action.effect == rules::Effect::DoorOpen ? Kind::DoorThatStays : Kind::DoorThatCloses;
        behind = action.aim == rules::Aim::Behind;
        fast = action.speed > 2 * rules::kDoorSpeed;
        tag = static_cast<std::uint16_t>(action.tag);
    }

    constexpr bool doesAnything() const { return kind != Kind::None; }
    friend constexpr bool operator==(const PlayedAction&, const PlayedAction&) = default;
};

} // namespace sw::world
