// Shows every dock, menu and dialog in turn.
#pragma once

#include "rig.h"

namespace sw::test {

/// `top` is the window, or a menu or dialog over it.
using Visit = std::function<void(const QString& name, QWidget& top)>;

void tourWindow(Rig& rig, const Visit& visit);

} // namespace sw::test
