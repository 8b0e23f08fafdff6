#include "raster/maze_frame.h"

#include "common/scene_walk.h"
#include "raster/kernels.h"
#include "render/maze_painter.h"
#include "render/open_columns.h"
#include "render/projection.h"

namespace sw::raster {
namespace {

/// Where each column's ray crosses the segs of a maze's BSP, from a walk of it from near to far.
class WalkedCrossings {
public:
    WalkedCrossings(const bsp::LiveScene& walls, const render::MazePainter& painter, std::size_t columnLimit)
        : walls_(walls), painter_(painter), view_(painter.view()), limit_(columnLimit), openRows_(view_.columns.end),
          openWords_(render::OpenColumns::wordsFor(openRows_.size())), open_(view_, openRows_, openWords_),
          first_(openRows_.size(), scene::kNone), last_(openRows_.size(), scene::kNone) {
        std::vector<scene::Child> stack(walls.depth());
        scene::walk(
            walls, view_.eye, stack,
            [&](scene::Bounds bounds) { return isInSight(bounds) && open_.anyIn(render::project(view_, bounds)); },
            [&](std::uint32_t index) {
                statistics.subsectors.push_back(index);
                // A subsector is convex, so a ray comes in through the back of a seg before it meets the front of one.
                meetSegs(walls.subsector(index), false);
                meetSegs(walls.subsector(index), true);
                return !open_.screenFull() && !cutShort();
            });
    }

    bool cutShort() const { return statistics.wallColumns >= limit_; }
    bool hasAny(int column) const { return first_[column] != scene::kNone; }
    /// Takes the nearest that is left.
    render::WallCrossing next(int column) {
        if (!hasAny(column))
            return {};
        const Link& link = links_[first_[column]];
        first_[column] = link.farther;
        return link.crossing;
    }

    Statistics statistics;

private:
    struct Link {
        render::WallCrossing crossing;
        std::uint32_t farther = scene::kNone;
    };

    bool isInSight(scene::Bounds bounds) const {
        const Vec2 nearestCorner{static_cast<float>(view_.forward.x > 0 ? bounds.left : bounds.right),
                                 static_cast<float>(view_.forward.y > 0 ? bounds.bottom : bounds.top)};
        return dot(nearestCorner - view_.eye, view_.forward) < painter_.sight();
    }

    void meetSegs(scene::Subsector subsector, bool fronts) {
        for (std::uint32_t index = 0; index < subsector.segCount; ++index) {
            const scene::Seg seg = walls_.seg(subsector.firstSeg + index);
            const scene::Line line = walls_.line(seg.line);
            const bool fromLeft = scene::onLeft(line, view_.eye);
            if ((fromLeft == seg.back) != fronts)
                continue;
            const render::Range columns = render::project(view_, seg, line, fromLeft).columns;
            for (int x = open_.next(columns.first, columns.end); x < columns.end && !cutShort();
                 x = open_.next(x + 1, columns.end))
                add(x, {depthOf(line, x), fronts}, seg.line);
        }
    }

    /// A maze's lines lie along its grid. Measured as the ray caster would, they give the same bits.
    float depthOf(const scene::Line& line, int column) const {
        const Vec2 ray = view_.ray(column);
        if (line.from.x == line.to.x)
            return render::GridAxis(view_.eye.x, ray.x, 0).depthOf(line.from.x);
        return render::GridAxis(view_.eye.y, ray.y, 0).depthOf(line.from.y);
    }

    void add(int column, render::WallCrossing crossing, std::uint32_t line) {
        if (crossing.depth >= painter_.sight())
            return;
        const auto index = static_cast<std::uint32_t>(links_.size());
        links_.push_back({crossing});
        (hasAny(column) ? links_[last_[column]].farther : first_[column]) = index;
        last_[column] = index;
        if (!crossing.intoWall)
            return;
        ++statistics.wallColumns;
        statistics.lastColumn = {column, crossing.depth, line};
        if (!painter_.seesOverWalls())
            open_.narrow(column, {});
    }

