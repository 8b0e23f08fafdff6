// Runs whole programs, ours and their rivals, and measures them. Times are processor time in milliseconds.
#pragma once

#include "support/scratch_folder.h"
#include "support/walks.h"

namespace sw::bench {

/// The least of several runs, with all that they print thrown away.
double programMs(const std::string& program, const std::vector<std::string>& arguments, int runs = 9);

/// `zdbsp -b -r -t` with these options, less the same with `-N`, which only starts, reads and writes. It leaves its
/// nodes in the folder's zdbsp.wad. For UDMF they are GL nodes alone.
double zdbspNodesMs(const test::ScratchFolder& folder, const std::string& wad, std::vector<std::string> options);

struct RivalBuild {
    double ms = 0;
    std::size_t segs = 0;
};
/// The WAD has one binary map, with nodes.
RivalBuild zdbspBuild(const test::ScratchFolder& folder, const std::string& wad);

/// The mean over the quickest of three turns at the start of Freedoom's MAP12, at 1920x1080 and without monsters.
double dsdaFrameMs(const test::ScratchFolder& folder);

/// The mean of a tic in Freedoom's MAP12 without monsters, in microseconds, over the quickest of five runs of these.
double dsdaTicUs(const test::ScratchFolder& folder, const test::Commands& commands);

struct EditorAtRest {
    double peakMiB = 0;
    double busyMs = 0; ///< From its start until it has settled.
    double idleMs = 0; ///< In two seconds, once it has settled.
};
/// Opens the file in the real editor. Needs a display.
EditorAtRest editorAtRest(const test::ScratchFolder& folder, const std::string& file);

} // namespace sw::bench
