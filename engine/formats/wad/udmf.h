// UDMF, the text format for maps: reading and writing a TEXTMAP.
#pragma once

#include "formats/bytes.h"
#include "formats/warnings.h"
#include "level/error.h"
#include "level/level.h"

namespace sw::formats {

/// Ids are the numbers of the blocks. Errors and flaws name the line and the column.
Result<Records> readTextmap(ByteView lump);

/// Of the blocks before the first fault of grammar.
RecordCounts countTextmap(ByteView lump);

/// Where the records came from a TEXTMAP, only what differs from it is written anew.
Result<Bytes> textmapLump(const Records& records);

} // namespace sw::formats
