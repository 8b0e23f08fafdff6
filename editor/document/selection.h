// What the user has chosen or is pointing at, in the terms of the operations that act on it.
#pragma once

#include "operations/selection.h"

namespace sw::editor {

using operations::Element;
using operations::Selection;

} // namespace sw::editor
