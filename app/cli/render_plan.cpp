#include "formats/files.h"
#include "inputs.h"
#include "level/target.h"
#include "outputs.h"
#include "plan_art/colours.h"
#include "plan_art/plan_picture.h"
#include "view_options.h"

namespace sw::cli {
namespace {

Result<std::string> planOf(const formats::LevelFile& file, Level level, const RenderOptions& options) {
    if (level.maze() && (options.overlay || options.skill != 0))
        return badInput("{}: this is a maze, and --overlay and --skill are for sector levels", file.path());
    const Result<QSize> size = options.size ? parseSize(*options.size) : ui::planPictureSize(level);
    if (!size)
        return failure(size);
    const Result<std::shared_ptr<const Assets>> assets = options.builtInPictures || level.maze()
                                                             ? std::make_shared<const Assets>()
                                                             : FileResources(&file, options).of(level);
    if (!assets)
        return failure(assets);
    if (level.sectorLevel())
        level.content = withThingsOf(*level.sectorLevel(), **assets);
    ui::PlanLook look{.assets = *assets};
    if (options.overlay)
        look.overlay = *options.overlay == "automap" ? editor::PlanOverlay::Automap : editor::PlanOverlay::Secrets;
    if (options.skill != 0)
        look.filter = {options.skill, GameMode::SinglePlayer};
    ui::setThemeIsLight(options.light);
    return ui::planPictureOf(level, look, *size, options.output);
}

} // namespace

Result<void> renderPlan(const RenderOptions& options) {
    const Result<formats::LevelFile> file = openLevelFile(options.file, options);
    if (!file)
        return failure(file);
    return protectInput(*file, options.output, false)
        .and_then([&] { return chooseOne(*file, options.map); })
        .and_then([&](std::size_t index) { return loadLevel(*file, index, options); })
        .and_then([&](const Level& level) { return planOf(*file, level, options); })
        .and_then([&](const std::string& bytes) { return formats::writeFile(options.output, bytes); });
}

} // namespace sw::cli
