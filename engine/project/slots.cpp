#include "project/slots.h"

#include "formats/profile_files.h"
#include "formats/wad/iwads.h"
#include "formats/wad/wad_writer.h"
#include "level/definitions.h"
#include "level/letters.h"
#include "project/contents.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace sw::project {
namespace {

/// In the number of ExMy, the episode counts this much.
constexpr int kEpisodeStep = 100;
constexpr int kLastOfEpisode = 8;

int numberAfter(char letter, std::string_view slot) {
    int number = 0;
    if (const std::size_t place = slot.find(letter); place != std::string_view::npos)
        std::from_chars(slot.data() + place + 1, slot.data() + slot.size(), number);
    return number;
}

/// ZDoom's mods name their maps as they like, and their scripts and MAPINFO rely on those names.
bool isNamedByMod(const formats::OutputLevel& output, const std::string& name) {
    return name == "TITLEMAP" || (output.assets && output.assets->definitions().maps.contains(toLower(name)));
}

} // namespace

std::string gameOf(const Project& project, std::span<const formats::OutputLevel> levels) {
    if (formats::installedProfiles().hasGame(project.game))
        return project.game;
    if (const std::string iwad = iwadOf(project); !iwad.empty())
        if (std::string game = formats::gameOf(iwad); !game.empty())
            return game;
    for (const formats::OutputLevel& output : levels)
        if (const SectorLevel* sectors = output.level.sectorLevel(); sectors && !sectors->lines().empty())
            return formats::gameOf(output.level);
    return formats::gameOf(Level{});
}

std::vector<std::string> slotsOf(const Project& project, std::span<const formats::OutputLevel> levels) {
    const std::string game = gameOf(project, levels);
    const SlotOrder order(game);
    const profile::Library& library = formats::installedProfiles();
    const bool goesBySlots =
        library.hasPort(project.port) && !library.settings({game, project.port}).has("reads", "umapinfo");
    std::set<std::string> taken{""};
    for (const ProjectLevel& entry : project.levels)
        taken.insert(entry.slot);

    std::vector<std::string> slots;
    std::string previous;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        std::string free = order.after(previous);
        while (taken.contains(free))
            free = order.after(free);
        const std::string own = formats::asMarkerName(levels[index].level.name);
        const bool inTurn = !goesBySlots || order.isStart(own) || !order.secretEntry(own, slots).empty();
        const bool keepsName = order.numberOf(own) ? inTurn : isNamedByMod(levels[index], own);
        std::string slot = project.levels[index].slot;
        if (slot.empty())
            slot = keepsName && !taken.contains(own) ? own : free;
        if (order.numberOf(slot) && order.secretEntry(slot, slots).empty())
            previous = slot;
        taken.insert(slot);
        slots.push_back(slot);
    }
    return slots;
}

SlotOrder::SlotOrder(const std::string& game) {
    const profile::Settings settings = formats::installedProfiles().settings({game});
    episodes_ = settings.has("map names", "episodes");
    for (const std::string_view pair : settings.words("secret exits"))
        secretExits_.emplace_back(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
}

std::string SlotOrder::nameOf(int number) const {
    return episodes_ ? fmt::format("E{}M{}", number / kEpisodeStep, number % kEpisodeStep)
                     : fmt::format("MAP{:02}", number);
}

std::optional<int> SlotOrder::numberOf(std::string_view slot) const {
    if (slot.size() > DoomName{}.size())
        return std::nullopt;
    const int number =
        episodes_ ? numberAfter('E', slot) * kEpisodeStep + numberAfter('M', slot) : numberAfter('P', slot);
    return number > 0 && nameOf(number) == slot ? std::optional(number) : std::nullopt;
}

std::string SlotOrder::after(std::string_view slot) const {
    int number = numberOf(slot).value_or(episodes_ ? kEpisodeStep : 0);
    if (episodes_ && number % kEpisodeStep >= kLastOfEpisode)
        number += kEpisodeStep - number % kEpisodeStep;
    const std::string next = nameOf(number + 1);
    const bool secret = std::ranges::any_of(secretExits_, [&](const auto& exit) { return exit.second == next; });
    return secret ? after(next) : next;
}

bool SlotOrder::isStart(std::string_view slot) const {
    const int number = numberOf(slot).value_or(0);
    return (episodes_ ? number % kEpisodeStep : number) == 1;
}

bool SlotOrder::endsEpisode(std::string_view slot) const {
    return episodes_ && numberOf(slot).value_or(0) % kEpisodeStep == kLastOfEpisode;
}

std::string SlotOrder::secretEntry(std::string_view slot, std::span<const std::string> slots) const {
    for (const auto& [from, to] : secretExits_)
        if (to == slot && std::ranges::count(slots, from) > 0)
            return from;
    return {};
}

std::vector<std::optional<Exits>> SlotOrder::route(std::span<const std::string> slots) const {
    std::vector<std::optional<Exits>> exits(slots.size());
    std::optional<std::size_t> previous;
    for (std::size_t index = 0; index < slots.size(); ++index) {
        if (!numberOf(slots[index]) || !secretEntry(slots[index], slots).empty())
            continue;
        const bool starts = !previous || (endsEpisode(slots[*previous]) && isStart(slots[index]));
        exits[index] = Exits{.startsEpisode = starts};
        if (!starts)
            exits[*previous]->next = slots[index];
        previous = index;
    }
    // A secret level leads to where the level before it does.
    for (const auto& [from, to] : secretExits_) {
        const auto entry = static_cast<std::size_t>(std::ranges::find(slots, from) - slots.begin());
        const auto secret = static_cast<std::size_t>(std::ranges::find(slots, to) - slots.begin());
        if (entry < slots.size() && secret < slots.size() && exits[entry]) {
            exits[entry]->secretNext = to;
            exits[secret] = Exits{exits[entry]->next};
        }
    }
    return exits;
}

} // namespace sw::project
