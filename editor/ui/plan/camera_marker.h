// The camera on a plan.
#pragma once

#include "document/tools/tool.h"
#include "ui/plan/viewport.h"

class QPainter;

namespace sw::ui {

/// The camera has a handle to move it by and one to turn it by.
enum class CameraHandle { None, Body, Aim };

CameraHandle cameraHandleAt(const Viewport& view, const game::Walker& camera, QPointF pixel);

/// With its view cone, and with its handles unless `lit` is empty.
void drawCamera(QPainter& painter, const Viewport& view, const game::Walker& camera, std::optional<CameraHandle> lit);

} // namespace sw::ui
