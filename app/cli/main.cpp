// The only file that includes CLI11, which is slow to compile.
#include "commands.h"
#include "formats/mazes/maze_picture.h"
#include "messages.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <map>

namespace sw::cli {
namespace {

enum ExitStatus { kDone = 0, kRefused = 1, kBadInput = 2 };

constexpr const char* kAnyFile = "A .level, a maze (.lay, .txt, .tmx, .tmj, .csv, .png, .c or .h), a WAD, a PK3, a "
                                 "folder, a .swproject, or a flash pack or dump as .bin or .hex";
constexpr const char* kAnyOutput = "The ending picks the format: .level, .wad, .pk3, a maze as .lay, .tmx, .tmj, .csv "
                                   "or .png, or a flash pack as .bin, .hex or .h";
constexpr const char* kForce =
    "Write a level for play even though it has errors, or over an input or a file with other data";
constexpr const char* kCheckedIwad = "The IWAD that it is played with; a texture or flat that this lacks is an error";

CLI::Option* addOptional(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                         const std::string& help) {
    return command.add_option_function<std::string>(name, [&value](const std::string& text) { value = text; }, help);
}

void addIwad(CLI::App& command, std::optional<std::string>& iwad, const std::string& help) {
    addOptional(command, "--iwad", iwad, help)->check(CLI::ExistingFile.description(""))->type_name("FILE");
}

void addMapFormat(CLI::App& command, std::optional<MapFormat>& format) {
    static const std::map<std::string, MapFormat> kFormats{
        {"doom", MapFormat::Doom}, {"hexen", MapFormat::Hexen}, {"udmf", MapFormat::Udmf}};
    CLI::Option* named = command.add_option_function<std::string>(
        "--map-format", [&](const std::string& name) { format = kFormats.at(name); },
        "Convert the maps to this format, and list what is lost");
    named->transform(CLI::IsMember(kFormats, CLI::ignore_case))->type_name("FORMAT");
    command.add_flag_callback(
               "--udmf", [&] { format = MapFormat::Udmf; }, "The same as --map-format udmf")
        ->excludes(named);
}

void addCellSize(CLI::App& command, std::optional<int>& pixels) {
    command
        .add_option_function<int>(
            "--cell-size", [&pixels](int side) { pixels = side; }, "The side of a cell in a .png; by default 1")
        ->check(CLI::Range(1, formats::kMaxCellPixels).description(""))
        ->type_name("PIXELS");
}

/// Returns the options that `run` gets, if the command is the one chosen.
template <class Options>
std::pair<CLI::App&, Options&> addCommand(CLI::App& app, const std::string& name, const std::string& help,
                                          Result<void> (*run)(const Options&), Result<void>& outcome) {
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand(name, help);
    command.callback(
        [run, options, &outcome] { outcome = checkTarget(*options).and_then([&] { return run(*options); }); });
    addOptional(command, "--map", options->map,
                "The one level to take, such as E1M1; in a project, its slot or its title")
        ->type_name("NAME");
    addOptional(command, "--game", options->game,
                "doom, doom2, heretic, hexen or a profile of your own; otherwise guessed")
        ->type_name("NAME");
    addOptional(command, "--port", options->port,
                "vanilla, limit-removing, boom, mbf21, dsda, zdoom or your own; otherwise guessed")
        ->type_name("NAME");
    command.add_option("--resource", options->resources, "A WAD, PK3 or folder over the IWAD; later ones override")
        ->check(CLI::ExistingPath.description(""))
        ->allow_extra_args(false)
        ->type_name("WAD_PK3_OR_FOLDER");
    command
        .add_option("--cell", options->cells,
                    "What a character, value, tile or colour of a maze is: empty, wall, pellet, power-pellet, player, "
                    "ghost or ghost-door")
        ->allow_extra_args(false)
        ->type_name("SYMBOL=MEANING");
    return {command, *options};
}

void addLimitsCommand(CLI::App& app, Result<void>& outcome) {
    auto [limits, options] =
        addCommand(app, "limits", "Count visplanes and the original renderer's other limits", runLimits, outcome);
    limits.add_option("FILE", options.file, kAnyFile)->required();
    addOptional(limits, "--at", options.at, "Count this one view; otherwise list the worst")->type_name("X,Y,DEGREES");
    addOptional(limits, "-o,--output", options.output, "Draw the plan with a heat map; it may be an .svg")
        ->type_name("HEAT.png");
    limits.add_option("--heat", options.heatOf, "What the heat map shows; by default visplanes")
        ->check(CLI::IsMember({"visplanes", "drawsegs", "openings", "sprites", "solid_segs"}))
        ->type_name("")
        ->needs("--output");
    limits.add_flag("--doors-open", options.doorsOpen, "Count with every door open, and not as it is at the start");
    addIwad(limits, options.iwad, "The IWAD that it is played with, which gives the widths of sprites");
    limits.add_flag("--json", options.json, "Print one JSON object");
}

void addSolveCommand(CLI::App& app, Result<void>& outcome) {
    auto [solve, options] =
        addCommand(app, "solve", "Find a way to the exit and play it, or show that there is none", runSolve, outcome);
    solve.add_option("FILE", options.file, kAnyFile)->required();
    solve.add_option("--skill", options.skill, "Whose keys and things count; by default 3")
        ->check(CLI::Range(1, 5).description(""))
        ->type_name("1-5");
    addOptional(solve, "-o,--output", options.output, "Write a finished route as a demo, without monsters")
        ->type_name("ROUTE.lmp");
    addIwad(solve, options.iwad, "The IWAD that it is played with, whose textures some floors rise by");
    solve.add_flag("--force", options.force, "Write the demo over a file that is no demo");
    solve.add_flag("--json", options.json, "Print one JSON object");
}

void addBotCommand(CLI::App& app, Result<void>& outcome) {
    auto [bot, options] =
        addCommand(app, "bot", "Have the bot play a maze many times, to tell how hard it is", runBot, outcome);
    bot.add_option("FILE", options.file, kAnyFile)->required();
    bot.add_flag("--json", options.json, "Print one JSON object");
}

void addCommands(CLI::App& app, Result<void>& outcome) {
    auto [info, infoOptions] = addCommand(app, "info", "Describe the levels in a file", runInfo, outcome);
    info.add_option("FILE", infoOptions.file, kAnyFile)->required();
    addIwad(info, infoOptions.iwad, "The IWAD that it is played with, which says which game it is for");
    info.add_flag("--json", infoOptions.json, "Print one JSON object");

    auto [check, checkOptions] =
        addCommand(app, "check", "List the problems of the levels in some files", runCheck, outcome);
    check.add_option("FILE", checkOptions.files, kAnyFile)->required();
    addIwad(check, checkOptions.iwad, kCheckedIwad);
    check.add_flag("--board", checkOptions.board, "Also whether each level fits the board, and can be finished there");
    check.add_flag("--all", checkOptions.all, "Also list the warnings that were dismissed in the editor");
    check.add_flag("--no-solve", checkOptions.withoutSolver,
                   "Leave out the solver, which may take seconds for a level");
    check.add_flag("--json", checkOptions.json, "Print one JSON object");

    auto [render, renderOptions] =
        addCommand(app, "render", "Draw a first-person view, or the plan", runRender, outcome);
    render.add_option("FILE", renderOptions.file, kAnyFile)->required();
    render.add_option("-o,--output", renderOptions.output, "The picture to write; a plan may be an .svg")
        ->required()
        ->type_name("OUT.png");
    addOptional(render, "--size", renderOptions.size,
                "In pixels; by default 960x600, or for a plan what suits the level")
        ->type_name("WxH");
    addOptional(render, "--at", renderOptions.at, "Where to stand and face; by default the player start")
        ->type_name("X,Y,DEGREES");
    addIwad(render, renderOptions.iwad, "Draw with this game's textures and sprites, under the file's own");
    render.add_flag("--ray-caster", renderOptions.rayCaster, "Draw a maze with the grid ray caster, not the BSP");
    render.add_flag("--pictures", renderOptions.builtInPictures, "Draw with the built-in pictures, which need no IWAD")
        ->excludes("--iwad");
    render.add_flag("--plan", renderOptions.plan, "Draw the whole level from above")
        ->excludes("--at")
        ->excludes("--ray-caster");
    render.add_flag("--light", renderOptions.light, "Draw the plan on white")->needs("--plan");
    addOptional(render, "--overlay", renderOptions.overlay, "Draw the plan as the automap, or with its secrets marked")
        ->check(CLI::IsMember({"automap", "secrets"}).description(""))
        ->type_name("automap|secrets")
        ->needs("--plan");
    render.add_option("--skill", renderOptions.skill, "Draw only the things that a lone player meets on this skill")
        ->check(CLI::Range(1, 5).description(""))
        ->type_name("1-5")
        ->needs("--plan");

    auto [exporter, exportOptions] =
        addCommand(app, "export", "Write levels in another format, or build a project", runExport, outcome);
    exporter.add_option("FILE", exportOptions.files, kAnyFile)->required();
    exporter
        .add_option("-o,--output", exportOptions.output,
                    std::string(kAnyOutput) + "; by default a project's own output")
        ->type_name("OUT");
    addIwad(exporter, exportOptions.iwad, kCheckedIwad);
    exporter.add_flag("--force", exportOptions.force, kForce);
    addMapFormat(exporter, exportOptions.mapFormat);
    exporter.add_flag("--report", exportOptions.report,
                      "Print where a pack's bytes go, and the RAM that each level adds");
    exporter.add_flag("--with-firmware", exportOptions.withFirmware,
                      "Write the firmware and the pack as one image, from 0x08000000");
    exporter.add_flag("--plain", exportOptions.plain, "Write a .h as readable C tables, for firmware of your own");
    addCellSize(exporter, exportOptions.cellPixels);

    auto [edit, editOptions] = addCommand(app, "edit", "Run an edit script on a level or a maze", runEdit, outcome);
    addOptional(edit, "FILE", editOptions.file,
                "A .level, a maze, a WAD, a PK3, a folder or a .swproject; without it, the level starts empty");
    edit.add_option("--script", editOptions.script, "One JSON operation a line")->required()->type_name("FILE.jsonl");
    edit.add_option("-o,--output", editOptions.output, kAnyOutput)->required()->type_name("OUT");
    addIwad(edit, editOptions.iwad, kCheckedIwad);
    edit.add_flag("--keep-going", editOptions.keepGoing, "Report a refused operation, and skip it");
    edit.add_flag("--force", editOptions.force, kForce);

    auto [play, playOptions] = addCommand(app, "play", "Play a demo, as Doom would without monsters", runPlay, outcome);
    play.add_option("FILE", playOptions.file, kAnyFile)->required();
    play.add_option("--demo", playOptions.demo, "Of Doom 1.9, Boom 2.02 or MBF21; it gives the skill and the map")
        ->required()
        ->type_name("IN.lmp");
    addOptional(play, "--trace", playOptions.trace, "Write the state after each tic, as one JSON object a line")
        ->type_name("OUT.jsonl");
    addIwad(play, playOptions.iwad, "The IWAD that it is played with, whose textures some floors rise by");

    addLimitsCommand(app, outcome);
    addSolveCommand(app, outcome);
    addBotCommand(app, outcome);

    auto [bench, benchOptions] = addCommand(app, "bench", "Time the node builder and the renderer", runBench, outcome);
    bench.add_option("FILE", benchOptions.file, kAnyFile)->required();
    bench.add_option("--size", benchOptions.size, "Of a frame; by default " + benchOptions.size)->type_name("WxH");
    bench.add_option("--threads", benchOptions.threads, "For the full build and the frames; by default 1")
        ->check(CLI::Range(1, 64));
    addIwad(bench, benchOptions.iwad, "Also time frames with this game's textures and sprites");
    bench.add_flag("--json", benchOptions.json, "Print one JSON object");
}

int run(int argc, char** argv) {
    CLI::App app("Sectorwright without a window: inspect, draw, edit, play and export levels.", "sectorwright-cli");
    app.set_version_flag("--version", "sectorwright-cli " SECTORWRIGHT_VERSION);
    app.footer("Exit status: 0 done; 1 the level has errors, an edit was refused or it does not fit;\n"
               "2 bad usage, or a file that cannot be read or written. On 1 or 2, OUT is left as it was.");
    app.require_subcommand(0, 1);
    Result<void> outcome =
        badInput("name a command: info, check, render, export, edit, play, solve, bot, limits or bench; see --help");
    addCommands(app, outcome);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        outcome = badInput("{}; see --help", error.what());
    }
    if (outcome)
        return kDone;
    say("error", outcome.error().message);
    return outcome.error().kind == Error::Kind::Refused ? kRefused : kBadInput;
}

} // namespace
} // namespace sw::cli

int main(int argc, char** argv) {
    try {
        return sw::cli::run(argc, argv);
    } catch (const std::exception& error) {
        sw::cli::say("error", error.what());
        return sw::cli::kBadInput;
    }
}
