#include "project/dismissed_file.h"

#include "formats/archive/zip_paths.h"
#include "formats/files.h"
#include "formats/text/json_fields.h"
#include "level/letters.h"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>

namespace sw::project {
namespace {

using formats::JsonFields;
using formats::jsonString;

constexpr std::string_view kDismissedEnding = ".dismissed";
constexpr std::string_view kDismissedFormat = "sectorwright-dismissed";
constexpr int kDismissedVersion = 1;
constexpr std::size_t kLargestDismissedFile = std::size_t{64} << 20;

Result<void> readDismissal(formats::JsonValue entry, DismissedByMap& maps) {
    JsonFields fields(entry);
    fields.require({"kind"});
    const std::string map(fields.text("map").value_or(""));
    check::Dismissal dismissal{fields.word("kind"), std::string(fields.text("subject").value_or(""))};
    for (const Point corner : fields.points("box"))
        dismissal.area.include(corner);
    maps[toUpper(map)].insert(std::move(dismissal));
    if (const Result<void> sound = fields.finish(); !sound)
        return failure(fmt::format("line {}", entry.line()), sound);
    return {};
}

std::string dismissalText(const std::string& map, const check::Dismissal& dismissal) {
    std::string text = "{";
    if (!map.empty())
        text += fmt::format(R"("map": {}, )", jsonString(map));
    text += R"("kind": )" + jsonString(dismissal.kind);
    if (!dismissal.subject.empty())
        text += R"(, "subject": )" + jsonString(dismissal.subject);
    if (const Box& box = dismissal.area; !box.empty())
        text += fmt::format(R"(, "box": [[{}, {}], [{}, {}]])", toUnits(box.low.x), toUnits(box.low.y),
                            toUnits(box.high.x), toUnits(box.high.y));
    return text + "}";
}

} // namespace

DismissedPlace DismissedPlace::of(const std::string& levelPath, const std::string& mapName) {
    const std::optional<formats::ZipPath> inZip = formats::splitZipPath(levelPath);
    return {(inZip ? inZip->zip : levelPath) + std::string(kDismissedEnding),
            toUpper(inZip ? inZip->entry + ':' + mapName : mapName)};
}

DismissedPlace DismissedPlace::of(const formats::LevelFile& file, std::size_t index) {
    if (const std::optional<formats::MapSource> source = file.sourceOf(index); source && source->index)
        return of(source->file.path(), source->file.levels()[*source->index].name);
    return of(file.path());
}

Result<DismissedByMap> parseDismissed(std::string_view text) {
    const Result<formats::JsonDocument> json = formats::JsonDocument::parse(text);
    if (!json)
        return failure(json);
    JsonFields fields(json->root());
    if (fields.text("format") != kDismissedFormat)
        return badInput(R"(it is no list of dismissed warnings, which has "format": "{}")", kDismissedFormat);
    fields.require({"version", "warnings"});
    if (const auto version = fields.integer("version", 1, std::numeric_limits<int>::max()); version > kDismissedVersion)
        return badInput("it is of version {}, and this Sectorwright reads version {}; upgrade it", *version,
                        kDismissedVersion);
    const std::vector<formats::JsonValue> entries = fields.list("warnings");
    if (const Result<void> sound = fields.finish(); !sound)
        return failure(sound);
    DismissedByMap maps;
    for (const formats::JsonValue entry : entries)
        if (const Result<void> read = readDismissal(entry, maps); !read)
            return failure(read);
    return maps;
}

std::string dismissedText(const DismissedByMap& maps) {
    std::vector<std::string> entries;
    for (const auto& [map, dismissals] : maps)
        for (const check::Dismissal& dismissal : dismissals)
            entries.push_back(dismissalText(map, dismissal));
    return fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"warnings\": [\n    {}\n  ]\n}}\n",
                       kDismissedFormat, kDismissedVersion, fmt::join(entries, ",\n    "));
}

Result<DismissedByMap> readDismissedFile(const std::string& path) {
    if (!formats::fileExists(path))
        return DismissedByMap();
    return formats::readFile(path, kLargestDismissedFile)
        .and_then([&](const formats::Bytes& bytes) -> Result<DismissedByMap> {
            Result<DismissedByMap> maps = parseDismissed(formats::decodeText(bytes));
            if (!maps)
                return failure(path, maps);
            return maps;
        });
}

Result<void> writeDismissedFile(const std::string& path, const DismissedByMap& maps) {
    if (std::ranges::all_of(maps, [](const auto& map) { return map.second.empty(); })) {
        std::error_code error;
        std::filesystem::remove(path, error);
        return error ? Result<void>(badInput("{}: {}", path, error.message())) : Result<void>();
    }
    const std::string text = dismissedText(maps);
    return formats::writeFile(path, formats::Bytes(text.begin(), text.end()));
}

Result<check::Dismissals> readDismissed(const DismissedPlace& place) {
    return readDismissedFile(place.path).map([&](DismissedByMap maps) { return std::move(maps[place.map]); });
}

Result<void> writeDismissed(const DismissedPlace& place, const check::Dismissals& dismissals) {
    return readDismissedFile(place.path).and_then([&](DismissedByMap maps) {
        maps[place.map] = dismissals;
        return writeDismissedFile(place.path, maps);
    });
}

} // namespace sw::project
