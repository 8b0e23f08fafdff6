#include "ui/common/tiles.h"

#include <QEvent>
#include <QListView>

namespace sw::ui {
namespace {

class WholeRows : public QObject {
public:
    WholeRows(QListView& view, QSize tile) : QObject(&view), view_(view), tile_(tile) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            const int height = std::max(view_.viewport()->height(), tile_.height());
            const int rows = height / tile_.height();
            view_.setGridSize({tile_.width(), height / rows});
        }
        return false;
    }

private:
    QListView& view_;
    QSize tile_;
};

} // namespace

void layOutAsTiles(QListView& view, QSize tile) {
    // The icon mode would scroll by pixels, and stop with half of a row in sight.
    view.setFlow(QListView::LeftToRight);
    view.setWrapping(true);
    view.setResizeMode(QListView::Adjust);
    view.setVerticalScrollMode(QListView::ScrollPerItem);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setUniformItemSizes(true);
    view.setGridSize(tile);
    view.setMinimumHeight(tile.height());
    view.setFocusPolicy(Qt::TabFocus);
    view.viewport()->installEventFilter(new WholeRows(view, tile));
}

} // namespace sw::ui
