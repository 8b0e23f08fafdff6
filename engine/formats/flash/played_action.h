// As much of a line's action as version 1 of the pack plays: doors that open, and exits.
#pragma once

#include "rules/action.h"

namespace sw::formats {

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

} // namespace sw::formats
