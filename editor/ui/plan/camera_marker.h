// The camera on a plan.
#pragma once

#include "document/editing_camera.h"
#include "document/tools/tool.h"
#include "level/level.h"
#include "plan_art/viewport.h"

class QPainter;

namespace sw::ui {

/// The camera has a handle to move it by and one to turn it by.
enum class CameraHandle { None, Body, Aim };

CameraHandle cameraHandleAt(const Viewport& view, const editor::EditingCamera& camera, QPointF pixel);

/// With its view cone, and with its handles unless `lit` is empty. At rest on a maze's player start, it
/// leaves the player to be its body.
void drawCamera(QPainter& painter, const Viewport& view, const editor::EditingCamera& camera,
                std::optional<CameraHandle> lit, const Level& level);

} // namespace sw::ui
