// How commands take levels, and the resources for them, from a file.
#pragma once

#include "commands.h"
#include "formats/assets/resource_stack.h"
#include "formats/output_level.h"

#include <map>

namespace sw::cli {

/// The file, told what `--cell` says.
Result<formats::LevelFile> openLevelFile(const std::string& path, const CommonOptions& options);

/// The level that `--map` names, or else all.
Result<std::vector<std::size_t>> chooseAll(const formats::LevelFile& file, const MapName& map);

/// The level that `--map` names, or else the first, with a note if there are more.
Result<std::size_t> chooseOne(const formats::LevelFile& file, const MapName& map);
void sayTakingFirst(const std::string& path, std::size_t count, const std::string& title);

/// The level, for the game and the port that the options tell or suggest.
Result<Level> withTarget(Level level, const CommonOptions& options);
Result<Level> loadLevel(const formats::LevelFile& file, std::size_t index, const CommonOptions& options);

/// Its name in the file, or else the file's own.
std::string titleOf(const formats::LevelFile& file, std::size_t index);

/// Whether a view is drawn with pictures: they were asked for, or the file is a part of a mod.
bool wantsTextures(const formats::LevelFile& file, const CommonOptions& options);

/// The resources of the levels of one file. What several files share is read once.
class FileResources {
public:
    /// `file` is null for a new level.
    FileResources(const formats::LevelFile* file, const CommonOptions& options)
        : file_(file), choice_{options.iwad.value_or(""), options.resources} {}

    /// Fails only for a file that was asked for, and warns once of each problem in the others. Never null.
    Result<std::shared_ptr<const Assets>> of(const Level& level);
    /// The level, knowing the things that those define.
    Result<Level> withThings(const Level& level);

private:
    const formats::LevelFile* file_;
    formats::ResourceChoice choice_;
    std::map<std::string, std::shared_ptr<const Assets>> byGame_;
};

} // namespace sw::cli
