// The two kinds of archive, between which `Archive::open` chooses.
#pragma once

#include "formats/archive/archive.h"

namespace sw::formats {

Result<std::shared_ptr<const Archive>> openZip(const std::string& path);
Result<std::shared_ptr<const Archive>> openFolder(const std::string& path, const Archive::Folders& listed);

} // namespace sw::formats
