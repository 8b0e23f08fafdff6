#include "document/board_bake.h"

#include "check/check.h"
#include "document/open_project.h"
#include "document/project_levels.h"
#include "document/saving.h"
#include "formats/flash/board_export.h"
#include "project/level_loader.h"

namespace sw::editor {
namespace {

std::string obstacleIn(const Level& level) {
    // The full checks of a large sector level would hold up a drag, and only a missing start stops the console.
    if (const SectorLevel* sectors = level.sectorLevel())
        return sectors->playerStart() ? "" : "it has no player start";
    const check::Problems problems = check::findProblems(level);
    return check::hasErrors(problems) ? problems.front().message : "";
}

BakedPack bakeAlone(const formats::OutputLevel& output) {
    const formats::BoardLevel level = formats::prepareForBoard(output, 0, formats::SeekBars::No);
    if (!level.packed.baked)
        return {.obstacle = level.misfit};
    formats::Warnings ignored;
    const Result<formats::Bytes> pack = formats::joinPack({&level.packed, 1}, ignored);
    if (!pack)
        return {.obstacle = pack.error().message};
    return {.bytes = *pack, .obstacle = level.misfit.empty() ? obstacleIn(output.level) : level.misfit};
}

} // namespace

class BoardBaker::Campaign {
public:
    /// For each of the project's levels, that of its document if it is open.
    using OpenLevels = std::vector<std::optional<Level>>;

    explicit Campaign(project::Project settings)
        : project(std::move(settings)), loader_(project), prepared_(project.levels.size()) {}

    Result<formats::Bytes> bake(const OpenLevels& open, const std::stop_token& stop) {
        std::vector<formats::PackedLevel> levels;
        for (std::size_t index = 0; index < open.size(); ++index) {
            if (stop.stop_requested())
                return refused("it was stopped");
            std::optional<Prepared>& known = prepared_[index];
            if (!known || known->open != open[index])
                known = Prepared{open[index], prepare(index, open[index])};
            if (!known->level)
                return tl::unexpected(known->level.error());
            if (!known->level->misfit.empty())
                return refused("{}: {}", known->level->packed.title, known->level->misfit);
            levels.push_back(known->level->packed);
        }
        formats::Warnings ignored;
        return formats::joinPack(levels, ignored, formats::PackKind::Campaign);
    }

    const project::Project project;

private:
    struct Prepared {
        std::optional<Level> open;
        Result<formats::BoardLevel> level;
    };

    Result<formats::BoardLevel> prepare(std::size_t index, const std::optional<Level>& open) {
        const project::ProjectLevel& entry = project.levels[index];
        return loader_.load(entry)
            .and_then([&](project::LoadedLevel loaded) {
                loaded.level = open.value_or(loaded.level);
                return loader_.output(entry, loaded);
            })
            .map([&](const formats::OutputLevel& output) {
                return formats::prepareForBoard(output, index, formats::SeekBars::No);
            });
    }

    project::LevelLoader loader_;
    std::vector<std::optional<Prepared>> prepared_;
};

BoardBaker::BoardBaker(const Workspace& workspace)
    : workspace_(workspace), campaign_(std::make_shared<Campaign>(workspace.project().value())) {}

std::function<BakedPack(const std::stop_token&)> BoardBaker::job() const {
    const Document& active = workspace_.document();
    formats::OutputLevel output = outputOf(active);
    output.level = active.shown();

    Campaign::OpenLevels open;
    std::optional<std::uint32_t> place;
    for (const project::ProjectLevel& entry : campaign_->project.levels) {
        const Document* document = documentOf(workspace_, entry);
        if (document == &active && !place)
            place = static_cast<std::uint32_t>(open.size());
        open.push_back(document ? std::optional(document->shown()) : std::nullopt);
    }
    // With only an empty tab, there is nothing else that the user could mean.
    const bool isBlank = output.level.sectorLevel() && output.level.sectorLevel()->sectors().empty();
    if (open.empty() || (!place && !isBlank))
        return [output](const std::stop_token&) { return bakeAlone(output); };

    return [campaign = campaign_, open, place, output](const std::stop_token& stop) {
        const Result<formats::Bytes> pack = campaign->bake(open, stop);
        if (pack)
            return BakedPack{*pack, place.value_or(0), place ? obstacleIn(output.level) : ""};
        BakedPack alone = stop.stop_requested() ? BakedPack() : bakeAlone(output);
        alone.whyAlone = pack.error().message;
        return alone;
    };
}

} // namespace sw::editor
