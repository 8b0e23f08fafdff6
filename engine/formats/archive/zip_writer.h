// Whole zips, in memory: a new one from named files, or an old one with some files changed. `writeFile` stores them.
#pragma once

#include "formats/bytes.h"
#include "level/error.h"

#include <span>
#include <stop_token>
#include <vector>

namespace sw::formats {

struct ZipFile {
    std::string name; ///< From the root, in UTF-8, with "/" between folders.
    ByteView data;
};

/// In the order given. The same files give the same bytes, whenever and wherever they are packed. A name that is there
/// twice, or that leads out of the root, is refused.
Result<Bytes> newZip(std::span<const ZipFile> files, std::stop_token stop = {});

/// Names match in any letter case, and with either slash. Of two entries that match, the last is meant.
struct ZipChanges {
    struct Rename {
        std::string from;
        std::string to;
    };

    std::vector<std::string> removed; ///< Done first.
    std::vector<Rename> renamed;
    std::vector<ZipFile> written; ///< Done last. Each takes the place of the entry of its name, or follows all others.
};

/// Every other entry keeps its place, its compressed bytes, its time and its comment.
Result<Bytes> zipWith(ByteView old, const ZipChanges& changes);

} // namespace sw::formats
