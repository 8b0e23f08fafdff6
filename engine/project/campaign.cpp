#include "project/campaign.h"

#include "formats/assets/lump_stack.h"
#include "formats/profile_files.h"
#include "level/definitions.h"
#include "level/letters.h"
#include "project/contents.h"
#include "project/slots.h"
#include "project/umapinfo_entries.h"

#include <algorithm>

namespace sw::project {
namespace {

using formats::OutputLevel;
using formats::Warnings;

/// A level, and what its resources say of it under its own name.
struct Stage {
    std::string ownName;
    MapInfo info;
    std::optional<UmapinfoEntry> entry;
    std::string entryNext;
    bool routed = false; ///< A MAPINFO or a UMAPINFO has it.
};

std::vector<Stage> stagesOf(std::span<const OutputLevel> levels) {
    std::map<const Assets*, std::map<std::string, UmapinfoEntry>> entries;
    std::vector<Stage> stages;
    for (const OutputLevel& output : levels) {
        const auto [known, isNew] = entries.try_emplace(output.assets.get());
        if (isNew)
            known->second = readUmapinfoEntries(*output.assets->lumps());
        const Definitions& definitions = output.assets->definitions();
        Stage& stage = stages.emplace_back(Stage{toLower(output.level.name), definitions.map(output.level.name)});
        if (const auto entry = known->second.find(stage.ownName); entry != known->second.end())
            stage.entry = entry->second;
        const auto defined = definitions.maps.find(stage.ownName);
        if (defined == definitions.maps.end())
            continue;
        for (const MapDefinition& one : defined->second) {
            if (one.kind == MapDefinition::Kind::Umapinfo)
                stage.entryNext = one.info.next;
            if (one.kind == MapDefinition::Kind::Umapinfo || one.kind == MapDefinition::Kind::Mapinfo)
                stage.routed = true;
        }
    }
    return stages;
}

/// The place of the lump that ZDoom prefers to any UMAPINFO beside it. Empty if there is none.
std::string mapinfoOf(std::span<const OutputLevel> levels) {
    for (const OutputLevel& output : levels) {
        const formats::LumpStack& stack = *output.assets->lumps();
        for (const std::string_view name : {"ZMAPINFO", "MAPINFO"})
            if (const formats::StackLump* lump = stack.last(name); lump && !stack.sources()[lump->source].isGame)
                return stack.placeOf(*lump);
    }
    return {};
}

class Campaign {
public:
    Campaign(const Project& project, std::span<const OutputLevel> levels)
        : project_(project), levels_(levels), order_(gameOf(project, levels)), slots_(slotsOf(project, levels)),
          route_(order_.route(slots_)), stages_(stagesOf(levels)) {}

    const std::vector<std::string>& slots() const { return slots_; }

    /// Whether the project only lists a mod's maps as the mod has them. Its hubs, episodes and secrets then stand.
    bool keepsModsRoute() const {
        int last = 0;
        for (std::size_t index = 0; index < slots_.size(); ++index) {
            const Stage& stage = stages_[index];
            const int number = order_.numberOf(slots_[index]).value_or(last);
            const bool inTurn = number >= last || !order_.secretEntry(slots_[index], slots_).empty();
            const bool leadsOut = !stage.entryNext.empty() && slotOf(stage.entryNext).empty();
            if (!route_[index] && !stage.routed)
                continue;
            if (!stage.routed || stage.ownName != toLower(slots_[index]) || !inTurn || leadsOut)
                return false;
            if (order_.secretEntry(slots_[index], slots_).empty())
                last = number;
        }
        return true;
    }

    std::string umapinfo() const {
        const bool modsRoute = keepsModsRoute();
        std::string text = "// Written by Sectorwright. Building the project replaces it.\n";
        for (std::size_t index = 0; index < slots_.size(); ++index) {
            // dsda-doom stops at a name that is none of the game's slots.
            if (!route_[index])
                continue;
            UmapinfoEntry entry = stages_[index].entry.value_or(UmapinfoEntry());
            describe(entry, index);
            if (!modsRoute || !stages_[index].entry)
                addExits(entry, index, *route_[index]);
            text += '\n' + entry.text(slots_[index]);
        }
        return text;
    }

