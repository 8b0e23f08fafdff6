// What a renderer draws into, and who may watch it draw.
#pragma once

#include "common/facet.h"
#include "render/look.h"
#include "render/view.h"

namespace sw::render {

/// A floor or a ceiling has one depth all along a row, and so one pair of colours.
struct PlaneRow {
    float depth = 0;
    Rgb light;
    Rgb dark;
};

/// A sink owns the pixels and their format. No range is empty, and a frame covers each pixel exactly once before its
/// sprites.
template <class T>
concept FillSink = requires(T& sink, int column, Range rows, Rgb colour) {
    { sink.width() } -> std::same_as<int>;
    { sink.height() } -> std::same_as<int>;
    sink.fill(column, rows, colour);
};

/// For the flat look. It keeps the last `PlaneRow` that it was given for each row, and `drawPlane` draws from those.
template <class T>
concept Sink = FillSink<T> && requires(T& sink, int index, Range rows, PlaneRow row, TileRay ray) {
    sink.setPlaneRow(index, row);
    sink.drawPlane(index, rows, ray);
};

/// Also hears, from near to far, which rows of a column each seg leaves open. Others pay nothing for this.
template <class T>
concept ClipSink =
    requires(T& sink, int column, float inverseDepth, Range open) { sink.clip(column, inverseDepth, open); };

struct WallColumn {
    int column = 0;
    float depth = 0;
    std::uint32_t line = scene::kNone; ///< A grid has no lines.
};

/// Hears of subsectors and wall columns in the order of drawing. Once it is `done`, the frame is finished with the
/// floors and ceilings marked so far, and the background.
template <class T>
concept Observer = requires(T& observer, std::uint32_t subsector, WallColumn column) {
    observer.visited(subsector);
    observer.drew(column);
    { observer.done() } -> std::same_as<bool>;
};

/// Also hears which surface each run of pixels shows, though some runs are empty. Others pay nothing for this.
template <class T>
concept FacetObserver =
    requires(T& observer, scene::Facet facet, int column, Range rows) { observer.covered(facet, column, rows); };

/// Draws only its `columns`, which come out as in a whole frame. It hears whether the walk enters each node, and
/// when its columns are full. The walk then runs on to its end, so that the walks of several strips can be joined.
template <class T>
concept StripObserver = requires(T& observer, bool entered) {
    { observer.columns } -> std::convertible_to<Range>;
    observer.met(entered);
    observer.filled();
};

struct Unobserved {
    void visited(std::uint32_t /*subsector*/) {}
    void drew(WallColumn /*column*/) {}
    bool done() const { return false; }
};

} // namespace sw::render
