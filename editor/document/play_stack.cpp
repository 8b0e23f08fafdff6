#include "document/play_stack.h"

#include "formats/assets/lump_stack.h"
#include "formats/files.h"
#include "formats/wad/own_pictures.h"
#include "level/target.h"

namespace sw::editor {
namespace {

using formats::LumpStack;
using formats::Namespace;

bool isModsLump(const LumpStack& stack, const formats::StackLump* lump) {
    return lump && !stack.sources()[lump->source].isGame;
}

/// Whether it has more than WADs of Doom's own kinds of picture.
bool needsConverting(const LumpStack& stack) {
    const auto isArchive = [](const formats::LumpSource& source) { return source.archive != nullptr; };
    const auto isPorts = [&](const formats::StackLump& lump) {
        return isModsLump(stack, &lump) && (lump.space == Namespace::Textures || lump.name == doomName("TEXTURES") ||
                                            stack.read(lump).value_or("").starts_with("\x89PNG"));
    };
    return std::ranges::any_of(stack.sources(), isArchive) || std::ranges::any_of(stack.lumps(), isPorts);
}

Result<void> writeConverted(const formats::OutputLevel& level, const QString& path, const std::stop_token& stop) {
    formats::Warnings ofABuild;
    // As a campaign, which takes the music and the DEHACKED too.
    const std::vector<formats::MapLump> made =
        formats::ownPictures({&level, 1}, ofABuild, {.umapinfo = "\n", .stop = stop});
    std::vector<formats::Lump> lumps;
    lumps.reserve(made.size());
    for (const formats::MapLump& lump : made)
        lumps.push_back({lump.name, lump.data});
    return formats::encodeWad(lumps).and_then(
        [&](const formats::Bytes& bytes) { return formats::writeFile(path.toStdString(), bytes, stop); });
}

} // namespace

Result<void> stackForPlay(Launch& launch, formats::OutputLevel level, const QString& copy, const QString& converted,
                          const std::stop_token& stop) {
    const LumpStack* stack = level.assets->lumps();
    const SectorLevel sectors = *level.level.sectorLevel();
    const bool asItIs = !stack || loadsArchives(launch.engine, sectors);
    for (const std::string& path : stack ? stack->paths() : std::vector<std::string>()) {
        const auto source = std::ranges::find(stack->sources(), path, &formats::LumpSource::path);
        const bool isOwn = level.source && formats::sameFile(path, level.source->file.path());
        if (isOwn || source == stack->sources().end() || (source->isGame && path == stack->paths().front()))
            continue;
        if (asItIs || !source->archive)
            launch.files << QString::fromStdString(path);
    }
    if (!copy.isEmpty())
        launch.files << copy;
    if (!stack) {
        const formats::Wad* own = level.source && !copy.isEmpty() ? level.source->file.wad() : nullptr;
        launch.hasPatch = own && own->find("DEHACKED");
        launch.hasComplevel = own && own->find("COMPLVL");
        return {};
    }
    launch.hasPatch = isModsLump(*stack, stack->last("DEHACKED"));
    launch.hasComplevel = isModsLump(*stack, stack->last("COMPLVL"));
    if (asItIs || !needsConverting(*stack))
        return {};
    launch.files << converted;
    // For a port that reads no PNG, whichever the level is for.
    if (sectors.profile().settings.has("reads", "png"))
        level.level.content = withTold(sectors, *sectors.dialect().target.library, {}, "dsda").value_or(sectors);
    return writeConverted(level, converted, stop);
}

} // namespace sw::editor