    void warn(Warnings& warnings) const {
        const bool readsUmapinfo =
            formats::installedProfiles().hasPort(project_.port) &&
            formats::installedProfiles().settings({gameOf(project_, levels_), project_.port}).has("reads", "umapinfo");
        bool warnedOfOrder = readsUmapinfo || keepsModsRoute();
        for (std::size_t index = 0; index < slots_.size(); ++index) {
            const OutputLevel& output = levels_[index];
            const std::string& slot = slots_[index];
            const std::string title = output.shownTitle(index);
            if (output.source && project_.levels[index].slot.empty() && stages_[index].ownName != toLower(slot))
                warnings.push_back(fmt::format("{}: {} is built as {}; give it a slot to choose another",
                                               output.source->file.path(), output.level.name, slot));
            if (!route_[index])
                continue;
            const auto& [next, secretNext, starts] = *route_[index];
            if (output.level.maze() && !next.empty())
                warnings.push_back(
                    fmt::format("{}: a maze has no exit in Doom, so it does not lead to {}", title, next));
            const bool leaps = !next.empty() && next != order_.after(slot) && order_.secretEntry(slot, slots_).empty();
            if (!warnedOfOrder && (leaps || (starts && !order_.isStart(slot)))) {
                warnings.push_back(fmt::format("{}: an engine that does not read UMAPINFO, such as Chocolate Doom, "
                                               "plays the slots in turn, which is not the project's order",
                                               slot));
                warnedOfOrder = true;
            }
        }
    }

private:
    /// Of the level that has this name in its file. Empty if there is none.
    std::string slotOf(const std::string& ownName) const {
        const auto stage = std::ranges::find(stages_, toLower(ownName), &Stage::ownName);
        return ownName.empty() || stage == stages_.end() ? "" : slots_[stage - stages_.begin()];
    }

    void describe(UmapinfoEntry& entry, std::size_t index) const {
        const MapInfo& info = stages_[index].info;
        const std::string& told = project_.levels[index].title;
        if (!told.empty() && told != info.title) {
            entry.remove({"levelpic"}); // It would show the old title.
            entry.setText("levelname", told);
        } else if (!entry.has("levelname")) {
            const std::string fileName = levels_[index].source ? "" : shownTitle(project_.levels[index]);
            entry.setText("levelname", info.title.empty() ? fileName : info.title);
        }
        // dsda-doom stops at a longer name.
        for (const auto& [key, name] : {std::pair("skytexture", info.sky), std::pair("music", info.music)})
            if (!entry.has(key) && name.size() <= DoomName{}.size())
                entry.setText(key, name);
    }

    void addExits(UmapinfoEntry& entry, std::size_t index, const Exits& exits) const {
        entry.remove({"next", "nextsecret", "episode"});
        if (!exits.next.empty())
            entry.remove({"endgame", "endcast", "endbunny", "endpic"});
        entry.setText("next", exits.next);
        const std::string modsSecret = slotOf(stages_[index].info.secretNext);
        entry.setText("nextsecret", order_.numberOf(modsSecret) ? modsSecret : exits.secretNext);
        if (exits.next.empty() && !entry.has("endcast") && !entry.has("endbunny") && !entry.has("endpic"))
            addEnding(entry, slots_[index]);
        if (exits.startsEpisode && !order_.isStart(slots_[index])) {
            // No file has this picture, so the menu shows the text.
            entry.add("episode", "clear");
            entry.add("episode", fmt::format(R"("SWEPISOD", {}, "1")",
                                             umapinfoString(project_.title.empty() ? "Start" : project_.title)));
        }
    }

    /// `endgame` alone gives the slot's own ending, and most slots have none.
    void addEnding(UmapinfoEntry& entry, const std::string& slot) const {
        entry.remove({"endgame"});
        entry.add("endgame", "true");
        if (!order_.hasEpisodes())
            entry.add("endcast", "true");
        else if (!order_.endsEpisode(slot))
            entry.setText("endpic", "CREDIT");
    }

    const Project& project_;
    std::span<const OutputLevel> levels_;
    SlotOrder order_;
    std::vector<std::string> slots_;
    std::vector<std::optional<Exits>> route_;
    std::vector<Stage> stages_;
};

} // namespace

std::string makeCampaign(const Project& project, std::span<OutputLevel> levels, Container container,
                         Warnings& warnings) {
    const Campaign campaign(project, levels);
    campaign.warn(warnings);
    const bool modsRoute = campaign.keepsModsRoute();
    const bool titled = std::ranges::any_of(project.levels, [](const auto& entry) { return !entry.title.empty(); });
    const bool addsNothing = container == Container::Pk3 && modsRoute && !titled;
    if (modsRoute)
        warnings.emplace_back(addsNothing
                                  ? "the resources' own MAPINFO or UMAPINFO gives the titles and the order, and "
                                    "is kept as it is"
                                  : "the resources define all of these maps, so their own order is kept");
    if (const std::string mapinfo = mapinfoOf(levels); container == Container::Pk3 && !addsNothing && !mapinfo.empty())
        warnings.push_back(mapinfo +
                           " is kept as it is, and ZDoom follows it instead of the project's titles and order");
    std::string text = addsNothing ? "" : campaign.umapinfo();
    for (std::size_t index = 0; index < levels.size(); ++index)
        levels[index].level.name = campaign.slots()[index];
    return text;
}

} // namespace sw::project
