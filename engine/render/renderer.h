// A frame of a sector level: the walk from near to far, which feeds the projection, the walls and the visplanes.
#pragma once

#include "common/scene_walk.h"
#include "render/seg_sweep.h"

namespace sw::render {

/// A frame's working memory. What it holds beforehand does not matter.
struct Scratch {
    std::span<scene::Child> stack;      ///< The source's depth.
    std::span<Range> openRows;          ///< The screen's width.
    std::span<std::uint32_t> openWords; ///< `OpenColumns::wordsFor` the width.
    std::span<Visplane> visplanes;      ///< Two or more. The number changes the speed, never the frame.
    std::span<Range> visplaneRows;      ///< The width for each visplane.
};

/// A sink with a look of its own, which sweeps the segs and draws the visplanes itself. Others pay nothing for this.
template <class T>
concept Painter = requires(T& sink, bool eyeIsOutside, const SegSweep& sweep, VisplanePool& pool) {
    sink.begin(eyeIsOutside);
    sink.paintSeg(sweep);
    sink.paintPlanes(pool);
};

/// A `ClipSink` that also hears of each seg before its columns.
template <class T>
concept SegSink = requires(T& sink, const SegSweep& sweep, const Boundary& boundary) { sink.meet(sweep, boundary); };

namespace detail {

template <scene::Source Source, FillSink Pixels, Observer Watcher>
class ScenePass {
public:
    ScenePass(const Source& source, const Camera& camera, const Scratch& scratch, Pixels& sink, Watcher& observer)
        : source_(source), sink_(sink), observer_(observer), view_(camera, sink.width(), sink.height()),
          stack_(scratch.stack), open_(view_, scratch.openRows, scratch.openWords),
          pool_(scratch.visplanes, scratch.visplaneRows, sink.width()) {}

    void run() {
        const bool outside = eyeIsOutside();
        if constexpr (Painter<Pixels>)
            sink_.begin(outside);
        if constexpr (StripObserver<Watcher>)
            open_.keepOnly(observer_.columns);
        scene::walk(
            source_, view_.eye, stack_,
            [&](scene::Bounds bounds) {
                const bool wanted = open_.anyIn(project(view_, bounds));
                if constexpr (StripObserver<Watcher>)
                    observer_.met(wanted);
                return wanted;
            },
            [&](std::uint32_t index) {
                observer_.visited(index);
                const scene::Subsector subsector = source_.subsector(index);
                if (outside)
                    enterSubsector(subsector);
                drawSubsector(subsector);
                if constexpr (StripObserver<Watcher>) {
                    if (open_.screenFull())
                        observer_.filled();
                    return !observer_.done();
                } else {
                    return !open_.screenFull() && !observer_.done();
                }
            });
        drawPlanes();
        for (int column = 0; column < view_.columns.end; ++column)
            fill(sink_, column, open_.rows(column), kBackground);
    }

private:
    bool eyeIsOutside() const {
        const std::uint32_t index = scene::sectorAt(source_, view_.eye);
        if (index == scene::kNone)
            return true;
        const auto sector = source_.sector(index);
        return view_.z <= static_cast<float>(sector.floor) || view_.z >= static_cast<float>(sector.ceiling);
    }

    /// The backs of one-sided walls are where floors and ceilings begin. Only an eye outside the level meets any.
    void enterSubsector(scene::Subsector subsector) {
        for (std::uint32_t index = 0; index < subsector.segCount; ++index) {
            const scene::Seg seg = source_.seg(subsector.firstSeg + index);
            const scene::Line line = source_.line(seg.line);
            if (scene::onLeft(line, view_.eye) == seg.back || scene::sectorOn(line, !seg.back) != scene::kNone)
                continue;
            const ProjectedSeg projected = project(view_, seg, line, !seg.back);
            const auto sector = source_.sector(scene::sectorOn(line, seg.back));
            const int end = projected.columns.end;
            for (int x = open_.next(projected.columns.first, end); x < end; x = open_.next(x + 1, end))
                open_.narrow(
                    x, enterFromVoid(view_, sector, x, projected.inverseDepth(view_.slope(x)), open_.rows(x), sink_));
        }
    }

