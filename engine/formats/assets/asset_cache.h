// Reads the assets of many levels, and those that several levels share only once.
#pragma once

#include "formats/assets/resource_stack.h"

#include <map>

namespace sw::formats {

/// It does not notice changes on disk, so it serves one command or one build.
class AssetCache {
public:
    /// As `resourcesFor`. WADs that hold nothing but maps share the assets of the first that was asked for.
    Result<std::shared_ptr<const Assets>> of(const LevelFile* file, std::string_view game,
                                             const ResourceChoice& choice);

private:
    std::map<std::vector<std::string>, std::shared_ptr<const Assets>> byPaths_;
};

} // namespace sw::formats
