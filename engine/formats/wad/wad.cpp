#include "formats/wad/wad.h"

#include "formats/limits.h"

#include <algorithm>
#include <map>

namespace sw::formats {
namespace {

constexpr std::size_t kHeaderSize = 12;
constexpr std::size_t kEntrySize = 16;
/// Lumps may share bytes, so the file's size alone does not bound the work on its maps.
constexpr std::size_t kMaxSharedSize = 32 * kMebibyte;

constexpr std::array<std::string_view, 12> kMapLumps{"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES",
                                                     "SEGS",   "SSECTORS", "NODES",    "SECTORS",
                                                     "REJECT", "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};

const Lump* findLast(std::span<const Lump> lumps, std::string_view capitals) {
    const auto found = std::find_if(lumps.rbegin(), lumps.rend(), [&](const Lump& lump) { return lump.is(capitals); });
    return found == lumps.rend() ? nullptr : &*found;
}

/// The map whose marker is at `marker`. Where there is none, it has no further lump.
WadMap mapAt(std::span<const Lump> lumps, std::size_t marker) {
    WadMap map{printable(lumps[marker].name), MapFormat::Doom, marker, marker + 1};
    if (map.end < lumps.size() && lumps[map.end].is("TEXTMAP")) {
        map.format = MapFormat::Udmf;
        ++map.end;
        // Without an ENDMAP of its own, it claims none of the lumps that follow.
        const auto rest = lumps.subspan(map.end);
        const auto last =
            std::ranges::find_if(rest, [](const Lump& lump) { return lump.is("ENDMAP") || lump.is("TEXTMAP"); });
        if (last != rest.end() && last->is("ENDMAP"))
            map.end += static_cast<std::size_t>(last - rest.begin()) + 1;
        return map;
    }
    std::array<bool, kMapLumps.size()> seen{};
    for (; map.end < lumps.size(); ++map.end) {
        const auto* kind = std::ranges::find(kMapLumps, toString(normalised(lumps[map.end].name)));
        if (kind == kMapLumps.end() || std::exchange(seen[kind - kMapLumps.begin()], true))
            break;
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
    for (std::size_t index = 0; index < count;) {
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

const Lump* Wad::find(std::string_view capitals) const {
    return findLast(lumps_, capitals);
}

const Lump* Wad::find(const WadMap& map, std::string_view capitals) const {
    return findLast(lumps().subspan(map.marker + 1, map.end - map.marker - 1), capitals);
}

Result<Bytes> encodeWad(std::span<const Lump> lumps, bool iwad) {
    Bytes directory;
    std::size_t offset = kHeaderSize;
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
