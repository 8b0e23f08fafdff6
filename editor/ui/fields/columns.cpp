#include "ui/fields/columns.h"

#include <QGridLayout>

namespace sw::ui {

Columns::Columns(std::vector<QWidget*> parts, QSize spacing) : parts_(std::move(parts)), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setHorizontalSpacing(spacing.width());
    grid_->setVerticalSpacing(spacing.height());
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
    arrange(1);
}

QSize Columns::minimumSizeHint() const {
    return {widthInRows(parts_.size()), grid_->minimumSize().height()};
}

void Columns::resizeEvent(QResizeEvent* /*event*/) {
    std::size_t rows = 1;
    while (rows < parts_.size() && widthInRows(rows) > width())
        ++rows;
    if (rows != rows_)
        arrange(rows);
}

int Columns::widthInRows(std::size_t rows) const {
    int total = -grid_->horizontalSpacing();
    for (std::size_t first = 0; first < parts_.size(); first += rows) {
        int widest = 0;
        for (std::size_t index = first; index < std::min(first + rows, parts_.size()); ++index)
            widest = std::max({widest, parts_[index]->minimumSizeHint().width(), parts_[index]->minimumWidth()});
        total += widest + grid_->horizontalSpacing();
    }
    return total;
}

void Columns::arrange(std::size_t rows) {
    rows_ = rows;
    for (int column = 0; column < grid_->columnCount(); ++column)
        grid_->setColumnStretch(column, 0);
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const auto column = static_cast<int>(index / rows);
        grid_->removeWidget(parts_[index]);
        grid_->addWidget(parts_[index], static_cast<int>(index % rows), column);
        grid_->setColumnStretch(column, 1);
    }
    updateGeometry();
}

} // namespace sw::ui
