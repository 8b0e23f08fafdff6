#include "ui/fields/form_grid.h"

#include "ui/common/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolButton>

namespace sw::ui {
namespace {

/// An arrow, a title and a rule. It is checked while its group is open.
class GroupHeading : public QToolButton {
public:
    explicit GroupHeading(const QString& title) {
        setText(title);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() + 2}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(hasFocus() || underMouse() ? theme().accent : theme().text);
        QRect title;
        painter.drawText(rect().adjusted(14, 0, 0, 0), Qt::AlignVCenter, text(), &title);
        painter.setPen(theme().border);
        painter.drawLine(title.right() + 8, height() / 2, width(), height() / 2);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().muted, 1.4));
        painter.translate(5, height() / 2.0);
        painter.rotate(isChecked() ? 90 : 0);
        painter.drawPolyline(QPolygonF{QPointF(-2, -3.5), QPointF(1.5, 0), QPointF(-2, 3.5)});
    }
};

} // namespace

FormGrid::FormGrid() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnStretch(3, 1);
}

void FormGrid::addCell(Cell cell) {
    for (QWidget* part : {static_cast<QWidget*>(cell.label), cell.field})
        if (part && !callerPlaces_) {
            part->setParent(this);
            part->hide();
        }
    items_.push_back({.cell = std::move(cell), .group = group_, .inGrid = !callerPlaces_});
}

std::vector<FormGrid::Parts> FormGrid::placedByCaller(const std::function<void()>& add) {
    const QScopedValueRollback placing(callerPlaces_, true);
    const std::size_t first = items_.size();
    add();
    std::vector<Parts> parts;
    for (std::size_t index = first; index < items_.size(); ++index)
        parts.push_back({items_[index].cell.label, items_[index].cell.field});
    return parts;
}

void FormGrid::addRow(QWidget* widget, std::function<void()> refresh) {
    addCell({.field = widget, .wide = true, .refresh = [refresh = std::move(refresh)](Cell&) { refresh(); }});
}

void FormGrid::addGroup(const QString& id, const QString& title, std::function<Holding()> holding) {
    Group& group = groups_.emplace_back(Group{new GroupHeading(title), std::move(holding)});
    group.heading->setObjectName(id);
    connect(group.heading, &QToolButton::clicked, this, [this, &group](bool open) {
        group.open = group.keptOpen = open;
        refreshCells(false);
    });
    group_ = nullptr;
    addCell({.field = group.heading, .wide = true, .refresh = [&group](Cell& cell) {
                 cell.applies = group.held != Holding::Nothing;
                 group.heading->setChecked(group.open);
             }});
    group_ = &group;
}

void FormGrid::refreshCells(bool afresh) {
    for (Group& group : groups_) {
        const Holding held = group.holding();
        if (afresh)
            group.open = group.keptOpen || held == Holding::Values;
        else if (held != group.held)
            group.open |= held == Holding::Values;
        group.held = held;
    }
    int place = 0;
    for (Item& item : items_) {
        const bool unfolded = !item.group || (item.group->open && item.group->held != Holding::Nothing);
        if (unfolded)
            item.cell.refresh(item.cell);
        if (!item.inGrid)
            continue;
        const bool shown = unfolded && item.cell.applies;
        if (shown && item.cell.wide)
            place += place % 2;
        put(item, shown ? place : -1);
        if (shown)
            place += item.cell.wide ? 2 : 1;
    }
}

void FormGrid::put(Item& item, int place) {
    const Cell& cell = item.cell;
    if (item.place == place && item.placedWide == cell.wide)
        return;
    item.place = place;
    item.placedWide = cell.wide;
    const auto move = [&](QWidget* part, int column, int columns) {
        grid_->removeWidget(part);
        if (place >= 0)
            grid_->addWidget(part, place / 2, place % 2 * 2 + column, 1, columns);
        part->setVisible(place >= 0);
    };
    const int labels = cell.label ? 1 : 0;
    if (cell.label)
        move(cell.label, 0, 1);
    move(cell.field, labels, (cell.wide ? 4 : 2) - labels);
}

} // namespace sw::ui
