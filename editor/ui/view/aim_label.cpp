#include "ui/view/aim_label.h"

#include "document/materials.h"
#include "edit/facets.h"
#include "edit/offsets.h"
#include "edit/placement.h"
#include "ui/common/text.h"
#include "ui/fields/catalogue.h"

namespace sw::ui {
namespace {

QString textureLabel(const SectorLevel& level, const scene::Facet& facet, const editor::Document& document,
                     ViewPicture& shown) {
    QStringList facts{
        editor::shippedName(edit::materialOf(level, facet), facet.isFlat() ? Surface::Flat : Surface::Wall, document)};
    if (const Picture* picture = shown.pictureOn(level, facet))
        facts << QString("%1 × %2").arg(picture->width).arg(picture->height);
    const edit::TexturePlacement placement = edit::placementOf(level, facet);
    if (!facet.isFlat() || edit::hasOwnPlacement(level, facet))
        facts << tr("offsets %1, %2").arg(placement.x).arg(placement.y);
    if (placement.scaleX != 1 || placement.scaleY != 1)
        facts << tr("scale %1, %2").arg(placement.scaleX, 0, 'g', 3).arg(placement.scaleY, 0, 'g', 3);
    if (!facet.isFlat() && edit::isUnpegged(level, facet))
        facts << tr("unpegged");
    return facts.join(" · ");
}

QString surfaceLabel(const SectorLevel& level, const scene::Facet& facet) {
    const Sector& sector = level.sectors()[{facet.sector}];
    const std::array names{tr("Floor at %1").arg(sector.floor), tr("Ceiling at %1").arg(sector.ceiling),
                           tr("Upper wall"), tr("Wall"), tr("Lower wall")};
    QStringList facts{names[static_cast<std::size_t>(facet.part)]};
    if (facet.isFlat()) {
        facts << tr("sector %1").arg(level.sectors().numberOf({facet.sector}));
    } else {
        const int length = qRound(level.segment(edit::edgeOf(facet)).length());
        facts.back() += QString(" %1 × %2").arg(length).arg(edit::spanOf(level, facet).height());
        facts << tr("line %1").arg(level.lines().numberOf({facet.line}));
    }
    facts << tr("light %1").arg(sector.light);
    return facts.join(" · ");
}

QString thingLabel(const SectorLevel& level, ThingId id) {
    const Thing& thing = level.things()[id];
    QString place = tr("Thing %1 at %2, %3 · angle %4")
                        .arg(level.things().numberOf(id))
                        .arg(toWholeUnits(thing.at.x))
                        .arg(toWholeUnits(thing.at.y))
                        .arg(thing.angle);
    if (thing.height != 0)
        place += tr(" · height %1").arg(thing.height);
    return entryName(level.profile(), Catalogue::Things, thing.type) + '\n' + place;
}

} // namespace

QString labelOf(const Aim& aim, const editor::Document& document, ViewPicture& picture) {
    const SectorLevel* level = document.shown().sectorLevel();
    if (level && aim.thing && level->things().contains(aim.thing))
        return thingLabel(*level, aim.thing);
    if (level && aim.facet && edit::hasFacet(*level, *aim.facet))
        return textureLabel(*level, *aim.facet, document, picture) + '\n' + surfaceLabel(*level, *aim.facet);
    return {};
}

} // namespace sw::ui
