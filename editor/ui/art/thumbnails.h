// Small pictures of textures and flats, and their sizes in words.
#pragma once

#include "level/resources.h"

#include <QImage>

class QPainter;

namespace sw::ui {

/// For a port that mixes textures and flats: the kind under which `resources` have what `surface` shows by this name.
Surface shelfOf(const Resources& resources, const PictureName& name, Surface surface);

/// At most `side` pixels each way, in the shape that it has on a wall. It takes time in proportion to the result,
/// however large the picture is.
QImage thumbnailOf(const Picture& picture, const Palette& palette, int side);

/// Such as "64×128", in map units.
QString sizeTextOf(const Picture& picture);

/// As large as fits, in the middle of `box`. Its holes show grey, on which dark bars stand out in any theme.
void drawThumbnail(QPainter& painter, const QRect& box, const QPixmap& thumbnail);

} // namespace sw::ui
