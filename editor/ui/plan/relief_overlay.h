// Over the plan: a mark in each sector that has a slope or a 3-D floor, which the 3-D view does not draw.
#pragma once

#include "document/workspace.h"

#include <QStringList>

namespace sw::ui {

class PlanCanvas;

/// Gives the words for a sector of the active document, such as "Sloped floor". Empty for a plain one.
using ReliefWords = std::function<QStringList(SectorId)>;

ReliefWords addReliefOverlay(editor::Workspace& workspace, PlanCanvas& plan);

} // namespace sw::ui
