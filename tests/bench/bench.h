// The suites of the benchmark. Each prints a Markdown table.
#pragma once

namespace sw::bench {

void textures();
void mazeMethods();
void boardFrames();
void tics();
void edits();
void viewLimits();
/// Our nodes for the original game beside those that Freedoom ships.
void nodes();
void solver();
void largeLevels();
/// Ours beside zdbsp and dsda-doom.
void ratios();
/// Where the time of each gesture goes.
void gestures();

} // namespace sw::bench
