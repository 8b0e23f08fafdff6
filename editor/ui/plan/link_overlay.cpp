#include "ui/plan/link_overlay.h"

#include "document/sector_play.h"
#include "level/links.h"
#include "operations/selection_parts.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/fields/catalogue.h"
#include "ui/plan/plan_canvas.h"

#include <QPainter>

#include <set>

namespace sw::ui {
namespace {

/// More would hide the plan.
constexpr std::size_t kMostArrows = 200;

/// The links of the committed level, found when they are first needed: no gesture changes a tag.
class LinkCache {
public:
    const Links& of(const SectorLevel& level) {
        if (!links_ || level != level_ || &level.profile() != &level_.profile())
            links_.emplace(level);
        level_ = level;
        return *links_;
    }

private:
    SectorLevel level_;
    std::optional<Links> links_;
};

/// From trigger to target, whichever end is chosen. `links` may name what a gesture has since removed from `level`.
class Arrows {
public:
    Arrows(const SectorLevel& level, const Links& links) : level_(level), links_(links) {}

    std::set<Segment> of(const editor::Selection& chosen) {
        using Kind = TagRef::Kind;
        for (const LineId id : chosen.ids<Linedef>()) {
            addFrom(level_.lines()[id], placeOf(id));
            if (level_.hasHexenSpecials() || level_.lines()[id].special == 0)
                addTo({Kind::Line, tagOf(level_, level_.lines()[id])}, placeOf(id));
        }
        for (const SectorId id : chosen.ids<Sector>())
            for (const int tag : tagsOf(level_.sectors()[id].tag, level_.sectors()[id].extras))
                addTo({Kind::Sector, tag}, placeOf(id));
        for (const ThingId id : chosen.ids<Thing>()) {
            const Thing& thing = level_.things()[id];
            addFrom(thing, thing.at);
            addTo({Kind::Thing, thing.tag}, thing.at);
            addTeleportsTo(id);
        }
        return arrows_;
    }

private:
    using Place = std::optional<Point>;

    bool full() const { return arrows_.size() >= kMostArrows; }
    Place placeOf(LineId id) const {
        return level_.lines().contains(id) ? Place(level_.segment(id).box().centre()) : Place();
    }
    Place placeOf(SectorId id) const {
        return level_.edgesOf(id).empty() ? Place() : operations::boundsOf(level_, id).centre();
    }
    Place placeOf(ThingId id) const { return level_.things().contains(id) ? Place(level_.things()[id].at) : Place(); }

    void add(Place from, Place to) {
        if (from && to)
            arrows_.insert({*from, *to});
    }

    void forEachPlace(const Links::Group& group, const auto& visit) const {
        const auto visitAll = [&](const auto& ids) {
            for (auto id = ids.begin(); id != ids.end() && !full(); ++id)
                visit(placeOf(*id));
        };
        visitAll(group.sectors);
        visitAll(group.lines);
        visitAll(group.things);
    }

    /// The first is the one that Doom takes.
    ThingId destinationOf(const rules::Action& action) const {
        const auto things =
            action.effect == rules::Effect::Teleport ? links_.destinationsOf(action) : std::vector<ThingId>();
        return things.empty() ? ThingId() : things.front();
    }

    void addFrom(const auto& record, Place from) {
        if (full())
            return;
        if (const Place destination = placeOf(destinationOf(actionOf(level_, record))))
            return add(from, destination);
        for (const TagRef tag : tagsNamedBy(level_, record))
            forEachPlace(links_.tagged(tag), [&](Place to) { add(from, to); });
    }

    void addTo(TagRef tag, Place to) {
        const Links::Group& naming = links_.naming(tag);
        for (auto id = naming.lines.begin(); id != naming.lines.end() && !full(); ++id) {
            const Linedef* line = level_.lines().find(*id);
            const Place destination =
                line && tag.kind == TagRef::Kind::Sector ? placeOf(destinationOf(actionOf(level_, *line))) : Place();
            add(placeOf(*id), destination ? destination : to);
        }
        forEachPlace({.things = naming.things}, [&](Place from) { add(from, to); });
    }

    void addTeleportsTo(ThingId thing) {
        const Sector* sector = full() ? nullptr : level_.sectors().find(level_.sectorAt(level_.things()[thing].at));
        for (const LineId id : links_.naming({TagRef::Kind::Sector, sector ? sector->tag : 0}).lines)
            if (const Linedef* line = level_.lines().find(id);
                line && !full() && destinationOf(actionOf(level_, *line)) == thing)
                add(placeOf(id), placeOf(thing));
    }

    const SectorLevel& level_;
    const Links& links_;
    std::set<Segment> arrows_;
};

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
QString captionOf(const SectorLevel& level, const editor::Selection& hover, const ReliefWords& reliefWords) {
    QStringList parts;
    const auto name = [&](Catalogue catalogue, int number) {
        if (number != 0 || catalogue == Catalogue::Things)
            parts << entryName(level.profile(), catalogue, number);
    };
    const auto ownTags = [&](int own, const Extras& extras) {
        for (const int tag : tagsOf(own, extras))
            parts << tr("Tag %1").arg(tag);
    };
    const auto action = [&](const auto& record) {
        constexpr std::array kTargets{"On sector tag %1", "On line tag %1", "On thing tag %1"};
        name(Catalogue::LineSpecials, record.special);
        if (level.hasHexenSpecials())
            for (const TagRef named : tagsNamedBy(level, record))
                parts << tr(kTargets[static_cast<std::size_t>(named.kind)]).arg(named.tag);
    };
    if (const auto things = hover.ids<Thing>(); !things.empty()) {
        const Thing& thing = level.things()[things[0]];
        name(Catalogue::Things, thing.type);
        action(thing);
        ownTags(thing.tag, thing.extras);
    } else if (const auto lines = hover.ids<Linedef>(); !lines.empty()) {
        const Linedef& line = level.lines()[lines[0]];
        action(line);
        ownTags(tagOf(level, line), line.extras);
    } else if (const auto sectors = hover.ids<Sector>(); !sectors.empty()) {
        const Sector& sector = level.sectors()[sectors[0]];
        name(Catalogue::SectorTypes, sector.special);
        ownTags(sector.tag, sector.extras);
        parts << reliefWords(sectors[0]);
    }
    return parts.join(" · ");
}

} // namespace

void addLinkOverlay(editor::Workspace& workspace, PlanCanvas& plan, const ReliefWords& reliefWords) {
    plan.addOverlay([&, reliefWords, links = LinkCache()](QPainter& painter, const Viewport& view) mutable {
        const editor::Document& document = workspace.document();
        const SectorLevel* level = document.shown().sectorLevel();
        if (!level)
            return;
        const editor::Selection hover = document.hover().within(*level);
        for (const auto& [chosen, colour] :
             {std::pair(hover, theme().hovered), std::pair(document.selection().within(*level), theme().selected)})
            if (!chosen.empty() && chosen.kind() != editor::Element::Vertex)
                drawArrows(painter, view, Arrows(*level, links.of(document.sectors())).of(chosen), colour);
        // The caption would cover the trial's labels.
        if (const std::optional<LineId> tried = workspace.sectorPlay().triedLine(); tried && hover == *tried)
            return;
        const QString caption = captionOf(*level, hover, reliefWords);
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
