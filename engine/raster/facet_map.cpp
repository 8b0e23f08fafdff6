#include "raster/facet_map.h"

#include "raster/textured_source.h"

#include <ranges>

namespace sw::raster {
namespace {

/// From the edge inwards. The fade tells which side of the line is meant.
constexpr std::array kSurfaceOutline{Blend{256}, Blend{220}, Blend{90}, Blend{60}, Blend{36}, Blend{18}};
constexpr std::array kThingOutline{Blend{256}, Blend{150}};

bool spans(const FacetRun& run, int column, int row) {
    return run.column == column && row >= run.rows.first && row < run.rows.end;
}

/// The pixels of a frame that belong to what is being outlined. The frame's own edge bounds them too.
class OutlineMask {
public:
    explicit OutlineMask(Frame& frame) : frame_(frame), stride_(frame.height() + 2) {}

    void add(const FacetRun& run) {
        if (marks_.empty())
            marks_.assign(stride_ * (frame_.width() + 2), kOutside);
        std::fill(column(run.column) + run.rows.first, column(run.column) + run.rows.end, kInside);
        added_.push_back(run);
    }

    void addOpaque(const MaskedRun& run) {
        for (std::int16_t row = run.rows.first; row < run.rows.end; ++row) {
            const std::int16_t first = row;
            while (row < run.rows.end && run.covers(row))
                ++row;
            if (row > first)
                add({{}, run.column, {first, row}});
        }
    }

    /// What it hides still belongs, so no line is drawn round it.
    void hideBehind(const MaskedRun& run) {
        if (marks_.empty())
            return;
        Mark* marks = column(run.column);
        for (int row = run.rows.first; row < run.rows.end; ++row)
            if (marks[row] == kInside && run.covers(row))
                marks[row] = kHidden;
    }

    /// Ring by ring from the edge, so that only the search for the edge costs as much as the area.
    void draw(Rgb colour, std::span<const Blend> rings) {
        std::vector<Mark*> ring;
        for (const FacetRun& run : added_) {
            Mark* marks = column(run.column);
            for (Mark* mark = marks + run.rows.first; mark != marks + run.rows.end; ++mark)
                if ((mark[-1] & mark[1] & mark[-stride_] & mark[stride_] & kInside) == 0)
                    take(mark, ring);
        }
        for (const Blend blend : rings) {
            std::vector<Mark*> next;
            for (Mark* mark : ring) {
                const std::ptrdiff_t place = mark - marks_.data();
                Pixel& pixel = frame_.column(static_cast<int>(place / stride_) - 1)[place % stride_ - 1];
                if ((*mark & kHidden) != kHidden)
                    pixel = blend.mix(pixel, toPixel(colour));
                for (Mark* beside : {mark - 1, mark + 1, mark - stride_, mark + stride_})
                    take(beside, next);
            }
            ring = std::move(next);
        }
    }

private:
    using Mark = std::uint8_t;
    static constexpr Mark kOutside = 0;
    static constexpr Mark kInside = 1;
    static constexpr Mark kHidden = kInside | 2;
    static constexpr Mark kTaken = 4; ///< Added to one that is in a ring.

    Mark* column(int index) { return marks_.data() + (index + 1) * stride_ + 1; }
    static void take(Mark* mark, std::vector<Mark*>& ring) {
        if (*mark == kOutside || (*mark & kTaken) != 0)
            return;
        *mark |= kTaken;
        ring.push_back(mark);
    }

    Frame& frame_;
    std::ptrdiff_t stride_;
    std::vector<Mark> marks_; ///< With a border. Empty until something is added.
    std::vector<FacetRun> added_;
};

} // namespace

FacetMap::FacetMap(Renderer& renderer, const TexturedScene& scene, const render::Camera& camera, int width, int height)
    : FacetMap(renderer, TexturedSource(scene, renderer.looksOf(scene), camera), camera, width, height) {}

std::optional<scene::Facet> FacetMap::at(int column, int row) const {
    for (const MaskedRun& run : std::views::reverse(masked_))
        if (!run.thing && spans(run, column, row))
            return run.facet;
    for (const FacetRun& run : runs_)
        if (spans(run, column, row))
            return run.facet;
    return std::nullopt;
}

ThingId FacetMap::thingAt(int column, int row) const {
    for (const MaskedRun& run : std::views::reverse(masked_))
        if (spans(run, column, row) && run.covers(row))
            return run.thing;
    return {};
}

void FacetMap::outline(Frame& frame, Rgb colour, const std::function<bool(const scene::Facet&)>& chosen) const {
    OutlineMask mask(frame);
    for (const FacetRun& run : runs_)
        if (chosen(run.facet))
            mask.add(run);
    for (const MaskedRun& run : masked_) {
        if (!run.thing && chosen(run.facet))
            mask.add(run);
        else
            mask.hideBehind(run);
    }
    mask.draw(colour, kSurfaceOutline);
}

void FacetMap::outlineThings(Frame& frame, Rgb colour, const std::function<bool(ThingId)>& chosen) const {
    OutlineMask mask(frame);
    for (const MaskedRun& run : masked_) {
        if (run.thing && chosen(run.thing))
            mask.addOpaque(run);
        else
            mask.hideBehind(run);
    }
    mask.draw(colour, kThingOutline);
}

} // namespace sw::raster
