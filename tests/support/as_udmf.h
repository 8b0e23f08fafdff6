// A level in UDMF, for tests that are not about converting. A test that includes this links `edit`.
#pragma once

#include "edit/convert.h"
#include "support/freedoom.h"

namespace sw::test {

inline Level asUdmf(const Level& level) {
    return must(edit::convert(level, MapFormat::Udmf)).level;
}

} // namespace sw::test
