#include "formats/wad/rule_lumps.h"

#include "level/letters.h"

#include <fmt/format.h>

#include <algorithm>

namespace sw::formats {
namespace {

constexpr auto kCampaignRules = std::to_array<std::string_view>({"DEHACKED", "OPTIONS", "COMPLVL"});
/// They change how the maps play, but are about the whole mod.
constexpr auto kRuleLumps = std::to_array<std::string_view>(
    {"DEHACKED", "DECORATE", "ZSCRIPT", "LOADACS", "SNDINFO", "GLDEFS", "LANGUAGE", "MAPINFO", "ZMAPINFO", "UMAPINFO"});
constexpr std::size_t kPathsNamed = 3;

bool isMusicFor(const PictureNeeds& needs, const DoomName& name) {
    return toString(name).starts_with("D_") || toString(name).starts_with("MUS_") || needs.named.contains(name);
}

/// The files below a first folder that the stack does not list, with the archive that reads them.
std::pair<std::shared_ptr<const Archive>, std::vector<ArchivedFile>> filesBelow(const LumpSource& source,
                                                                                const std::string& folder) {
    std::shared_ptr<const Archive> archive = source.archive;
    if (archive && archive->isFolder())
        archive = Archive::open(source.path, {folder}).value_or(nullptr);
    std::vector<ArchivedFile> files;
    const std::string start = toLower(source.root) + folder + '/';
    for (const ArchivedFile& file : archive ? archive->files() : std::span<const ArchivedFile>())
        if (toLower(file.path).starts_with(start))
            files.push_back(file);
    return {archive, files};
}

void takeMusic(const PictureNeeds& needs, LumpTaker& taker, LumpRuns& runs) {
    const LumpStack& stack = needs.stack();
    for (std::size_t source = stack.sources().size(); source-- > 0;) {
        const auto [archive, files] = filesBelow(stack.sources()[source], "music");
        for (const ArchivedFile& file : files) {
            const DoomName name = lumpNameOf(file.path);
            const StackLump* loose = needs.own(name, Namespace::Global);
            if (isMusicFor(needs, name) && !runs.find(Namespace::Global, name) && (!loose || loose->source < source))
                if (Result<Bytes> bytes = archive->read(file))
                    runs.add(Namespace::Global, name, std::move(*bytes));
        }
    }
    for (const StackLump& lump : stack.lumps())
        if (needs.own(lump.name, Namespace::Global) == &lump && !needs.named.contains(lump.name) &&
            isMusicFor(needs, lump.name) && !runs.find(Namespace::Global, lump.name))
            taker.copy(lump, Namespace::Global);
}

} // namespace

void takeCampaignLumps(const PictureNeeds& needs, LumpTaker& taker, LumpRuns& runs) {
    for (const std::string_view name : kCampaignRules)
        if (const StackLump* lump = needs.own(doomName(name), Namespace::Global))
            taker.copy(*lump, Namespace::Global);
    if (needs.own(doomName("DEHACKED"), Namespace::Global))
        for (const StackLump& lump : needs.stack().lumps())
            if (needs.own(lump.name, Namespace::Sprites) == &lump)
                taker.copyAsPatch(lump, Namespace::Sprites);
    takeMusic(needs, taker, runs);
}

void warnOfLumpsLeft(const PictureNeeds& needs, const LumpRuns& runs, const PictureRequest& request,
                     Warnings& warnings) {
    const LumpStack& stack = needs.stack();
    std::vector<std::vector<std::string_view>> left(stack.sources().size());
    const auto leave = [&](std::size_t source, std::string_view what) {
        if (needs.isOwn(source) && std::ranges::count(left[source], what) == 0)
            left[source].push_back(what);
    };
    const auto isTaken = [&](const StackLump* lump) {
        if (lump->name == doomName("UMAPINFO"))
            return !request.umapinfo.empty();
        return (runs.find(Namespace::Global, lump->name) && needs.own(lump->name, Namespace::Global) == lump) ||
               std::ranges::any_of(needs.texts, [&](const auto& text) { return text.first == lump; });
    };
    for (const std::string_view name : kRuleLumps)
        for (const StackLump* lump : stack.all(name))
            if (!isTaken(lump))
                leave(lump->source, name);
    for (const StackLump& lump : stack.lumps())
        if (lump.space == Namespace::Global && toString(lump.name).starts_with("DS") &&
            std::ranges::count(needs.patchNames, lump.name) == 0)
            leave(lump.source, "the sounds");
    for (std::size_t source = 0; source < left.size(); ++source) {
        if (!filesBelow(stack.sources()[source], "sounds").second.empty())
            leave(source, "the sounds");
        if (!left[source].empty() && stack.sources()[source].path != request.wholeWad)
            warnings.push_back(fmt::format("{} of {} did not go with the maps, which may play differently without; a "
                                           "PK3 would hold all",
                                           fmt::join(left[source], ", "), stack.sources()[source].path));
    }
    if (!needs.paths.empty()) {
        const std::vector<std::string> paths(needs.paths.begin(), needs.paths.end());
        warnings.push_back(
            fmt::format("a WAD cannot hold pictures that are named by their paths, so these will be "
                        "missing: {}{}; write a PK3 instead",
                        fmt::join(std::span(paths).first(std::min(paths.size(), kPathsNamed)), ", "),
                        paths.size() > kPathsNamed ? fmt::format(" and {} more", paths.size() - kPathsNamed) : ""));
    }
}

} // namespace sw::formats
