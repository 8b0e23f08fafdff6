#include "ui/inspector/side_heading.h"

#include "ui/common/labels.h"

#include <QBoxLayout>
#include <QToolButton>

namespace sw::ui {

SideHeading::SideHeading(editor::Workspace& workspace, Subject<HalfEdge> sides, const QString& title)
    : workspace_(workspace), sides_(std::move(sides)), number_(new ElidedLabel), link_(new QToolButton) {
    number_->setObjectName(sides_.id + "number");
    link_->setObjectName(sides_.id + "sector");
    link_->setProperty("role", "link");
    link_->setCursor(Qt::PointingHandCursor);
    link_->setFocusPolicy(Qt::TabFocus);
    link_->setToolTip(ui::tr("Select the sector that this side faces"));
    connect(link_, &QToolButton::clicked, this,
            [this] { workspace_.commands().run([this] { workspace_.selectInItsMode(sectors()); }); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(plainLabel(title, "heading"));
    row->addWidget(number_, 1);
    row->addWidget(link_);
}

editor::Selection SideHeading::sectors() const {
    return sides_.each(workspace_.document().sectors(), [](const Sidedef& side) { return side.sector; });
}

void SideHeading::refresh() {
    const SectorLevel& level = workspace_.document().sectors();
    const std::vector<HalfEdge> edges = sides_.objects(level);
    if (edges.size() == 1)
        number_->setWhole(
            ui::tr("sidedef %1").arg(level.sides().numberOf(level.lines()[edges[0].line].side(edges[0].back))));
    else
        number_->setWhole(edges.empty() ? ui::tr("none") : ui::tr("%L1 sidedefs").arg(edges.size()));

    const std::vector<SectorId> faced = sectors().ids<Sector>();
    link_->setVisible(!faced.empty());
    link_->setText(faced.size() == 1 ? ui::tr("Sector %1").arg(level.sectors().numberOf(faced[0]))
                                     : ui::tr("%L1 sectors").arg(faced.size()));
}

} // namespace sw::ui
