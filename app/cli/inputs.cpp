#include "inputs.h"

#include "formats/files.h"
#include "formats/wad/iwads.h"
#include "level/resources.h"
#include "messages.h"

#include <numeric>

namespace sw::cli {

using formats::LevelFile;

Result<std::vector<std::size_t>> chooseAll(const LevelFile& file, const MapName& map) {
    if (map)
        return file.find(*map).map([](std::size_t index) { return std::vector{index}; });
    std::vector<std::size_t> all(file.levels().size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Result<std::size_t> chooseOne(const LevelFile& file, const MapName& map) {
    if (map)
        return file.find(*map);
    if (file.levels().size() > 1)
        say("note", fmt::format("{} has {} levels; taking the first, {} (choose another with --map)", file.path(),
                                file.levels().size(), titleOf(file, 0)));
    return 0;
}

std::string titleOf(const LevelFile& file, std::size_t index) {
    const std::string& name = file.levels()[index].name;
    return name.empty() ? formats::stemOf(file.path()) : name;
}

std::optional<formats::MapSource> sourceOf(const LevelFile& file, std::size_t index) {
    return file.wad() ? std::optional(formats::MapSource{file, index}) : std::nullopt;
}

Result<std::shared_ptr<const Assets>> FileResources::of(const Level& level) {
    std::shared_ptr<const Assets>& known = byGame_[isEpisodeMap(level.name) ? 1 : 0];
    if (!known) {
        auto read = formats::resourcesFor(file_, level.name, iwad_.value_or(""));
        if (!read && iwad_)
            return read;
        known = read.value_or(std::make_shared<Assets>());
    }
    return known;
}

} // namespace sw::cli
