#include "engine_trial.h"

#include "check/check.h"
#include "formats/assets/resource_stack.h"
#include "formats/wad/wad_writer.h"
#include "level/resources.h"
#include "level/target.h"
#include "support/doom_engines.h"
namespace sw::test {
namespace {

std::string iwadOf(const EngineTrial& trial, const ScratchFolder& folder) {
    std::string whole = freedoomPath(isEpisodeMap(trial.name) ? 1 : 2);
    if (trial.droppedFromIwad.empty())
        return whole;
    // The directory is at the end, and the lump gets another name there.
    std::string bytes = contentOf(whole);
    bytes.replace(bytes.rfind(trial.droppedFromIwad), 4, "ZZZZ");
    return folder.write("freedoom2.wad", bytes);
}

Level levelOf(const EngineTrial& trial) {
    const SectorLevel level(trial.records);
    const profile::Library& library = profile::Library::builtIn();
    if (trial.port.empty())
        return {withGuess(level, library, {trial.name}), trial.name};
    const std::string usual = isEpisodeMap(trial.name) ? "doom" : "doom2";
    return {must(withTold(level, library, trial.game.empty() ? usual : trial.game, trial.port)), trial.name};
}

std::string writeLumpsOf(const EngineTrial& trial, const ScratchFolder& folder) {
    std::vector<formats::Lump> lumps{{doomName("NOTES")}};
    for (const auto& [name, bytes] : trial.lumps)
        lumps.push_back({doomName(name), bytes});
    return folder.write("lumps.wad", must(formats::encodeWad(lumps)));
}

check::Problems trialProblems(const EngineTrial& trial, const Level& level, std::string_view kind, check::Scope scope) {
    const ScratchFolder folder;
    const auto assets =
        must(formats::resourcesFor(nullptr, "doom2", {iwadOf(trial, folder), {writeLumpsOf(trial, folder)}}));
    // Freedoom is no IWAD of any other game.
    const check::Pictures pictures{trial.game.empty() ? assets->resources() : nullptr, !trial.port.empty()};
    check::Problems problems = check::findProblems(level, pictures, scope);
    std::erase_if(problems, [&](const check::Problem& problem) { return problem.kind != kind; });
    return problems;
}

/// On the medium skill. By MBF21's rules, turns take two bytes.
std::string demoOf(const EngineTrial& trial) {
    const bool isMbf21 = trial.port == "dsda" || trial.port == "mbf21";
    std::string demo = demoHeader(isMbf21 ? Demo::Mbf21 : Demo::Vanilla);
    if (!isMbf21) {
        const bool isEpisode = isEpisodeMap(trial.name);
        demo[2] = static_cast<char>(isEpisode ? trial.name[1] - '0' : 1);
        demo[3] = static_cast<char>(std::stoi(trial.name.substr(3)));
        demo[4] = trial.deathmatch ? 1 : 0;
    }
    const std::string commands = trial.commands + std::string(16, 0);
    for (std::size_t tic = 0; tic < commands.size(); tic += 4)
        demo += commands.substr(tic, 3) + std::string(isMbf21 ? 1 : 0, 0) + commands[tic + 3];
    return demo + '\x80';
}

struct Outcome {
    bool crashed = false;
    Run run;
    bool exited = false;
};

Outcome playTrial(const EngineTrial& trial, const std::string& engine, std::vector<std::string> options) {
    const ScratchFolder folder;
    formats::Warnings unread;
    folder.write("map.wad", must(formats::wadOfMap({levelOf(trial)}, trial.name, unread, {})));
    folder.write("run.lmp", demoOf(trial));
    folder.write("setup.cfg", "startup_delay 0\nfullscreen 0\nforce_software_renderer 1\nwindow_width 320\n"
                              "window_height 240\n");
    options.insert(options.end(), {writeLumpsOf(trial, folder), "map.wad", "-iwad", iwadOf(trial, folder), "-nosound",
                                   "-timedemo", "run.lmp", trial.draws ? "-noblit" : "-nodraw"});
    try {
        const Run run = runIn(folder, "/usr/games/" + engine, options);
        return {false, run,
                folder.has("stats.txt") && contentOf(folder / "stats.txt").find("Time:") != std::string::npos};
    } catch (const std::runtime_error& error) {
        if (std::string_view(error.what()).find("crashed") == std::string_view::npos)
            throw;
        return {true};
    }
}

Outcome playInChocolate(const EngineTrial& trial) {
    return playTrial(trial, "chocolate-doom",
                     {"-nogui", "-statdump", "stats.txt", "-extraconfig", "setup.cfg", "-savedir", ".", "-merge"});
}

} // namespace

Sketch EngineTrial::rooms() {
    Sketch sketch;
    sketch.sector({rectangle(0, 0, 96, 256)}).sector({rectangle(96, 0, 512, 256)}).thing(64, 128);
    return sketch;
}

EngineTrial::EngineTrial(const Sketch& sketch) : records(sketch.records()) {
    line(0).special = 11;
}

Linedef& EngineTrial::line(int x, int y) {
    return records.lines.modify(SectorLevel(records).linesIn(Box::around(Point::units(x, y))).at(0));
}

Sector& EngineTrial::sector(int x, int y) {
    return records.sectors.modify(SectorLevel(records).sectorAt(Point::units(x, y)));
}

Thing& EngineTrial::put(int type, int x, int y) {
    return records.things.modify(records.things.add({Point::units(x, y), 0, static_cast<std::uint16_t>(type)}));
}

EngineTrial& EngineTrial::run(int tics) {
    for (int tic = 0; tic < tics; ++tic)
        commands += {50, 0, 0, 0};
    return *this;
}

EngineTrial& EngineTrial::wait(int tics) {
    commands += std::string(static_cast<std::size_t>(tics) * 4, 0);
    return *this;
}

EngineTrial& EngineTrial::press(char buttons) {
    commands += {0, 0, 0, buttons};
    return *this;
}

bool EngineTrial::stopsExport(std::string_view kind) const {
    return check::hasErrors(trialProblems(*this, levelOf(*this), kind, check::Scope::Quick));
}

std::string EngineTrial::verdict(std::string_view kind) const {
    if (stopsExport(kind))
        return "error";
    const check::Problems problems = trialProblems(*this, levelOf(*this), kind, check::Scope::All);
    if (check::hasErrors(problems))
        throw std::runtime_error("an export would miss this error: " + problems.front().message);
    return problems.empty() ? "none" : "warning";
}

void EngineTrial::fix(std::string_view kind) {
    const Level level = levelOf(*this);
    const std::optional<check::Fix> found = trialProblems(*this, level, kind, check::Scope::All).at(0).fix;
    if (!found)
        throw std::runtime_error("there is no fix");
    const auto dialect = records.dialect;
    records = must(found->apply(*level.sectorLevel())).records();
    records.dialect = dialect;
}

std::string EngineTrial::chocolate() const {
    const Outcome outcome = playInChocolate(*this);
    if (outcome.crashed)
        return kCrashes;
    return outcome.run.err.find("gametics") == std::string::npos ? outcome.run.err : kPlays;
}

std::string EngineTrial::chocolateComplaints() const {
    return playInChocolate(*this).run.err;
}

bool EngineTrial::chocolateExits() const {
    return playInChocolate(*this).exited;
}

std::string EngineTrial::dsda() const {
    const Outcome outcome = playTrial(*this, "dsda-doom", {"-no_message_box", "-geom", "320x200w", "-file"});
    if (outcome.crashed)
        return kCrashes;
    return outcome.run.status == 0 ? kPlays : outcome.run.err;
}

} // namespace sw::test
