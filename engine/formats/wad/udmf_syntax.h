// The grammar of UDMF: assignments, and blocks of them. What the keys mean is in udmf.h.
#pragma once

#include "formats/wad/udmf_text.h"
#include "level/udmf_values.h"

#include <functional>
#include <optional>
#include <span>

namespace sw::formats {

/// Of one block, and of a map's global assignments.
inline constexpr std::size_t kMaxUdmfKeys = 10'000;

/// Of the malformed parts of one TEXTMAP.
inline constexpr std::size_t kMaxUdmfFlaws = 2'000'000;

/// All view the text.
struct UdmfPair {
    std::string_view key;
    std::string_view value; ///< All between the = and the semicolon.
    std::string_view whole; ///< From the key to the semicolon.
    /// Where the semicolon or a value should have been. Null if the value is one word, as it should be.
    const char* stray = nullptr;
};

/// A block, or one global assignment under an empty name.
struct UdmfBlock {
    std::string_view name;
    std::span<UdmfPair> pairs;
    std::string_view whole; ///< From the name to the closing brace.

    /// Where a further pair would go.
    std::string_view end() const { return whole.substr(whole.size() - 1, 0); }
};

using UdmfVisitor = std::function<Result<void>(const UdmfBlock&)>;

/// Folds the names of `text` as it goes, and stops at the first failure. What is not UDMF, but is put up with by
/// dsda-doom or GZDoom, is read as they read it and mended.
Result<void> parseUdmf(UdmfText& text, const UdmfVisitor& visit);

/// Whether a block of this name is one of a map's five kinds of record.
bool isRecordBlock(std::string_view name);

bool isUdmfValue(std::string_view text);

/// A number as UDMF spells it, from one with a blank after its sign or with C's letters after its digits.
std::optional<std::string> tidiedUdmfNumber(std::string_view value);

} // namespace sw::formats
