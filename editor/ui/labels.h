// Labels and tool tips that show any text as it is, never as markup.
#pragma once

#include <QLabel>

namespace sw::ui {

/// `role` picks a look from the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

/// For a tool tip, which would otherwise guess at markup.
QString plainTip(const QString& text);

} // namespace sw::ui
