// Lists whose items are tiles in rows.
#pragma once

#include <QSize>

class QListView;

namespace sw::ui {

/// Tiles are at least as large as `tile`. They grow in height so that whole rows fill the view, which scrolls by rows.
void layOutAsTiles(QListView& view, QSize tile);

} // namespace sw::ui
