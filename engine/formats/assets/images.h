// PNG, JPEG, GIF and BMP, through Qt.
#pragma once

#include "formats/assets/painting.h"
#include "formats/bytes.h"

namespace sw::formats {

/// By its signature.
bool isImage(ByteView bytes);
bool isPng(ByteView bytes);
/// Whether it is a PNG that says where its origin is.
bool hasOffsets(ByteView image);

/// In true colour.
Result<Picture> decodeImage(ByteView bytes, PaintBudget& budget);
Result<Picture> decodeImage(ByteView bytes);

} // namespace sw::formats
