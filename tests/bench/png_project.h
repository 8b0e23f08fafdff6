// A mod's folder with 5,000 PNG textures, for the benchmarks of true colour and of large projects.
#pragma once

#include <string>

namespace sw::bench {

/// The folder holds Freedoom's MAP12 in `maps`, and each texture and flat of Freedoom 2 again in true colour. The other
/// textures are 256 texels square. It is made on the first call, and lasts as long as the program.
const std::string& pngProject();

} // namespace sw::bench
