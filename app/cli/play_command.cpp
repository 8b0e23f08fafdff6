#include "formats/files.h"
#include "inputs.h"
#include "level/letters.h"
#include "level/resources.h"
#include "level/target.h"
#include "messages.h"
#include "outputs.h"
#include "playtest/demo.h"
#include "projects.h"

#include <fmt/format.h>

#include <filesystem>

namespace sw::cli {
namespace {

/// One line of JSON for each tic.
class Trace {
public:
    void add(const playtest::Game& game) {
        const world::State state = game.state();
        const world::Body& player = *state.playerBody();
        const auto out = std::back_inserter(text_);
        fmt::format_to(out, R"({{"tic": {}, "x": {}, "y": {}, "z": {}, "angle": {}, "sectors": {{)", state.summary.tic,
                       player.place.x, player.place.y, player.z, player.angle);
        const char* separator = "";
        for (std::size_t place = 0; place < state.changedSectors.size(); ++place) {
            const world::ChangedSector& sector = state.changedSectors[place];
            if (place == heights_.size())
                heights_.push_back(state.map.heights(sector.index));
            if (sector.heights == heights_[place])
                continue;
            heights_[place] = sector.heights;
            fmt::format_to(out, R"({}"{}": [{}, {}])", separator,
                           game.scene().level().sectors().numberOf({sector.index}), sector.heights.floor,
                           sector.heights.ceiling);
            separator = ", ";
        }
        text_ += "}}\n";
    }

    const std::string& text() const { return text_; }

private:
    std::string text_;
    std::vector<world::Heights> heights_; ///< As last written, in the order in which the sectors first changed.
};

std::string outcomeOf(const playtest::Game& game) {
    constexpr std::array kEndings{"reached no exit in", "reached the exit in", "reached the secret exit in",
                                  "died, and reached no exit in"};
    const playtest::Status status = game.status();
    return fmt::format("The player {} {} tics ({:.2f} s), with health {} and {} of {} secrets.",
                       kEndings.at(static_cast<std::size_t>(status.ending)), game.tic(),
                       static_cast<double>(game.tic()) / world::kTicsPerSecond, status.health, status.secrets,
                       status.allSecrets);
}

/// The demo's own, or else the only one.
Result<InputLevel> levelForDemo(const Input& input, const PlayOptions& options, std::string_view demo) {
    const bool hasEpisodes = isEpisodeMap(input.levels.front().name);
    const Result<std::string> name = playtest::mapOfDemo(demo, hasEpisodes);
    if (!name)
        return failure(options.demo, name);
    for (const InputLevel& level : input.levels)
        if (toLower(level.name) == toLower(*name) || input.levels.size() == 1)
            return level;
    return badInput("{}: the demo is for {}, which {} lacks", options.demo, *name, options.file);
}

Result<bsp::LiveScene> sceneOf(const LevelPlace& place, const CommonOptions& options) {
    return loadLevel(place.file, place.index, options).and_then([&](const Level& level) {
        // The heights of textures decide how far some floors rise, and a mod's things may be solid.
        return FileResources(&place.file, options).of(level).map([&](const std::shared_ptr<const Assets>& assets) {
            return bsp::LiveScene(withThingsOf(level.asSectors(), *assets), assets);
        });
    });
}

Result<void> protectInputs(const LevelPlace& place, const PlayOptions& options) {
    if (!options.trace)
        return {};
    for (const std::string& path : {options.demo, options.file})
        if (std::error_code ignored; std::filesystem::equivalent(*options.trace, path, ignored))
            return refused("{}: the trace would replace an input; give it another name", *options.trace);
    return protectInput(place.file, *options.trace, false);
}

Result<void> playDemo(const bsp::LiveScene& scene, const std::string& map, std::string_view demo,
                      const PlayOptions& options) {
    const Result<playtest::DemoRun> opened = playtest::openDemo(demo, scene, map);
    if (!opened)
        return failure(opened.error().kind == Error::Kind::Refused ? options.file : options.demo, opened);
    for (const std::string& warning : opened->warnings)
        say("warning", fmt::format("{}: {}", options.demo, warning));

    playtest::Game game = opened->run.game();
    Trace trace;
    for (const world::Command& command : opened->run.commands()) {
        game.advance(command);
        if (options.trace)
            trace.add(game);
        if (game.state().summary.exit != world::Exit::None)
            break;
    }
    if (options.trace)
        if (Result<void> written = formats::writeFile(*options.trace, trace.text()); !written)
            return written;
    return printResult(outcomeOf(game));
}

} // namespace

Result<void> runPlay(const PlayOptions& options) {
    const Result<std::string> demo = formats::readFile(options.demo);
    if (!demo)
        return failure(demo);
    const Result<Input> input = openInput(options.file, options);
    if (!input)
        return failure(input);
    return levelForDemo(*input, options, *demo).and_then([&](const InputLevel& level) {
        return level.place.and_then([&](const LevelPlace& place) {
            return protectInputs(place, options)
                .and_then([&] { return sceneOf(place, input->options); })
                .and_then([&](const bsp::LiveScene& scene) { return playDemo(scene, level.name, *demo, options); });
        });
    });
}

} // namespace sw::cli
