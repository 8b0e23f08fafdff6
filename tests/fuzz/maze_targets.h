// The fuzz targets for mazes in other programs' formats.
#pragma once

#include "formats/output_level.h"
#include "seeds.h"

namespace sw::fuzz {

/// Throws unless the maze reads back from each format that gave no warning.
void writeEveryMazeFormat(const formats::OutputLevel& output);

bool runTmx(formats::ByteView input);
bool runTmj(formats::ByteView input);
bool runTable(formats::ByteView input);
bool runCArray(formats::ByteView input);
bool runMazePicture(formats::ByteView input);

Seeds tmxSeeds();
Seeds tmjSeeds();
Seeds tableSeeds();
Seeds cArraySeeds();
Seeds mazePictureSeeds();

} // namespace sw::fuzz
