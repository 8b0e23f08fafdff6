// Adds the PNGs and JPEGs that are dropped on a widget to the active level's resources.
#pragma once

#include "ui/common/actions.h"

namespace sw::ui {

/// `surface` says whether they become flats or textures. The last becomes the current material, and `added` is called.
void acceptPictures(QWidget& widget, editor::Workspace& workspace, const Actions& actions,
                    std::function<Surface()> surface, std::function<void()> added);

} // namespace sw::ui
