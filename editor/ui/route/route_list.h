// The tree of the Route dock: the route or the block, and each soft lock, with their steps beneath them.
#pragma once

#include "check/play.h"

#include <QTreeWidget>

namespace sw::ui {

/// What a row stands for. It points into the report.
struct RouteChoice {
    const solve::Route* route = nullptr; ///< Null only where there is no solution.
    const solve::SoftLock* lock = nullptr;
    const solve::Step* step = nullptr;
    const solve::Obstacle* obstacle = nullptr;
};

class RouteList : public QTreeWidget {
public:
    RouteList();

    /// It may be null. The row in the same place stays chosen.
    void showReport(std::shared_ptr<const check::PlayReport> report);
    const check::PlayReport* report() const { return report_.get(); }
    /// Without a chosen row, the route to the exit.
    RouteChoice choice() const;

private:
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& text, const RouteChoice& choice);
    void addSteps(QTreeWidgetItem* group, RouteChoice choice);
    void addGroups(const solve::Solution& solution);

    std::shared_ptr<const check::PlayReport> report_;
    std::vector<RouteChoice> choices_;
};

} // namespace sw::ui
