// What the programs do with an input once they have read it. Each function throws where a promise is broken.
#pragma once

#include "bsp/live_scene.h"
#include "formats/level_file.h"
#include "formats/output_level.h"

namespace sw::fuzz {

/// Checks it, tries fixes, renders it, and writes it in every format. What is written must read again.
void exercise(const formats::OutputLevel& output);

/// Renders from the scene's own tree, as the editor does after each edit.
void exerciseUpdated(const bsp::LiveScene& scene);

/// As `exercise`, for a file's first levels, and for its pictures. Tells whether any level was accepted.
bool exerciseFile(const std::string& name, formats::Bytes bytes);

} // namespace sw::fuzz
