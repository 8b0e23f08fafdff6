// Reads a picture to trace, and keeps where it lies in the user's settings, for each level that has a file.
#pragma once

#include "document/document.h"
#include "plan_art/tracing_picture.h"

namespace sw::ui {

struct Tracing {
    QString path;           ///< Empty for none.
    TracingPicture picture; ///< Without its pixels until they have been read.
    bool shown = true;
};

/// In map units.
inline constexpr double kNarrowestTracing = 8;
inline constexpr double kWidestTracing = 65536;
/// With its place, its width and its opacity within their limits.
TracingPicture heldOnMap(TracingPicture picture);

Result<std::shared_ptr<const TracingPicture::Sizes>> readTracingPicture(const QString& path);

Tracing storedTracing(const editor::Document& document);
void storeTracing(const editor::Document& document, const Tracing& tracing);

} // namespace sw::ui
