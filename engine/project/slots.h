// The slot that each level of a project gets in a WAD or a PK3, and the route through those slots.
#pragma once

#include "formats/output_level.h"
#include "project/project.h"

#include <span>

namespace sw::project {

/// The one that is told, or else that of the IWAD, or else that of the first sector level.
std::string gameOf(const Project& project, std::span<const formats::OutputLevel> levels);

/// `levels` are the project's, in order, under their own names. One that cannot be loaded may be left empty, and so
/// may their assets.
std::vector<std::string> slotsOf(const Project& project, std::span<const formats::OutputLevel> levels);

/// Where a level's exits lead.
struct Exits {
    std::string next; ///< Empty where the game ends.
    std::string secretNext;
    bool startsEpisode = false;
};

/// How a game names its maps, and how it goes from one to the next unless it is told otherwise.
class SlotOrder {
public:
    explicit SlotOrder(const std::string& game);

    bool hasEpisodes() const { return episodes_; }
    /// Counts up through the slots, and is empty for a name that is none of this game's.
    std::optional<int> numberOf(std::string_view slot) const;
    /// The next that is not secret. An empty slot comes before the first.
    std::string after(std::string_view slot) const;
    /// Whether the game's menu leads there.
    bool isStart(std::string_view slot) const;
    bool endsEpisode(std::string_view slot) const;
    /// The slot whose secret exit leads to this one, if that is among `slots`. Otherwise empty.
    std::string secretEntry(std::string_view slot, std::span<const std::string> slots) const;

    /// For each of `slots`, in their order. A secret level is reached by its secret exit alone, and a name that is no
    /// slot of the game is on no route.
    std::vector<std::optional<Exits>> route(std::span<const std::string> slots) const;

private:
    std::string nameOf(int number) const;

    bool episodes_ = false;
    std::vector<std::pair<std::string, std::string>> secretExits_; ///< From and to.
};

} // namespace sw::project
