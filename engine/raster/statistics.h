// What went into a frame, and how that is gathered from its strips.
#pragma once

#include "level/records.h"
#include "level/resources.h"
#include "render/sink.h"
#include "render/texture.h"

#include <cmath>
#include <limits>
#include <span>
#include <string>
#include <vector>

namespace sw::raster {

inline constexpr std::size_t kAllColumns = std::numeric_limits<std::size_t>::max();

/// Some rows of a column, and the surface that they show.
struct FacetRun {
    scene::Facet facet;
    int column = 0;
    render::Range rows;
};

/// A column of a middle texture or a sprite, as it was drawn over the walls and planes.
struct MaskedRun : FacetRun {
    /// Whether the picture has no hole in this one of its rows.
    bool covers(int row) const {
        const auto down = static_cast<int>(std::floor((static_cast<float>(row) + 0.5F - topRow) / scale));
        const int y = thing ? std::clamp(down, 0, picture->height - 1) : render::wrapped(down, picture->height);
        return picture->opaqueAt(texelColumn, y);
    }

    ThingId thing;                    ///< Of a sprite, which has no facet.
    const Picture* picture = nullptr; ///< It lasts as long as the scene's resources.
    int texelColumn = 0;
    float topRow = 0; ///< As in a `render::MaskedColumn`. The scale is below 0 for a picture that is upside down.
    float scale = 1;
};

/// What went into a frame.
struct Statistics {
    std::vector<std::uint32_t> subsectors; ///< In the order of the walk. A grid has none.
    std::size_t wallColumns = 0;           ///< Below the limit only if the frame is whole.
    render::WallColumn lastColumn;         ///< Of the last strip that has any. With a limit, there is one strip.
    std::vector<render::WallColumn> rays;  ///< Of a grid only: each of its wall columns.
    std::vector<std::string> messages;     ///< Of the textured look only: about missing and damaged pictures.
    std::vector<MaskedRun> masked;         ///< Of that look too, from far to near in each column.
};

/// The observer of one strip. It gathers statistics, and stops a frame at its limit.
struct Tally {
    /// A walk is a list of these, each node before its two children.
    struct Step {
        enum Kind : std::uint8_t { Passed, Entered, Subsector };

        Kind kind = Passed;
        bool needed = false; ///< A subsector that came while columns were open.
        std::uint32_t subsector = 0;
    };

    void met(bool entered) { walk.push_back({entered ? Step::Entered : Step::Passed}); }
    void visited(std::uint32_t subsector) { walk.push_back({Step::Subsector, !full, subsector}); }
    void filled() { full = true; }
    void drew(render::WallColumn column) {
        ++statistics.wallColumns;
        statistics.lastColumn = column;
    }
    bool done() const { return statistics.wallColumns >= limit; }

    std::size_t limit = kAllColumns;
    render::Range columns;
    bool full = false;
    std::vector<Step> walk;
    Statistics statistics; ///< Without subsectors.
};

static_assert(render::StripObserver<Tally>);

/// What one walk over all the strips' columns would have gathered. There is at least one strip.
Statistics joined(std::vector<Tally> strips);

} // namespace sw::raster
