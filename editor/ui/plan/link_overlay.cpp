#include "ui/plan/link_overlay.h"

#include "document/selection_parts.h"
#include "level/catalogue.h"
#include "level/links.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/fields/catalogue_list.h"
#include "ui/plan/plan_canvas.h"

#include <QPainter>

#include <set>

namespace sw::ui {
namespace {

/// More would hide the plan.
constexpr std::size_t kMostArrows = 200;

bool teleports(const Linedef& line) {
    const catalogue::LineSpecial* special = catalogue::lineSpecial(line.special);
    return special && special->isTeleport();
}

/// The links of the committed level, found when they are first needed: no gesture changes a tag.
class LinkCache {
public:
    const Links& of(const SectorLevel& level) {
        if (!links_ || level != level_)
            links_.emplace(level);
        level_ = level;
        return *links_;
    }

private:
    SectorLevel level_;
    std::optional<Links> links_;
};

/// From trigger to target, whichever end is chosen. `links` may name what a gesture has since removed from `level`.
std::set<Segment> arrowsOf(const SectorLevel& level, const Links& links, const editor::Selection& chosen) {
    std::set<Segment> arrows;
    const auto full = [&] { return arrows.size() >= kMostArrows; };
    const auto add = [&](LineId id, SectorId sector) {
        if (full() || !level.lines().contains(id) || level.edgesOf(sector).empty())
            return;
        const Linedef& line = level.lines()[id];
        const ThingId destination = teleports(line) ? links.destinationOf(line.tag) : ThingId{};
        arrows.insert({level.segment(id).box().centre(), level.things().contains(destination)
                                                             ? level.things()[destination].at
                                                             : editor::boundsOf(level, sector).centre()});
    };
    for (const LineId id : chosen.ids<Linedef>())
        if (const int tag = level.lines()[id].tag; !full() && std::ranges::binary_search(links.triggersOf(tag), id))
            for (const SectorId sector : links.sectorsTagged(tag))
                add(id, sector);
    std::vector<SectorId> targets = chosen.ids<Sector>();
    for (const ThingId id : chosen.ids<Thing>())
        if (const Thing& thing = level.things()[id]; thing.type == kTeleportDestination && level.sectorAt(thing.at))
            targets.push_back(level.sectorAt(thing.at));
    for (const SectorId sector : targets)
        for (const LineId id : links.triggersOf(full() ? 0 : level.sectors()[sector].tag))
            if (chosen.kind() == editor::Element::Sector ||
                (level.lines().contains(id) && teleports(level.lines()[id])))
                add(id, sector);
    return arrows;
}

void drawArrows(QPainter& painter, const Viewport& view, const std::set<Segment>& arrows, const QColor& colour) {
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(colour);
    for (const Segment& arrow : arrows) {
        const QLineF shaft = view.toScreen(arrow);
        if (shaft.length() < 12)
            continue;
        const QPointF along = QPointF(shaft.dx(), shaft.dy()) / shaft.length();
        const QPointF across(-along.y(), along.x());
        const QPointF neck = shaft.p2() - along * 11;
        painter.drawLine(shaft.p1(), neck);
        painter.drawEllipse(shaft.p1(), 2, 2);
        painter.drawPolygon(QPolygonF{shaft.p2(), neck + across * 4, neck - across * 4});
    }
}

/// Empty for what does nothing.
QString captionOf(const SectorLevel& level, const editor::Selection& hover) {
    const auto action = [&](Catalogue catalogue, int special, int tag) {
        QStringList parts;
        if (special != 0 && !level.hasHexenSpecials())
            parts << entryName(catalogue, special);
        if (tag != 0)
            parts << tr("Tag %1").arg(tag);
        return parts.join(" · ");
    };
    if (const auto things = hover.ids<Thing>(); !things.empty())
        return entryName(Catalogue::Things, level.things()[things[0]].type);
    if (const auto lines = hover.ids<Linedef>(); !lines.empty())
        return action(Catalogue::LineSpecials, level.lines()[lines[0]].special, level.lines()[lines[0]].tag);
    if (const auto sectors = hover.ids<Sector>(); !sectors.empty())
        return action(Catalogue::SectorTypes, level.sectors()[sectors[0]].special, level.sectors()[sectors[0]].tag);
    return {};
}

} // namespace

void addLinkOverlay(editor::Workspace& workspace, PlanCanvas& plan) {
    plan.addOverlay([&, links = LinkCache()](QPainter& painter, const Viewport& view) mutable {
        const editor::Document& document = workspace.document();
        const SectorLevel* level = document.shown().sectorLevel();
        if (!level)
            return;
        const editor::Selection hover = document.hover().within(*level);
        for (const auto& [chosen, colour] :
             {std::pair(hover, theme().hovered), std::pair(document.selection().within(*level), theme().selected)})
            if (!chosen.empty() && chosen.kind() != editor::Element::Vertex)
                drawArrows(painter, view, arrowsOf(*level, links.of(document.sectors()), chosen), colour);
        const QString caption = captionOf(*level, hover);
        if (const std::optional<Point> pointer = plan.pointerPlace();
            pointer && !caption.isEmpty() && !workspace.tool().busy()) {
            QPointF anchor = view.toScreen(*pointer) + QPointF(14, -10);
            const double lastFit = view.size.width() - painter.fontMetrics().horizontalAdvance(caption) - 16;
            anchor.setX(std::max(0.0, std::min(anchor.x(), lastFit)));
            drawTag(painter, anchor, caption, theme().text, Qt::AlignLeft | Qt::AlignBottom);
        }
    });
}

} // namespace sw::ui