    void drawSubsector(scene::Subsector subsector) {
        for (std::uint32_t index = 0; index < subsector.segCount; ++index) {
            const scene::Seg seg = source_.seg(subsector.firstSeg + index);
            const scene::Line line = source_.line(seg.line);
            if (scene::onLeft(line, view_.eye) != seg.back)
                continue;
            const ProjectedSeg projected = project(view_, seg, line, seg.back);
            if (!open_.anyIn(projected.columns))
                continue;
            if (!pool_.hasRoom())
                drawPlanes();
            if constexpr (Painter<Pixels>)
                sink_.paintSeg({seg, line, projected, open_, pool_});
            else
                drawSeg({seg, line, projected, open_, pool_});
        }
    }

    void drawPlanes() {
        if constexpr (Painter<Pixels>)
            sink_.paintPlanes(pool_);
        else
            pool_.flush(view_, sink_);
    }

    void drawSeg(const SegSweep& sweep) {
        const scene::Seg& seg = sweep.seg;
        const scene::Line& line = sweep.line;
        const auto front = source_.sector(scene::sectorOn(line, seg.back));
        const std::uint32_t back = scene::sectorOn(line, !seg.back);
        Boundary boundary = back == scene::kNone ? Boundary::wall(front, view_.z)
                                                 : Boundary::portal(front, source_.sector(back), view_.z);
        if constexpr (FacetObserver<Watcher>) {
            // Sectors that look alike are still told apart.
            boundary.endsFloor = boundary.floor < 0;
            boundary.endsCeiling = boundary.ceiling > 0;
        }
        const bool hasWall = boundary.hasWall();
        if (!hasWall && !boundary.endsFloor && !boundary.endsCeiling)
            return;
        const scene::WallColours colours = hasWall ? source_.wallColours(seg.line, seg.back) : scene::WallColours{};
        const Rgb upper = back == scene::kNone ? colours.middle : colours.upper;
        if constexpr (SegSink<Pixels>)
            sink_.meet(sweep, boundary);

        sweep.run(
            view_, boundary, Plane::surfaceOf(front.floorColour, front.light),
            Plane::surfaceOf(front.ceilingColour, front.light), observer_,
            [&](int x, float inverseDepth, Range rows) {
                const Slices slices = slice(view_, boundary, inverseDepth, rows);
                if constexpr (FacetObserver<Watcher>)
                    report(seg, line, x, slices);
                if constexpr (ClipSink<Pixels>)
                    sink_.clip(x, inverseDepth, slices.open);
                return slices;
            },
            [&](int x, float inverseDepth, const Slices& slices) {
                const float factor = brightness(front.light, 1 / inverseDepth);
                fill(sink_, x, slices.upper, shaded(upper, factor));
                fill(sink_, x, slices.lower, shaded(colours.lower, factor));
            });
    }

    void report(const scene::Seg& seg, const scene::Line& line, int column, const Slices& slices) {
        using scene::Part;
        const std::uint32_t sector = scene::sectorOn(line, seg.back);
        const bool oneSided = scene::sectorOn(line, !seg.back) == scene::kNone;
        observer_.covered({Part::Ceiling, sector}, column, slices.ceiling);
        observer_.covered({oneSided ? Part::Middle : Part::Upper, sector, seg.line, seg.back}, column, slices.upper);
        observer_.covered({Part::Lower, sector, seg.line, seg.back}, column, slices.lower);
        observer_.covered({Part::Floor, sector}, column, slices.floor);
    }

    const Source& source_;
    Pixels& sink_;
    Watcher& observer_;
    View view_;
    std::span<scene::Child> stack_;
    OpenColumns open_;
    VisplanePool pool_;
};

} // namespace detail

/// Draws every pixel of the sink once, from any camera and of any level.
template <scene::Source Source, FillSink Pixels, Observer Watcher = Unobserved>
    requires Sink<Pixels> || Painter<Pixels>
void drawScene(const Source& source, const Camera& camera, const Scratch& scratch, Pixels& sink,
               Watcher&& observer = {}) {
    detail::ScenePass(source, camera, scratch, sink, observer).run();
}

} // namespace sw::render
