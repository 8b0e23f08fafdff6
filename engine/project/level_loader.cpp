#include "project/level_loader.h"

#include "formats/wad/iwads.h"
#include "formats/wad/wad_writer.h"
#include "level/target.h"
#include "project/slots.h"

namespace sw::project {

formats::ResourceChoice resourceChoiceOf(const Project& project) {
    formats::ResourceChoice choice{iwadOf(project), project.resources};
    for (const MissingFile& missing : missingFiles(project))
        std::erase(choice.resources, missing.path);
    return choice;
}

Result<formats::OutputLevel> LevelLoader::output(const ProjectLevel& entry, const LoadedLevel& loaded) {
    const std::string game = loaded.level.maze() ? gameOf(project_, {}) : formats::gameOf(loaded.level);
    const std::optional<formats::MapSource> source = loaded.file.sourceOf(loaded.index);
    const std::string& ownName = loaded.file.levels()[loaded.index].name;
    const std::string title = entry.title.empty() && !ownName.empty() ? ownName : shownTitle(entry);
    return assets_.of(source ? &source->file : &loaded.file, game, choice_).map([&](const auto& assets) {
        return formats::OutputLevel{withThingsOf(loaded.level, *assets), title, assets, source};
    });
}

std::vector<std::string> LevelLoader::slots() {
    std::vector<formats::OutputLevel> levels;
    levels.reserve(project_.levels.size());
    for (const ProjectLevel& entry : project_.levels) {
        const Result<LoadedLevel> loaded = load(entry);
        formats::OutputLevel& level = levels.emplace_back();
        level.level = loaded ? loaded->level : Level{.name = entry.map};
        // Only the resources can say whether a map keeps a name that is no slot.
        if (loaded && !level.level.name.empty() && !formats::isMapSlot(formats::asMarkerName(level.level.name)))
            level = output(entry, *loaded).value_or(level);
    }
    return slotsOf(project_, levels);
}

} // namespace sw::project
