#include "formats/flash/sections.h"

namespace sw::formats {

std::size_t Sections::count(pack::SectionId id) const {
    const auto found = sections_.find(id);
    return found == sections_.end() ? 0 : found->second.bytes.size() / found->second.recordSize;
}

void Sections::append(pack::SectionId id, std::uint16_t recordSize, ByteView records) {
    if (records.empty())
        return;
    Content& content = sections_[id];
    content.recordSize = recordSize;
    content.bytes += records;
}

Sections Sections::records() const {
    Sections copy(kind_);
    for (const auto& [id, content] : sections_)
        copy.append(id, content.recordSize, content.bytes);
    return copy;
}

Bytes Sections::layOut() const {
    Bytes table(bytesOf(pack::LevelHeader{kind_, static_cast<std::uint16_t>(sections_.size())}));
    const std::size_t tableSize = table.size() + sections_.size() * sizeof(pack::SectionEntry);
    Bytes records;
    for (const auto& [id, content] : sections_) {
        table += bytesOf(pack::SectionEntry{id, content.recordSize, static_cast<std::uint32_t>(count(id)),
                                            static_cast<std::uint32_t>(tableSize + records.size())});
        records += content.bytes;
        records.append(-records.size() % pack::kAlignment, '\0');
    }
    return table + records;
}

Result<void> checkCount(std::string_view what, std::size_t count, std::size_t limit) {
    if (count > limit)
        return refused("it has {} {}, and the limit for a level in a flash pack is {}", count, what, limit);
    return {};
}

} // namespace sw::formats
