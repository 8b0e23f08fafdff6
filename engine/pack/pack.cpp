#include "pack/pack.h"

#include "pack/checksum.h"
#include "pack/level_check.h"

namespace sw::pack {
namespace {

using Kind = Fault::Kind;

std::uint32_t checksum(std::span<const std::byte> bytes) {
    Checksum sum;
    for (const std::byte byte : bytes)
        sum.addByte(static_cast<std::uint8_t>(byte));
    return sum.value();
}

/// Since version 2, what the levels share has an entry after theirs.
std::uint32_t entryCount(Header header) {
    return header.levelCount + (header.version == 1 ? 0 : 1);
}

std::uint32_t directoryEnd(Header header) {
    return sizeof(Header) + entryCount(header) * sizeof(LevelEntry);
}

Kind checkEnvelope(std::span<const std::byte> bytes) {
    if (reinterpret_cast<std::uintptr_t>(bytes.data()) % kAlignment != 0)
        return Kind::Misaligned;
    if (bytes.size() < sizeof kMagic || load<std::uint32_t>(bytes.data()) != kMagic)
        return Kind::NotAPack;
    if (bytes.size() < sizeof(Header))
        return Kind::CutShort;
    const auto header = load<Header>(bytes.data());
    if (header.version > kVersion)
        return Kind::TooNew;
    if (header.version == 0 || header.levelCount == 0 || header.size > kMaxSize || header.size % kAlignment != 0 ||
        header.size < directoryEnd(header) + kChecksumSize)
        return Kind::BadHeader;
    if (header.size > bytes.size())
        return Kind::CutShort;
    const std::span<const std::byte> body = bytes.first(header.size - kChecksumSize);
    return checksum(body) == load<std::uint32_t>(body.data() + body.size()) ? Kind::None : Kind::BadChecksum;
}

} // namespace

std::optional<Pack> Pack::open(std::span<const std::byte> bytes, Fault& fault) {
    const Pack pack(bytes.data());
    fault = {checkEnvelope(bytes)};
    if (!fault)
        fault = pack.checkLevels();
    return fault ? std::nullopt : std::optional(pack);
}

Fault Pack::checkLevels() const {
    const std::uint32_t end = size() - kChecksumSize;
    const auto header = load<Header>(start_);
    std::uint32_t used = directoryEnd(header);
    const auto inLevel = [](Fault fault, std::uint32_t index) {
        fault.level = index;
        return fault;
    };
    for (std::uint32_t index = 0; index < entryCount(header); ++index) {
        const LevelEntry place = entry(index);
        const bool inPlace = place.offset % kAlignment == 0 && place.offset >= used && place.offset <= end &&
                             place.size <= end - place.offset;
        const Fault fault =
            inPlace ? checkSections(LevelView(start_ + place.offset), place.size) : Fault{Kind::BadLevel};
        if (fault)
            return inLevel(fault, index < levelCount() ? index : Fault::kShared);
        used = place.offset + place.size;
    }
    if (const Fault fault = version() == 1 ? Fault{} : checkShared(level(0).shared()))
        return inLevel(fault, Fault::kShared);
    for (std::uint32_t index = 0; index < levelCount(); ++index)
        if (const Fault fault = checkLevel(level(index)))
            return inLevel(fault, index);
    return {};
}

} // namespace sw::pack
