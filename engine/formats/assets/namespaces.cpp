#include "formats/assets/namespaces.h"

#include "formats/wad/shelves.h"
#include "level/letters.h"

namespace sw::formats {
namespace {

constexpr auto kNamespaceFolders =
    std::to_array<std::pair<std::string_view, Namespace>>({{"flats", Namespace::Flats},
                                                           {"sprites", Namespace::Sprites},
                                                           {"patches", Namespace::Patches},
                                                           {"textures", Namespace::Textures},
                                                           {"hires", Namespace::Hires},
                                                           {"graphics", Namespace::Graphics},
                                                           {"colormaps", Namespace::ColourMaps}});

Namespace namespaceOf(std::string_view path) {
    const std::size_t slash = path.find('/');
    if (slash == std::string_view::npos)
        return Namespace::Global;
    const std::string first = toLower(path.substr(0, slash));
    for (const auto& [folder, space] : kNamespaceFolders)
        if (first == folder)
            return space;
    return Namespace::Hidden;
}

/// Whether it is of a kind that people keep beside their pictures. It must not hide the picture of the same name.
bool isWorkingFile(std::string_view path) {
    constexpr auto kEndings =
        std::to_array<std::string_view>({".ase", ".aseprite", ".cfg", ".db", ".ini", ".kra", ".md", ".pdn", ".psd",
                                         ".py", ".svg", ".txt", ".xcf", "/makefile", "/readme"});
    const std::string small = toLower(path);
    return small.find('/') != std::string::npos &&
           std::ranges::any_of(kEndings, [&](std::string_view ending) { return small.ends_with(ending); });
}

/// No engine looks at the markers around patches.
Namespace namespaceOf(const Shelf& shelf) {
    if (shelf.kind == Shelf::Kind::Flats)
        return Namespace::Flats;
    if (shelf.kind == Shelf::Kind::Sprites)
        return Namespace::Sprites;
    if (shelf.kind != Shelf::Kind::Named)
        return Namespace::Global;
    if (shelf.start->is("TX_START"))
        return Namespace::Textures;
    return shelf.start->is("HI_START") ? Namespace::Hires : Namespace::ColourMaps;
}

} // namespace

std::vector<StackLump> namedLumpsOf(const Wad& wad) {
    // Doom takes all from the game's F_START to the last F_END for flats, so old WADs have only that marker.
    constexpr std::size_t kFlatBytes = 4096;
    const bool unmarkedFlats = wad.find("F_END") && !wad.find("F_START") && !wad.find("FF_START");
    std::vector<StackLump> lumps;
    for (const Shelf& shelf : shelvesOf(wad)) {
        const Namespace space = namespaceOf(shelf);
        for (const Lump& lump : shelf.lumps) {
            const auto offset = static_cast<std::uint64_t>(lump.data.data() - wad.bytes().data());
            lumps.push_back({normalised(lump.name), space, 0, {}, lump.data.size(), offset});
            if (unmarkedFlats && space == Namespace::Global && lump.data.size() == kFlatBytes)
                lumps.emplace_back(StackLump(lumps.back())).space = Namespace::Flats;
        }
    }
    return lumps;
}

StackLump namedLumpOf(const ArchivedFile& file, std::string_view path) {
    const Namespace space = isWorkingFile(path) ? Namespace::Hidden : namespaceOf(path);
    DoomName name = lumpNameOf(path);
    // A backslash is one of a sprite's frames, and cannot be in a file's name.
    if (space == Namespace::Sprites || space == Namespace::Hires)
        std::ranges::replace(name, '^', '\\');
    return {name, space, 0, std::string(path), file.size, file.index};
}

Archive::Folders namespaceFolders() {
    Archive::Folders folders;
    for (const auto& [folder, space] : kNamespaceFolders)
        folders.emplace_back(folder);
    return folders;
}

std::string commonRootOf(const Archive& archive) {
    std::optional<std::string> common;
    for (const ArchivedFile& file : archive.isFolder() ? std::span<const ArchivedFile>() : archive.files()) {
        if (isLitter(file.path))
            continue;
        if (!common)
            common = file.path.substr(0, file.path.find('/') + 1);
        if (!file.path.starts_with(*common))
            return {};
    }
    if (!common || isPartOfMod(*common) || toLower(*common) == "maps/" || toLower(*common) == "filter/")
        return {};
    // A zip of one folder of pictures for their full paths has nothing of a mod in that folder.
    const bool holdsMod = std::ranges::any_of(archive.files(), [&](const ArchivedFile& file) {
        const std::string rest = file.path.starts_with(*common) ? toLower(file.path.substr(common->size())) : "";
        return isPartOfMod(rest) || rest.ends_with(".wad");
    });
    return holdsMod ? *common : "";
}

bool isPartOfMod(std::string_view path) {
    constexpr auto kModLumps = std::to_array<std::string_view>(
        {"ANIMATED", "ANIMDEFS", "COLORMAP", "DECORATE", "DEHACKED", "MAPINFO", "PLAYPAL", "SWITCHES", "TEXTURE1",
         "TEXTURES", "UMAPINFO", "ZMAPINFO", "ZSCRIPT"});
    const StackLump lump = namedLumpOf({}, path);
    if (lump.space == Namespace::Global)
        return std::ranges::count(kModLumps, toString(lump.name)) > 0;
    return lump.space != Namespace::Hidden;
}

bool isResourceWad(const Wad& wad) {
    return !wad.isGame() && wad.maps().empty();
}

bool isLitter(std::string_view path) {
    const std::string rooted = '/' + toLower(path);
    return rooted.find("/.") != std::string::npos || rooted.find("/__macosx/") != std::string::npos ||
           rooted.ends_with('~') || rooted.ends_with(".bak") || rooted.ends_with(".orig") ||
           rooted.ends_with(".dismissed");
}

} // namespace sw::formats
