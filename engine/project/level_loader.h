// A project's levels with their resources, as checks and exports take them.
#pragma once

#include "formats/assets/asset_cache.h"
#include "formats/output_level.h"
#include "project/contents.h"

namespace sw::project {

/// The project's IWAD and resources, without those that are missing.
formats::ResourceChoice resourceChoiceOf(const Project& project);

/// Reads each file once, so it does not notice changes on disk.
class LevelLoader {
public:
    /// `project` outlives it.
    explicit LevelLoader(const Project& project) : project_(project), choice_(resourceChoiceOf(project)) {}

    Result<LoadedLevel> load(const ProjectLevel& entry) { return loadLevel(project_, entry, files_); }
    /// With its title, its assets and the things that those define.
    Result<formats::OutputLevel> output(const ProjectLevel& entry, const LoadedLevel& loaded);
    /// The slots of all levels. One that cannot be loaded counts as having no name of its own.
    std::vector<std::string> slots();

private:
    const Project& project_;
    formats::ResourceChoice choice_;
    OpenFiles files_;
    formats::AssetCache assets_;
};

} // namespace sw::project
