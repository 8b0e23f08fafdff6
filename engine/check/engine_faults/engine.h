// The engine that a level is for, which says how grave a fault is.
#pragma once

#include "check/check.h"
#include "check/places.h"
#include "level/classic_pictures.h"
#include "profile/weaknesses.h"

namespace sw::check {

using profile::Harm;
using profile::Weakness;

/// It lasts as long as the level, its name and the pictures do.
class Engine {
public:
    /// `mapName` is the level's name in a WAD.
    Engine(const SectorLevel& checked, std::string_view mapName, const Pictures& given);

    Harm harmOf(Weakness weakness, std::size_t amount = 1) const {
        return weaknesses.harmOf(weakness, static_cast<std::int64_t>(amount));
    }
    int limitOf(Weakness weakness) const { return weaknesses.limitOf(weakness).value_or(0); }

    /// An error if the game stops, unless that rests on a guess of the game or the port.
    Severity severityOf(Harm harm) const;
    /// Such as "Doom II with Vanilla (guessed)".
    std::string title() const;
    /// Such as ", which stops Doom II with Vanilla".
    std::string outcomeOf(Harm harm) const;

    /// Null unless the resources are WADs that the engine loads as they are.
    const ClassicPictures* wads() const;
    /// Whether the IWAD is told, and every file was read.
    bool hasAllResources() const;

    const SectorLevel& level;
    const std::string_view name;
    const Pictures& pictures;
    const profile::Weaknesses weaknesses;

private:
    bool isTold_ = false;
};

/// Its message is `cause`, and then where to look. There is at least one id.
template <class Record>
Problem problemAbout(const SectorLevel& level, const std::vector<Id<Record>>& ids, Severity severity,
                     std::string_view kind, const std::string& cause) {
    return {severity, kind, cause + "; see " + describe(level, ids), boxOf(level, ids), ids};
}

/// Leaves the lines as they are in all else.
Fix specialRemoval(std::vector<LineId> lines);
Fix thingRemoval(std::vector<ThingId> things);

/// The harm of a fault that the player may well not meet.
inline Harm atMostGoingWrong(Harm harm) {
    return harm == Harm::Stops ? Harm::GoesWrong : harm;
}

} // namespace sw::check
