// The words for what the pointer is on in the 3-D view.
#pragma once

#include "ui/view/picture.h"

namespace sw::ui {

/// Of the level on show, so it follows a drag. Empty if that lacks what is aimed at.
QString labelOf(const Aim& aim, const editor::Document& document, ViewPicture& picture);

} // namespace sw::ui
