#include "ui/view/sight.h"

#include "edit/facets.h"
#include "edit/planes.h"

namespace sw::ui {
namespace {

constexpr double kDoomPixelHeight = 1.2;
constexpr float kDoomFieldOfView = 90;

} // namespace

ViewPicture::Shot Sight::shot() const {
    const editor::Settings& settings = workspace_.settings();
    ViewPicture::Shot shot{widget_.size() * widget_.devicePixelRatio(), pitch};
    // As on Doom's screen, fewer rows are stretched over the same height.
    if (settings.tallPixels)
        shot.size.setHeight(qRound(shot.size.height() / kDoomPixelHeight));
    if (settings.fieldOfView != 0)
        shot.fieldOfView = static_cast<float>(settings.fieldOfView);
    else if (roomy)
        shot.fieldOfView = kDoomFieldOfView;
    return shot;
}

QPoint Sight::inFrame(QPoint at) const {
    const QSize frame = shot().size;
    return {at.x() * frame.width() / widget_.width(), at.y() * frame.height() / widget_.height()};
}

Aim Sight::aimAt(QPoint at) const {
    const QPoint pixel = inFrame(at);
    const raster::FacetMap& facets = picture_.facets(shot());
    if (const ThingId thing = facets.thingAt(pixel.x(), pixel.y()))
        return {.thing = thing};
    return {facets.at(pixel.x(), pixel.y())};
}

std::optional<Sight::Spot> Sight::spotAt(QPoint at) const {
    const QPoint pixel = inFrame(at);
    const std::optional<scene::Facet> facet = picture_.facets(shot()).at(pixel.x(), pixel.y());
    const SectorLevel& level = workspace_.document().built().scene.level();
    if (!facet || !edit::hasFacet(level, *facet))
        return std::nullopt;
    const Lens through = lens();
    if (facet->isFlat()) {
        const auto z = static_cast<float>(edit::heightOf(level, *facet));
        const std::optional<Vec2> place = through.onPlane(at, z);
        return place ? std::optional(Spot{*place, z}) : std::nullopt;
    }
    const Segment wall = level.segment(edit::edgeOf(*facet));
    const Vec2 outwards = frontOf(wall);
    return Spot{through.onWall(at, wall) + outwards, static_cast<float>(level.sectors()[{facet->sector}].floor),
                outwards};
}

} // namespace sw::ui
