#include "playtest/demo.h"

#include "level/letters.h"
#include "playtest/demo_file.h"
#include "playtest/level_map.h"

namespace sw::playtest {
namespace {

struct Slot {
    std::optional<int> episode;
    int map = 1;
};

/// Nothing for a name such as TITLEMAP.
std::optional<Slot> slotNamed(const std::string& name) {
    const std::string small = toLower(name);
    const auto numberAt = [&](std::size_t first, std::size_t count) -> std::optional<int> {
        const std::string digits = small.substr(first, count);
        if (digits.empty() || digits.size() > 2 || digits.find_first_not_of("0123456789") != std::string::npos)
            return std::nullopt;
        return std::stoi(digits);
    };
    if (small.starts_with("map") && numberAt(3, small.size()))
        return Slot{std::nullopt, *numberAt(3, small.size())};
    if (small.size() > 3 && small[0] == 'e' && small[2] == 'm' && numberAt(1, 1) && numberAt(3, small.size()))
        return Slot{numberAt(1, 1), *numberAt(3, small.size())};
    return std::nullopt;
}

std::string mapNameIn(const DemoFile& demo, bool hasEpisodes) {
    return hasEpisodes ? fmt::format("E{}M{}", demo.episode, demo.map) : fmt::format("MAP{:02}", demo.map);
}

/// Doom changes to each weapon that it picks up, and those fire at other tics. A run that draws the pistol sees to
/// that.
bool firesOtherWeapon(const Run& run) {
    return run.game().state().player.weapons != 0 && std::ranges::any_of(run.commands(), &world::Command::fire) &&
           std::ranges::none_of(run.commands(), &world::Command::drawsPistol);
}

} // namespace

Result<std::string> mapOfDemo(std::string_view bytes, bool hasEpisodes) {
    return readDemoFile(bytes).map([&](const DemoFile& demo) { return mapNameIn(demo, hasEpisodes); });
}

Result<DemoRun> openDemo(std::string_view bytes, const bsp::LiveScene& scene, const std::string& map) {
    Result<DemoFile> demo = readDemoFile(bytes);
    if (!demo)
        return failure(demo);
    if (const std::optional<Slot> slot = slotNamed(map);
        slot && (slot->map != demo->map || slot->episode.value_or(demo->episode) != demo->episode))
        return badInput("the demo is for {}, and not for {}", mapNameIn(*demo, slot->episode || demo->episode > 1),
                        map);

    std::vector<std::string> warnings;
    if (demo->monsters)
        warnings.emplace_back("the demo was recorded with monsters, which stand still here, so it will drift; record "
                              "it with -nomonsters");
    if (demo->changesWeapon)
        warnings.emplace_back("the demo changes weapons, and only the pistol fires here, so its shots may drift");
    if (demo->unusualOptions)
        warnings.emplace_back(
            "the demo was recorded in deathmatch, with recoil, or without friction or wind, so it may drift");
    const Result<Game> game =
        Game::start(scene, {.map = map, .skill = demo->skill, .engine = demo->engine, .seed = demo->seed});
    if (!game)
        return failure(game);
    if (const world::Engine played = game->state().map.facts().engine; played != demo->engine)
        warnings.emplace_back("the demo is of an engine that does not play this kind of map, so it may drift");
    else if (played < engineOf(scene.level().profile()))
        warnings.push_back(
            fmt::format("the demo is of an older engine than {}, so the specials that it lacks do nothing",
                        scene.level().profile().portTitle));
    return DemoRun{Run(*game, std::move(demo->commands)), std::move(warnings)};
}

Result<SavedDemo> saveDemo(const Run& run) {
    const Setup& setup = run.game().setup();
    if (setup.from || setup.scope != Scope::Everything)
        return refused("a demo begins at the player start, and this run did not; play from the start to record one");
    const Slot slot = slotNamed(setup.map).value_or(Slot());
    const DemoFile demo{.engine = run.game().state().map.facts().engine,
                        .skill = setup.skill,
                        .episode = slot.episode.value_or(1),
                        .map = slot.map,
                        .seed = setup.seed,
                        .commands = {run.commands().begin(), run.commands().end()}};
    SavedDemo saved{demoFileBytes(demo)};
    if (run.wasEdited())
        saved.warnings.emplace_back("the level was edited during the run, so the demo may go another way");
    if (std::ranges::any_of(run.commands(), &world::Command::killsBosses))
        saved.warnings.emplace_back("a demo cannot hold the bosses' deaths, so nothing follows from them in it");
    if (firesOtherWeapon(run))
        saved.warnings.emplace_back(
            "the game fires the weapons that were picked up, and not the pistol, so shots may come at other tics");
    return saved;
}

} // namespace sw::playtest
