#include "formats/assets/asset_cache.h"

#include "formats/level_file.h"
#include "formats/wad/wad.h"

namespace sw::formats {

Result<std::shared_ptr<const Assets>> AssetCache::of(const LevelFile* file, std::string_view game,
                                                     const ResourceChoice& choice) {
    std::vector<std::string> paths = stackPaths(file, game, choice);
    if (file && file->wad() && file->wad()->lumpsBesideMaps().empty())
        std::erase(paths, file->path());
    if (const auto known = byPaths_.find(paths); known != byPaths_.end())
        return known->second;
    return resourcesFor(file, game, choice).map([&](const auto& assets) { return byPaths_[paths] = assets; });
}

} // namespace sw::formats
