#include "ui/panels/found.h"

#include "document/materials.h"
#include "operations/selection_parts.h"
#include "ui/common/text.h"
#include "ui/fields/catalogue.h"
#include "ui/plan/plan_canvas.h"

namespace sw::ui {
namespace {

QString placeText(Point at) {
    return QString("%1, %2").arg(toUnits(at.x)).arg(toUnits(at.y));
}

QStringList factsOfLine(const SectorLevel& level, LineId id) {
    const Linedef& line = level.lines()[id];
    QStringList facts{tr("Linedef %1").arg(level.lines().numberOf(id)),
                      tr("%1 long").arg(std::round(level.segment(id).length()))};
    if (line.special != 0)
        facts << entryName(level.profile(), Catalogue::LineSpecials, line.special);
    if (line.tag != 0)
        facts << tr("tag %1").arg(line.tag);
    return facts;
}

QStringList factsOfSector(const editor::Document& document, SectorId id) {
    const Sector& sector = document.sectors().sectors()[id];
    QStringList facts{tr("Sector %1").arg(document.sectors().sectors().numberOf(id)),
                      tr("%1 to %2").arg(sector.floor).arg(sector.ceiling),
                      editor::shippedName(sector.floorMaterial, Surface::Flat, document)};
    if (sector.special != 0)
        facts << entryName(document.profile(), Catalogue::SectorTypes, sector.special);
    if (sector.tag != 0)
        facts << tr("tag %1").arg(sector.tag);
    return facts;
}

} // namespace

QString describeRecord(const editor::Document& document, const editor::Selection& record) {
    const SectorLevel& level = document.sectors();
    const std::uint32_t id = record.values().front();
    QStringList facts;
    switch (record.kind()) {
    case editor::Element::Vertex:
        facts = {tr("Vertex %1").arg(level.vertices().numberOf({id})), placeText(level.vertices()[{id}].at)};
        break;
    case editor::Element::Line: facts = factsOfLine(level, {id}); break;
    case editor::Element::Sector: facts = factsOfSector(document, {id}); break;
    case editor::Element::Thing:
        facts = {tr("Thing %1").arg(level.things().numberOf({id})),
                 entryName(level.profile(), Catalogue::Things, level.things()[{id}].type),
                 placeText(level.things()[{id}].at)};
    }
    return facts.join(" · ");
}

void reveal(editor::Workspace& workspace, PlanCanvas& plan, const editor::Selection& selection) {
    workspace.selectInItsMode(selection);
    if (const Box area = operations::boundsOf(workspace.document().sectors(), selection); !area.empty())
        plan.fit(area.grown(128 * kUnit), 2);
}

} // namespace sw::ui
