#include "formats/flash/pack_writer.h"

#include "formats/flash/level_baker.h"

#include <zlib.h>

namespace sw::formats {
namespace {

constexpr std::size_t kLevelsListed = 8;

std::string_view fitted(std::string_view title, Warnings& warnings) {
    if (title.size() <= pack::kMaxTitleSize)
        return title;
    warnings.push_back(fmt::format("the title was cut to the {} bytes that a pack holds", pack::kMaxTitleSize));
    std::size_t size = pack::kMaxTitleSize;
    while (size > 0 && (title[size] & 0xC0) == 0x80)
        --size;
    return title.substr(0, size);
}

PackSizes sizesOf(std::span<const PackedLevel> levels, Bytes PackedLevel::* form) {
    PackSizes sizes{.total = sizeof(pack::Header) + pack::kChecksumSize};
    for (const PackedLevel& level : levels)
        sizes.total += sizeof(pack::LevelEntry) + sizes.levels.emplace_back((level.*form).size());
    return sizes;
}

Bytes PackedLevel::* storedForm(std::span<const PackedLevel> levels) {
    return sizesOf(levels, &PackedLevel::whole).total <= pack::kMaxSize ? &PackedLevel::whole : &PackedLevel::lean;
}

/// "E1M2 takes 80116, E1M1 takes 52340", the largest first.
std::string listSizes(std::span<const PackedLevel> levels) {
    std::multimap<std::size_t, std::string, std::greater<>> bySize;
    for (const PackedLevel& level : levels)
        bySize.emplace(level.lean.size(), level.title);
    std::string list;
    std::size_t listed = 0;
    for (const auto& [size, title] : bySize)
        if (listed++ < kLevelsListed)
            list += fmt::format("{}{} takes {}", list.empty() ? "" : ", ", title, size);
    return listed > kLevelsListed ? fmt::format("{}, and {} more", list, listed - kLevelsListed) : list;
}

} // namespace

Result<PackedLevel> packLevel(const OutputLevel& output, std::size_t index, Warnings& warnings) {
    Result<Sections> sections = bake(output, warnings);
    if (!sections)
        return failure(sections);
    PackedLevel level{output.shownTitle(index)};
    for (const char byte : fitted(level.title, warnings))
        sections->add(pack::TitleByte{byte});
    level.whole = sections->layOut();
    sections->remove(pack::SectionId::Things);
    level.lean = sections->layOut();
    return level;
}

PackSizes measurePack(std::span<const PackedLevel> levels) {
    return sizesOf(levels, storedForm(levels));
}

Result<Bytes> joinPack(std::span<const PackedLevel> levels, Warnings& warnings, PackKind /*kind*/) {
    const auto form = storedForm(levels);
    const std::size_t total = sizesOf(levels, form).total;
    if (total > pack::kMaxSize)
        return refused(
            "the pack would take {} bytes, and the board's flash holds {} (512 KiB); export fewer or smaller "
            "levels ({})",
            total, pack::kMaxSize, listSizes(levels));
    if (form == &PackedLevel::lean)
        warnings.push_back(fmt::format("things other than player starts were left out: with them the pack would take "
                                       "{} bytes of {}",
                                       sizesOf(levels, &PackedLevel::whole).total, pack::kMaxSize));

    Bytes bytes(bytesOf(pack::Header{pack::kMagic, pack::kVersion, static_cast<std::uint16_t>(levels.size()),
                                     static_cast<std::uint32_t>(total)}));
    const std::size_t start = bytes.size() + levels.size() * sizeof(pack::LevelEntry);
    Bytes content;
    for (const PackedLevel& level : levels) {
        bytes += bytesOf(pack::LevelEntry{static_cast<std::uint32_t>(start + content.size()),
                                          static_cast<std::uint32_t>((level.*form).size())});
        content += level.*form;
    }
    bytes += content;
    put32(bytes, crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
    return bytes;
}

} // namespace sw::formats
