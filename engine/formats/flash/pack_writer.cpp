#include "formats/flash/pack_writer.h"

#include "formats/flash/level_baker.h"
#include "formats/flash/pack_layout.h"
#include "pack/alphabet.h"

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

void addUnshownLetters(std::string_view title, Warnings& warnings) {
    std::string unshown;
    while (!title.empty()) {
        const std::string_view rest = title;
        const char32_t codePoint = pack::takeCodePoint(title);
        const std::string_view letter = rest.substr(0, rest.size() - title.size());
        if (pack::canShow(codePoint))
            continue;
        const bool isPrintable = codePoint != pack::kNotACharacter && codePoint > U' ' && codePoint != U'\x7F';
        const std::string named = isPrintable ? std::string(letter) : fmt::format("U+{:04X}", std::uint32_t{codePoint});
        if (unshown.find(named) == std::string::npos)
            unshown += (unshown.empty() ? "" : " ") + named;
    }
    if (!unshown.empty())
        warnings.push_back(
            fmt::format("the board shows a question mark for some of the title's characters ({})", unshown));
}

/// "E1M2 takes 80116, E1M1 takes 52340", the largest first.
std::string listSizes(std::span<const PackedLevel> levels, const PackPlan& plan) {
    std::multimap<std::size_t, std::string, std::greater<>> bySize;
    for (std::size_t index = 0; index < levels.size(); ++index)
        bySize.emplace(plan.levels[index].total(), levels[index].title);
    std::string list;
    std::size_t listed = 0;
    for (const auto& [size, title] : bySize)
        if (listed++ < kLevelsListed)
            list += fmt::format("{}{} takes {}", list.empty() ? "" : ", ", title, size);
    return listed > kLevelsListed ? fmt::format("{}, and {} more", list, listed - kLevelsListed) : list;
}

} // namespace

Result<PackedLevel> packLevel(const OutputLevel& output, std::size_t index, Warnings& warnings, SeekBars seekBars) {
    Result<BakedLevel> baked = output.baked ? *output.baked : bake(output, warnings, seekBars);
    if (!baked)
        return failure(baked);
    const std::string title = output.shownTitle(index);
    const std::string_view stored = fitted(title, warnings);
    addUnshownLetters(stored, warnings);
    baked->sections = baked->sections.records();
    baked->sections.append(pack::SectionId::Title, sizeof(pack::TitleByte), stored);
    return PackedLevel{title, std::make_shared<const BakedLevel>(std::move(*baked))};
}

PackPlan planPack(std::span<const PackedLevel> levels) {
    const PackLayout layout = PackLayout::of(levels);
    PackPlan plan = layout.plan();
    const Bytes shared = layout.shared(PackKind::Collection);
    const auto* start = reinterpret_cast<const std::byte*>(shared.data());
    const pack::Pictures pictures(pack::LevelView(start, start));
    for (std::uint32_t index = 0; index < pictures.size(); ++index)
        plan.pictures[index].stored = std::make_shared<const Picture>(decode(pictures, index));
    std::ranges::stable_sort(plan.pictures, std::greater(), &PlannedPicture::share);
    return plan;
}

Result<Bytes> joinPack(std::span<const PackedLevel> levels, Warnings& warnings, PackKind kind) {
    const PackLayout layout = PackLayout::of(levels);
    const PackPlan plan = layout.plan();
    if (plan.total > pack::kMaxSize)
        return refused(
            "the pack would take {} bytes, and the board's flash holds {} (512 KiB); export fewer or smaller "
            "levels ({})",
            plan.total, pack::kMaxSize, listSizes(levels, plan));
    if (!plan.hasRotations)
        warnings.emplace_back("to save room, things are shown from their front only");

    std::vector<Bytes> parts = layout.levels();
    parts.push_back(layout.shared(kind));
    Bytes bytes(bytesOf(pack::Header{pack::kMagic, pack::kVersion, static_cast<std::uint16_t>(levels.size()),
                                     static_cast<std::uint32_t>(plan.total)}));
    const std::size_t start = bytes.size() + parts.size() * sizeof(pack::LevelEntry);
    Bytes content;
    for (const Bytes& part : parts) {
        bytes += bytesOf(pack::LevelEntry{static_cast<std::uint32_t>(start + content.size()),
                                          static_cast<std::uint32_t>(part.size())});
        content += part;
    }
    bytes += content;
    put32(bytes, crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
    return bytes;
}

} // namespace sw::formats
