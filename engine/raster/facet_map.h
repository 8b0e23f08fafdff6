// Which surface each pixel of a frame shows, for picking and outlining.
#pragma once

#include "raster/renderer.h"

#include <functional>
#include <optional>

namespace sw::raster {

class FacetMap {
public:
    /// Of the whole frame that `renderer` would draw at this size.
    template <scene::Source Source>
    FacetMap(Renderer& renderer, const Source& source, const render::Camera& camera, int width, int height) {
        Recorder recorder{{}, width, height, runs_};
        render::drawScene(source, camera, renderer.scratchFor(width, source.depth()), recorder, recorder);
    }

    /// The same for the textured look, in which false floors and ceilings stand for their sectors' own.
    FacetMap(Renderer& renderer, const TexturedScene& scene, const render::Camera& camera, int width, int height);

    /// Lays what the flat look lacks over the walls and planes.
    void cover(std::vector<MaskedRun> runs) { masked_ = std::move(runs); }

    /// A middle texture counts holes and all, and a sprite does not. Empty where the background shows, and off the
    /// frame.
    std::optional<scene::Facet> at(int column, int row) const;
    /// The thing whose sprite shows there, if any.
    ThingId thingAt(int column, int row) const;

    /// Draws a line just inside the edge of the chosen surfaces, in a frame of the map's size. It leaves alone the
    /// rest of them, and each sprite or middle texture before them.
    void outline(Frame& frame, Rgb colour, const std::function<bool(const scene::Facet&)>& chosen) const;
    void outlineThings(Frame& frame, Rgb colour, const std::function<bool(ThingId)>& chosen) const;

private:
    /// An observer, and a sink that draws nothing.
    struct Recorder : render::Unobserved {
        int width() const { return columns; }
        int height() const { return rows; }
        void fill(int /*column*/, render::Range /*rows*/, Rgb /*colour*/) {}
        void setPlaneRow(int /*row*/, const render::PlaneRow& /*plane*/) {}
        void drawPlane(int /*column*/, render::Range /*rows*/, render::TileRay /*ray*/) {}
        void covered(const scene::Facet& facet, int column, render::Range range) {
            if (!range.empty())
                runs.push_back({facet, column, range});
        }

        int columns;
        int rows;
        std::vector<FacetRun>& runs;
    };

    std::vector<FacetRun> runs_;
    std::vector<MaskedRun> masked_;
};

} // namespace sw::raster
