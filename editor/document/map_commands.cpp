#include "document/map_commands.h"

#include "formats/archive/archived_maps.h"
#include "formats/map_changes.h"

namespace sw::editor {
namespace {

using WadChange = std::function<Result<formats::ChangedWad>(const std::stop_token&)>;

/// Runs `change`, and then ties the open maps of `wad` to what it has become, which is left in `wad`.
Result<formats::Warnings> changeWad(const Workspace& workspace, SharedFile& wad, const WadChange& change,
                                    const WriteRunner& run, std::optional<std::size_t> removed = {}) {
    SharedFile now;
    Result<formats::Warnings> warnings = run([&](const std::stop_token& stop) {
        return change(stop).map([&](const formats::ChangedWad& changed) {
            now = std::make_shared<const formats::LevelFile>(changed.wad);
            return changed.warnings;
        });
    });
    if (!warnings)
        return warnings;
    for (const auto& open : workspace.documents()) {
        std::optional<std::size_t> map = open->origin().map;
        if (open->origin().wad != wad || (removed && map == removed))
            continue;
        if (removed && map > removed)
            --*map;
        moveTo(*open, now, map);
    }
    wad = now;
    return warnings;
}

Result<formats::Warnings> putLevel(const Workspace& workspace, const Level& level,
                                   const std::optional<formats::MapSource>& source, SharedFile& wad,
                                   const WriteRunner& run) {
    for (const auto& open : workspace.documents())
        if (open->origin().wad == wad && open->committed().name == level.name)
            return refused("{} of {} is open in another tab; close it there, or choose another slot", level.name,
                           wad->path());
    if (const Document* holder = documentAt(workspace, QString::fromStdString(wad->path()));
        holder && holder->origin().wad != wad)
        return refused("{} is open in another tab; close it there, or choose another name", wad->path());
    const auto put = [&](const std::stop_token& stop) { return formats::putMap(*wad, level, source, stop); };
    return changeWad(workspace, wad, put, run);
}

} // namespace

Result<SharedFile> wadForMap(const Workspace& workspace, const std::string& mod, const std::string& name) {
    return formats::pathForMap(mod, name)
        .and_then([&](const std::string& path) { return formats::LevelFile::openWad(path, mod); })
        .map([&](const formats::LevelFile& wad) { return sharedWad(workspace, wad); });
}

Result<formats::Warnings> saveIntoWad(const Workspace& workspace, Document& document, const Level& level,
                                      const SharedFile& wad, const WriteRunner& run) {
    SharedFile saved = wad;
    Result<formats::Warnings> warnings = putLevel(workspace, level, {}, saved, run);
    if (!warnings)
        return warnings;
    document.commit("Set Game and Format", level.content);
    moveTo(document, saved, placeOfMap(*saved, level.name, {}).value_or(saved->levels().size() - 1));
    document.markSaved(document.origin());
    return warnings;
}

Result<formats::Warnings> copyMap(const Workspace& workspace, const Document& document, const std::string& name,
                                  const SharedFile& wad, const WriteRunner& run) {
    SharedFile saved = wad;
    return putLevel(workspace, {document.committed().content, name}, outputOf(document).source, saved, run);
}

Result<formats::Warnings> renameMap(const Workspace& workspace, Document& document, const std::string& name,
                                    const WriteRunner& run) {
    SharedFile wad = document.origin().wad;
    if (const std::optional<std::size_t> map = document.origin().map) {
        const auto rename = [&](const std::stop_token& stop) { return formats::renameMap(*wad, *map, name, stop); };
        return changeWad(workspace, wad, rename, run);
    }
    const Result<SharedFile> home = wad->isNamedByFile() ? wadForMap(workspace, wad->mod(), name) : wad;
    return home.map([&](const SharedFile& found) {
        document.relocate(originIn(found, {}, name, document.origin().assets), name);
        return formats::Warnings();
    });
}

Result<formats::Warnings> removeMap(Workspace& workspace, Document& document, const WriteRunner& run) {
    SharedFile wad = document.origin().wad;
    const std::optional<std::size_t> map = document.origin().map;
    const auto remove = [&](const std::stop_token& stop) { return formats::removeMap(*wad, *map, stop); };
    Result<formats::Warnings> warnings = map ? changeWad(workspace, wad, remove, run, map) : formats::Warnings();
    if (warnings)
        workspace.close(document);
    return warnings;
}

} // namespace sw::editor
