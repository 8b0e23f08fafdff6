// What Find and Go To share: they say what a record is, and bring it into sight.
#pragma once

#include "document/workspace.h"

namespace sw::ui {

class PlanCanvas;

/// Such as "Linedef 12 · 128 long · S1 Exit". `record` is one record of the document.
QString describeRecord(const editor::Document& document, const editor::Selection& record);

/// Selects it in its mode, and frames it on the plan.
void reveal(editor::Workspace& workspace, PlanCanvas& plan, const editor::Selection& selection);

} // namespace sw::ui
