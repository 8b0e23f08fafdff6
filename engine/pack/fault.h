// Why some bytes are not a sound pack.
#pragma once

#include "pack/records.h"

namespace sw::pack {

struct Fault {
    enum class Kind : std::uint8_t {
        None,
        Misaligned,
        NotAPack,
        TooNew,
        CutShort,
        BadHeader,
        BadChecksum,
        BadLevel,   ///< `level` has a wrong place, kind or table of sections.
        BadSection, ///< `section` of `level` has a wrong place, record size or count.
        BadRecord,  ///< `record` of that section holds a value out of range.
        BadTree     ///< The nodes of `level` are not a tree in walking order, of the stated depth.
    };

    /// In the place of a level: the sections that they all share.
    static constexpr std::uint32_t kShared = 0xFFFF'FFFF;

    Kind kind = Kind::None;
    SectionId section = SectionId::None;
    std::uint32_t record = 0;
    std::uint32_t level = 0;

    explicit operator bool() const { return kind != Kind::None; }
};

} // namespace sw::pack