    const bsp::LiveScene& walls_;
    const render::MazePainter& painter_;
    const render::View& view_;
    std::size_t limit_;
    std::vector<render::Range> openRows_;
    std::vector<std::uint32_t> openWords_;
    render::OpenColumns open_;
    std::vector<Link> links_;
    std::vector<std::uint32_t> first_; ///< By column, as is the next.
    std::vector<std::uint32_t> last_;
};

void leaveBlank(Frame& frame, int column) {
    std::fill_n(frame.column(column), frame.height(), toPixel(render::kBackground));
}

} // namespace

FrameCanvas::FrameCanvas(Frame& frame) : frame_(frame), kernels_(supportedKernels().front()) {}

void FrameCanvas::fill(int column, render::Range rows, render::Paint paint) {
    kernels_.fill(frame_.run(column, rows), static_cast<Pixel>(paint));
}

void FrameCanvas::blend(int column, render::Range rows, render::Paint topPaint, render::Paint bottomPaint) {
    const Rgb top = Rgb::of(static_cast<Pixel>(topPaint));
    const Rgb bottom = Rgb::of(static_cast<Pixel>(bottomPaint));
    // A channel has 8 fractional bits, so red and blue share a word. A step is rounded towards zero, so that no channel
    // passes its end and spills into the next.
    const float perRow = 256.0F / static_cast<float>(rows.end - rows.first);
    const auto stepOf = [perRow](int from, int to) {
        return static_cast<Pixel>(static_cast<int>(static_cast<float>(to - from) * perRow));
    };
    const Pixel redAndBlueStep = (stepOf(top.red, bottom.red) << 16) + stepOf(top.blue, bottom.blue);
    const Pixel greenStep = stepOf(top.green, bottom.green);
    Pixel redAndBlue = (top.packed() & kRedAndBlue) << 8;
    Pixel green = top.packed() & kGreen;
    for (Pixel& pixel : frame_.run(column, rows)) {
        pixel = kAlpha | (redAndBlue >> 8 & kRedAndBlue) | (green & kGreen);
        redAndBlue += redAndBlueStep;
        green += greenStep;
    }
}

Statistics castMaze(const render::MapGrid& grid, const MazeScene& scene, const render::Camera& camera, Frame& frame,
                    std::size_t columnLimit) {
    FrameCanvas canvas(frame);
    render::MazePainter painter(grid, scene, camera, canvas, frame.width(), frame.height());
    Statistics statistics;
    for (int column = 0; column < frame.width(); ++column) {
        if (statistics.wallColumns >= columnLimit) {
            leaveBlank(frame, column);
            continue;
        }
        render::GridRay ray = painter.rayOf(column);
        std::optional<float> farthestWall;
        painter.paintColumn(column, [&] {
            const render::WallCrossing crossing = ray.next();
            if (crossing.intoWall && crossing.depth < painter.sight())
                farthestWall = crossing.depth;
            return crossing;
        });
        ++statistics.wallColumns;
        statistics.lastColumn = {column, farthestWall.value_or(painter.sight())};
        if (farthestWall)
            statistics.rays.push_back(statistics.lastColumn);
    }
    if (statistics.wallColumns < columnLimit)
        painter.paintSigns();
    return statistics;
}

Statistics walkMaze(const bsp::LiveScene& walls, const render::MapGrid& grid, const MazeScene& scene,
                    const render::Camera& camera, Frame& frame, std::size_t columnLimit) {
    FrameCanvas canvas(frame);
    render::MazePainter painter(grid, scene, camera, canvas, frame.width(), frame.height());
    WalkedCrossings crossings(walls, painter, columnLimit);
    for (int column = 0; column < frame.width(); ++column) {
        if (crossings.cutShort() && !crossings.hasAny(column))
            leaveBlank(frame, column);
        else
            painter.paintColumn(column, [&] { return crossings.next(column); });
    }
    if (!crossings.cutShort())
        painter.paintSigns();
    return std::move(crossings.statistics);
}

} // namespace sw::raster
