#include "formats/prefab_files.h"

#include "formats/text/json.h"
#include "formats/text/level_text.h"

#include <fmt/format.h>

namespace sw::formats {
namespace {

struct PrefabText {
    std::string_view name;
    std::string_view text;
};

constexpr auto kPrefabTexts = std::to_array<PrefabText>({
#include "built_in_prefabs.inc"
});

} // namespace

std::vector<std::string_view> builtInPrefabNames() {
    std::vector<std::string_view> names(kPrefabTexts.size());
    std::ranges::transform(kPrefabTexts, names.begin(), &PrefabText::name);
    return names;
}

Result<SectorLevel> builtInPrefab(std::string_view name) {
    const auto* found = std::ranges::find(kPrefabTexts, name, &PrefabText::name);
    if (found == kPrefabTexts.end())
        return badInput("unknown prefab {}; the built-in ones are {}", jsonString(name),
                        fmt::join(builtInPrefabNames(), ", "));
    return parseLevel(std::string(found->text)).map(&Level::asSectors);
}

} // namespace sw::formats
