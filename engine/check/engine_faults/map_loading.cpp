// Maps that a port never loads, for their names or for their format.
#include "check/engine_faults/faults.h"
#include "level/letters.h"
#include "level/resources.h"

#include <charconv>

namespace sw::check {

void checkMapSlot(const Engine& engine, Problems& problems) {
    const std::string_view name = engine.name;
    const bool hasEpisodes = engine.level.profile().hasEpisodes();
    const bool isOfOtherGame = hasEpisodes ? name.starts_with("MAP") : isEpisodeMap(name);
    if (isOfOtherGame && engine.weaknesses.has(Weakness::MapNumber)) {
        problems.push_back(
            {Severity::Warning, "map-slot",
             fmt::format("{} has no map {}; rename it like {}", engine.title(), name, hasEpisodes ? "E1M1" : "MAP01")});
        return;
    }
    int number = 0;
    if (hasEpisodes && isEpisodeMap(name))
        number = name[1] - '0';
    else if (!hasEpisodes && name.starts_with("MAP"))
        std::from_chars(name.data() + 3, name.data() + name.size(), number);
    const Weakness weakness = hasEpisodes ? Weakness::Episode : Weakness::MapNumber;
    const Harm harm = engine.weaknesses.harmOf(weakness, number);
    if (harm != Harm::None)
        problems.push_back({engine.severityOf(harm), "map-slot",
                            fmt::format("{} has no {} past {}, so it never comes to {}; rename the map", engine.title(),
                                        hasEpisodes ? "episode" : "map", engine.limitOf(weakness), name)});
}

void checkMapFormat(const Engine& engine, Problems& problems) {
    const std::string_view format = nameOf(engine.level.dialect().format);
    // A guess is of a port that plays it.
    if (engine.level.dialect().target.portTold && !engine.level.profile().settings.has("formats", toLower(format)))
        problems.push_back(
            {engine.severityOf(Harm::Stops), "map-format",
             fmt::format("{} does not read maps in the {} format; convert the map, or choose another port",
                         engine.title(), format)});
}

} // namespace sw::check
