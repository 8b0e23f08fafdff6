// What an export for the board gives: the board's screen in one level, and the detail that each picture keeps.
#pragma once

#include "document/latest_result.h"
#include "formats/bytes.h"
#include "formats/flash/pack_plan.h"

#include <QLabel>
#include <QTreeWidget>

namespace sw::ui {

/// Drawn off the window's thread.
class ExportPreview : public QLabel {
public:
    ExportPreview();

    void showLevel(const formats::Bytes& pack, int level);
    void showNothing();
    bool upToDate() const { return drawn_.upToDate(); }

private:
    editor::LatestResult<QImage> drawn_;
};

class ExportPictures : public QTreeWidget {
public:
    ExportPictures();

    void showPlan(const formats::PackPlan& plan);
};

} // namespace sw::ui
