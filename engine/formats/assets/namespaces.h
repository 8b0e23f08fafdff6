// The ports' rules for which name and namespace a WAD's lump, or a file of a zip or folder, gets.
#pragma once

#include "formats/assets/lump_stack.h"

namespace sw::formats {

/// Those beside its maps. Their positions are their offsets in its bytes, of which only the directory is looked at.
std::vector<StackLump> namedLumpsOf(const Wad& wad);

/// `path` is that of `file` below the root that `commonRootOf` gives.
StackLump namedLumpOf(const ArchivedFile& file, std::string_view path);

/// The folders that give a namespace.
Archive::Folders namespaceFolders();

/// The one folder that a zip has packed a whole mod in, with its "/". Otherwise empty.
std::string commonRootOf(const Archive& archive);

/// Whether a file, or a folder with its "/", would be read by ports if it were in the root of a mod. WADs aside.
bool isPartOfMod(std::string_view path);

/// Whether it is neither a game nor has maps.
bool isResourceWad(const Wad& wad);

/// Whether it is hidden, a backup, or what a system leaves in an archive.
bool isLitter(std::string_view path);

} // namespace sw::formats
