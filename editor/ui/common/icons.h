// Our SVG icons.
#pragma once

#include <QIcon>

#include <string_view>

namespace sw::ui {

/// By the name of its file in `resources/icons/`. It is in the theme's colours, and sharp at any size.
QIcon icon(std::string_view name);

} // namespace sw::ui
