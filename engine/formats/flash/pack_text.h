// A flash pack as text: for flashing tools, and for a C compiler.
#pragma once

#include "formats/bytes.h"
#include "level/error.h"

namespace sw::formats {

/// `address` is a multiple of 16.
std::string intelHex(ByteView bytes, std::uint32_t address);

/// The board's flash from its start up to the last byte given, erased wherever the text says nothing. Errors name the
/// line.
Result<Bytes> parseIntelHex(std::string_view text);

/// A header with one aligned array, named `pack_` and the letters and digits of `name`.
std::string cArray(ByteView bytes, std::string_view name);

/// Whether these are the bytes of a `.bin` for or from the board, or of such a header.
bool isPackFile(ByteView bytes);

} // namespace sw::formats
