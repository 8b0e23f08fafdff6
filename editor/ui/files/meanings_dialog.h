// Asks what the characters, values, tiles or colours of a maze's file mean, and shows the maze that they then make.
#pragma once

#include "formats/mazes/legend.h"

#include <QString>

class QWidget;

namespace sw::ui {

/// What `known` leaves open starts as `earlier` has it, or else as what is likely. The answer is `known` with a
/// meaning for all that is not plain. Empty if the user cancels.
std::optional<formats::Legend> askMeanings(QWidget* parent, const QString& fileName, const formats::SymbolGrid& grid,
                                           const formats::Legend& known, const formats::Legend& earlier);

} // namespace sw::ui
