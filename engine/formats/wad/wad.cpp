#include "formats/wad/wad.h"

#include "formats/limits.h"

#include <algorithm>
#include <map>

namespace sw::formats {
namespace {

/// Lumps may share bytes, so the file's size alone does not bound the work on its maps.
constexpr std::size_t kMaxSharedSize = 32 * kMebibyte;

constexpr std::array<std::string_view, 12> kMapLumps{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES",
                                                     "SEGS",   "SSECTORS", "NODES",    "SECTORS",
                                                     "REJECT", "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};

/// Doom's own lumps come first in `kMapLumps`, in the order in which it reads them. It needs them up to SECTORS.
constexpr std::size_t kOriginalLumps = 10;
constexpr std::size_t kNeededLumps = 8;

/// How many of the lumps after a marker that starts with TEXTMAP are the map's.
std::size_t udmfLumpCount(std::span<const Lump> following) {
    const auto last = std::ranges::find_if(following.subspan(1),
                                           [](const Lump& lump) { return lump.is("ENDMAP") || lump.is("TEXTMAP"); });
    if (last != following.end() && last->is("ENDMAP"))
        return static_cast<std::size_t>(last - following.begin()) + 1;
    // Without an ENDMAP of its own, it claims only lumps that can be nothing else.
    constexpr std::array<std::string_view, 6> kKnown{"ZNODES", "REJECT", "BLOCKMAP", "BEHAVIOR", "SCRIPTS", "DIALOGUE"};
    std::size_t count = 1;
    while (count < following.size() && std::ranges::count(kKnown, printable(following[count].name)) > 0)
        ++count;
    return count;
}

/// How many of the lumps after a marker are a binary map's by their places, where some have the wrong names. 0 if
/// none has, or if too few have the right ones to tell.
std::size_t misnamedLumpCount(std::span<const Lump> following) {
    std::size_t proper = 0;
    std::size_t count = kNeededLumps;
    for (std::size_t place = 0; place < std::min(following.size(), kOriginalLumps); ++place) {
        if (following[place].is(kMapLumps[place])) {
            ++proper;
            count = std::max(count, place + 1);
        } else if (isMapLumpName(printable(following[place].name))) {
            if (place < kNeededLumps)
                return 0;
            break;
        }
    }
    return count <= following.size() && proper > kNeededLumps / 2 && proper < count ? count : 0;
}

/// The map whose marker is at `marker`. Where there is none, it has no further lump.
WadMap mapAt(std::span<const Lump> lumps, std::size_t marker) {
    WadMap map{printable(lumps[marker].name), MapFormat::Doom, marker, marker + 1};
    const std::span<const Lump> following = lumps.subspan(marker + 1);
    if (!following.empty() && following[0].is("TEXTMAP")) {
        map.format = MapFormat::Udmf;
        map.end += udmfLumpCount(following);
        return map;
    }
    const std::size_t placed = misnamedLumpCount(following);
    map.misnamed = placed > 0;
    std::array<bool, kMapLumps.size()> seen{};
    std::fill_n(seen.begin(), placed, true);
    for (map.end += placed; map.end < lumps.size(); ++map.end) {
        const auto* kind = std::ranges::find(kMapLumps, toString(normalised(lumps[map.end].name)));
        if (kind == kMapLumps.end() || seen[kind - kMapLumps.begin()])
            break;
        seen[kind - kMapLumps.begin()] = true;
        if (*kind == "BEHAVIOR")
            map.format = MapFormat::Hexen;
    }
    // Neither things nor lines: a stray lump that only shares a name with a part of a map.
    if (!seen[0] && !seen[1])
        map.end = marker + 1;
    return map;
}

} // namespace

Result<Wad> Wad::parse(ByteView bytes) {
    if (bytes.size() < kHeaderSize)
        return badInput("the WAD is cut short: it ends at byte {}, inside its header", bytes.size());
    ByteReader header(bytes, 4);
    const std::size_t count = header.u32();
    const std::size_t directory = header.u32();
    if (!holds(bytes, directory, count * kEntrySize))
        return badInput(
            "the WAD is cut short or damaged: its directory of {} lumps at byte {} passes its end at byte {}", count,
            directory, bytes.size());
    if (count > kMaxLumps)
        return badInput("the WAD has {} lumps, and the limit is {}", count, kMaxLumps);

    Wad wad;
    wad.bytes_ = bytes;
    ByteReader entries(bytes, directory);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t offset = entries.u32();
        const std::size_t size = entries.u32();
        const DoomName name = entries.name();
        // Tools leave any offset in a marker.
        if (size != 0 && !holds(bytes, offset, size))
            return badInput(
                "the WAD is cut short or damaged: lump {} ({}), {} bytes at byte {}, passes its end at byte {}", index,
                printable(name), size, offset, bytes.size());
        wad.lumps_.push_back({name, size == 0 ? ByteView() : bytes.substr(offset, size)});
    }
    std::size_t mapBytes = 0;
    std::size_t nextPart = 0; // Most of a game's lumps are far from any map, and need no closer look.
    for (std::size_t index = 0; index < count;) {
        while (nextPart < count &&
               (nextPart <= index || !isMapLumpName(toString(normalised(wad.lumps_[nextPart].name)))))
            ++nextPart;
        if (nextPart == count)
            break;
        index = std::max(index, nextPart - std::min(nextPart, kOriginalLumps));
        const WadMap map = mapAt(wad.lumps_, index);
        if (map.end > index + 1) {
            wad.maps_.push_back(map);
            for (const Lump& lump : wad.lumps().subspan(index, map.end - index))
                mapBytes += lump.data.size();
        }
        index = map.end;
    }
    if (mapBytes > bytes.size() + kMaxSharedSize)
        return badInput("the maps' lumps overlap, and come to {} MiB; the limit is {} MiB more than the file's size",
                        mapBytes / kMebibyte, kMaxSharedSize / kMebibyte);
    return wad;
}

const Lump* findLump(std::span<const Lump> lumps, std::string_view capitals) {
    const auto found = std::find_if(lumps.rbegin(), lumps.rend(), [&](const Lump& lump) { return lump.is(capitals); });
    return found == lumps.rend() ? nullptr : &*found;
}

std::vector<Lump> Wad::lumpsOf(const WadMap& map) const {
    const std::span<const Lump> stored = lumps().subspan(map.marker + 1, map.end - map.marker - 1);
    std::vector<Lump> named(stored.begin(), stored.end());
    for (std::size_t place = 0; map.misnamed && place < std::min(named.size(), kOriginalLumps); ++place)
        if (!isMapLumpName(printable(named[place].name)))
            named[place].name = doomName(kMapLumps[place]);
    return named;
}

std::vector<Lump> Wad::lumpsBesideMaps() const {
    std::vector<Lump> found;
    auto next = lumps_.begin();
    for (const WadMap& map : maps_) {
        found.insert(found.end(), next, lumps_.begin() + static_cast<std::ptrdiff_t>(map.marker));
        next = lumps_.begin() + static_cast<std::ptrdiff_t>(map.end);
    }
    found.insert(found.end(), next, lumps_.end());
    return found;
}

Result<Bytes> encodeWad(std::span<const Lump> lumps, bool iwad) {
    Bytes directory;
    std::size_t offset = Wad::kHeaderSize;
    std::map<std::pair<const char*, std::size_t>, std::size_t> offsets;
    std::vector<ByteView> stored;
    for (const Lump& lump : lumps) {
        const auto [known, isNew] = offsets.try_emplace({lump.data.data(), lump.data.size()}, offset);
        put32(directory, lump.data.empty() ? offset : known->second);
        put32(directory, lump.data.size());
        putName(directory, lump.name);
        if (isNew)
            offset += stored.emplace_back(lump.data).size();
    }
    const std::size_t size = offset + directory.size();
    if (size > kMaxFileSize)
        return refused("the WAD would take {} MiB, and the limit is {} MiB", size / kMebibyte,
                       kMaxFileSize / kMebibyte);

    Bytes bytes = iwad ? "IWAD" : "PWAD";
    bytes.reserve(size);
    put32(bytes, lumps.size());
    put32(bytes, offset);
    for (const ByteView data : stored)
        bytes += data;
    bytes += directory;
    return bytes;
}

bool isMapLumpName(std::string_view capitals) {
    return capitals == "TEXTMAP" || capitals == "ENDMAP" || std::ranges::find(kMapLumps, capitals) != kMapLumps.end();
}

std::string printable(const DoomName& name) {
    std::string text = toString(normalised(name));
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
    return text;
}

} // namespace sw::formats
