// Saves the selection in the user's prefab folder, under a name that it asks for.
#pragma once

#include "document/document.h"

class QWidget;

namespace sw::ui {

/// The path of the file, unless the user cancelled or it could not be saved.
std::optional<QString> saveSelectionAsPrefab(QWidget& parent, editor::Document& document);

} // namespace sw::ui
