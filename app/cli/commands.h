// The commands, each in a file of its own, with their options as plain values.
#pragma once

#include "level/error.h"
#include "level/extras.h"

#include <optional>
#include <vector>

namespace sw::cli {

using MapName = std::optional<std::string>;

/// What every command takes.
struct CommonOptions {
    MapName map;
    std::optional<std::string> game;
    std::optional<std::string> port;
    std::optional<std::string> iwad;
    std::vector<std::string> resources;
    std::vector<std::string> cells; ///< Each is SYMBOL=MEANING.
};

/// Warns of profiles that cannot be read, and refuses a game or a port that none gives, and a faulty `--cell`.
Result<void> checkTarget(const CommonOptions& options);

struct InfoOptions : CommonOptions {
    std::string file;
    bool json = false;
};
Result<void> runInfo(const InfoOptions& options);

struct CheckOptions : CommonOptions {
    std::vector<std::string> files;
    bool board = false;
    bool all = false; ///< With the warnings that were dismissed.
    bool withoutSolver = false;
    bool json = false;
};
Result<void> runCheck(const CheckOptions& options);

struct RenderOptions : CommonOptions {
    std::string file;
    std::string output;
    std::optional<std::string> size;
    std::optional<std::string> at;
    bool rayCaster = false;
    bool builtInPictures = false;
    bool plan = false;
    // Of a plan.
    bool light = false;
    std::optional<std::string> overlay;
    int skill = 0; ///< 0 for the things of all.
};
Result<void> runRender(const RenderOptions& given);
/// The part of that for `--plan`. The options have entered their project.
Result<void> renderPlan(const RenderOptions& options);

struct ExportOptions : CommonOptions {
    std::vector<std::string> files;
    std::string output; ///< Empty for a project's own.
    bool force = false;
    std::optional<MapFormat> mapFormat; ///< Without it, each map keeps its own.
    bool withFirmware = false;
    bool report = false;
    bool plain = false;
    std::optional<int> cellPixels;
};
Result<void> runExport(const ExportOptions& options);

struct EditOptions : CommonOptions {
    std::optional<std::string> file;
    std::string script;
    std::string output;
    bool keepGoing = false;
    bool force = false;
};
Result<void> runEdit(const EditOptions& given);

struct PlayOptions : CommonOptions {
    std::string file;
    std::string demo;
    std::optional<std::string> trace;
};
Result<void> runPlay(const PlayOptions& options);

struct LimitsOptions : InfoOptions {
    std::optional<std::string> at;
    std::optional<std::string> output;
    std::string heatOf = "visplanes";
    bool doorsOpen = false;
};
Result<void> runLimits(const LimitsOptions& given);

struct SolveOptions : CommonOptions {
    std::string file;
    std::optional<std::string> output;
    int skill = 3;
    bool json = false;
    bool force = false;
};
Result<void> runSolve(const SolveOptions& options);

Result<void> runBot(const InfoOptions& options);

struct BenchOptions : InfoOptions {
    std::string size = "1920x1080";
    int threads = 1;
};
Result<void> runBench(const BenchOptions& given);

} // namespace sw::cli
