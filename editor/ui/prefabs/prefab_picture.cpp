#include "ui/prefabs/prefab_picture.h"

#include "edit/bands.h"
#include "edit/plane.h"
#include "edit/prefab.h"
#include "edit/properties.h"
#include "level/picture_choice.h"
#include "level/vectors.h"
#include "raster/renderer.h"
#include "raster/textured_scene.h"
#include "ui/project/thumbnail.h"

#include <QTransform>

namespace sw::ui {
namespace {

/// In map units. From inside, a larger one would show only a corner, so it is drawn from above.
constexpr double kLargestStaged = 768;
constexpr int kStudioCeiling = 128;
constexpr float kStudioEye = 78;

/// The prefab in a plain room, or in its wall, and where to look from.
struct Studio {
    SectorLevel level;
    render::Camera camera;
};

/// The side from which it is seen: the south for a furnishing, and else that of its widest opening. Empty without one.
std::optional<Segment> viewedSideOf(const SectorLevel& prefab) {
    const Box extent = edit::extentOf(prefab);
    if (edit::standsInRoom(prefab) || prefab.lines().empty())
        return Segment{extent.low, {std::max(extent.high.x, extent.low.x + kUnit), extent.low.y}};
    std::optional<Segment> widest;
    for (const HalfEdge edge : edit::outerEdges(prefab))
        if (prefab.sectorOf(edge) && (!widest || prefab.segment(edge).length() > widest->length()))
            widest = prefab.segment(edge);
    return widest;
}

Result<Studio> studioFor(const SectorLevel& prefab, const Segment& front, double size) {
    const Point middle = edit::extentOf(prefab).centre();
    const edit::Complex mouth = edit::toComplex(front.box().centre());
    const edit::Complex outwards =
        -edit::leftOf(edit::headingOf(edit::toComplex(front.from), edit::toComplex(front.to)));
    const double away = std::max(0.85 * size, 176.0);
    const edit::Complex eye = edit::toComplex(middle) + outwards * std::polar(away + size / 8, edit::toRadians(24));
    const bool standsFree = edit::standsInRoom(prefab) || prefab.lines().empty();
    const std::array room{edit::toWholePoint(mouth - outwards * (standsFree ? size + 48 : 0)),
                          edit::toWholePoint(mouth + outwards * (2 * away))};

    const Material plain = Material::custom(Rgb::of(0x4A4F5C));
    const render::Camera camera{.position = toVec2(edit::toWholePoint(eye)),
                                .z = kStudioEye,
                                .angle =
                                    static_cast<float>(std::arg(edit::toComplex(middle) - eye) / edit::toRadians(1)),
                                .pitch = -5};
    return edit::corridor(SectorLevel(Records{.dialect = prefab.records().dialect}), room, static_cast<int>(4 * away),
                          {Material::custom(Rgb::of(0x3A3E48)), plain, plain})
        .and_then([&](const SectorLevel& bare) {
            return edit::changeSectors(bare, std::array{(*bare.sectors().begin()).first}, {.ceiling = kStudioCeiling});
        })
        .and_then([&](const SectorLevel& empty) { return edit::stampPrefab(empty, prefab, {middle}); })
        .map([&](const SectorLevel& furnished) { return Studio{furnished, camera}; });
}

} // namespace

QImage prefabPicture(const SectorLevel& prefab, const std::shared_ptr<const Assets>& assets, QSize size) {
    const Box extent = edit::extentOf(prefab);
    const double across =
        extent.empty() ? 0 : toUnits(std::max(extent.high.x - extent.low.x, extent.high.y - extent.low.y));
    const std::optional<Segment> front =
        extent.empty() || across > kLargestStaged ? std::nullopt : viewedSideOf(prefab);
    const Result<Studio> studio = front ? studioFor(prefab, *front, across) : refused("it has no front");
    if (!studio)
        return thumbnailOf({prefab}, *assets, size);

    const bsp::LiveScene scene(studio->level, picturesFor(studio->level, assets));
    raster::Frame frame(size.width(), size.height());
    raster::Renderer().drawTextured({scene, {}}, studio->camera, frame);
    const QImage columns(reinterpret_cast<const uchar*>(frame.pixels().data()), frame.height(), frame.width(),
                         QImage::Format_RGB32);
    return columns.transformed(QTransform().rotate(90)).mirrored(true, false);
}

} // namespace sw::ui
