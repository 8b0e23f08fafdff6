// Small sound inputs for the fuzzer to start from.
#pragma once

#include "formats/bytes.h"
#include "level/assets.h"

#include <memory>
#include <vector>

namespace sw::fuzz {

using Seeds = std::vector<formats::Bytes>;

Seeds wadSeeds();
Seeds udmfSeeds();
Seeds levelSeeds();
Seeds layoutSeeds();
Seeds scriptSeeds();
Seeds packSeeds();
Seeds hexSeeds();
Seeds saveSeeds();
Seeds demoSeeds();

/// What the seeds' textures name, for a file that brings no pictures.
const std::shared_ptr<const Assets>& stockPictures();

} // namespace sw::fuzz
