#include "ui/plan/camera_marker.h"

#include "level/vectors.h"
#include "render/camera.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {
namespace {

constexpr double kBodyRadius = 5.5;
constexpr double kAimReach = 52;

QPointF aimHandle(const Viewport& view, const editor::EditingCamera& camera) {
    const Vec2 way = heading(camera.angle);
    return view.toScreen(camera.position) + QPointF(way.x, -way.y) * kAimReach;
}

} // namespace

CameraHandle cameraHandleAt(const Viewport& view, const editor::EditingCamera& camera, QPointF pixel) {
    if (QLineF(pixel, view.toScreen(camera.position)).length() <= kBodyRadius + 2)
        return CameraHandle::Body;
    return QLineF(pixel, aimHandle(view, camera)).length() <= 6 ? CameraHandle::Aim : CameraHandle::None;
}

void drawCamera(QPainter& painter, const Viewport& view, const editor::EditingCamera& camera,
                std::optional<CameraHandle> lit, const Level& level) {
    const QPointF at = view.toScreen(camera.position);
    const double reach = lit ? 110 : 40;
    QRadialGradient beam(at, reach);
    beam.setColorAt(0, faded(theme().camera, 120));
    beam.setColorAt(1, faded(theme().camera, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(beam);
    const float spread = render::Camera().fieldOfView;
    painter.drawPie(QRectF(at - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)),
                    qRound((camera.angle - spread / 2) * 16), qRound(spread * 16));

    const auto handle = [&](QPointF centre, double radius, CameraHandle which) {
        painter.setPen(QPen(lit == which ? theme().wall : theme().paper, 1.5));
        painter.setBrush(theme().camera);
        radius += lit == which ? 1.5 : 0;
        painter.drawEllipse(centre, radius, radius);
    };
    const Maze* maze = level.maze();
    const CellPos cell = maze ? cellAt(*maze, toPoint(camera.position)) : CellPos{};
    if (lit == CameraHandle::Body || !maze || !maze->contains(cell) || maze->at(cell) != Cell::Player)
        handle(at, lit ? kBodyRadius : 3.5, CameraHandle::Body);
    if (lit)
        handle(aimHandle(view, camera), 3.5, CameraHandle::Aim);
}

} // namespace sw::ui
