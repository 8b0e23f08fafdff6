// What decides the picture of a sector level, besides the level and the view, and the paints that follow from it.
#pragma once

#include "level/assets.h"
#include "level/sound.h"
#include "level/thing_filter.h"
#include "operations/selection.h"
#include "plan_art/plan_raster.h"
#include "plan_art/tracing_picture.h"

#include <map>

namespace sw {
struct Picture;
}

namespace sw::ui {

struct PlanLook {
    std::shared_ptr<const Assets> assets; ///< Not null.
    editor::PlanFill fill = editor::PlanFill::FloorColour;
    int gridSize = 0;     ///< None if 0.
    bool details = false; ///< Things, vertices and the fronts of lines, where there is room for them.
    operations::Selection selection;
    operations::Selection hover;
    operations::Selection absent; ///< Things that play has taken from their places. They are drawn faintly.
    bool handles = true;          ///< With the details: the vertices and the fronts of lines, which serve only editing.
    bool sprites = true;
    ThingFilter filter;
    editor::PlanOverlay overlay = editor::PlanOverlay::None;
    std::shared_ptr<const SoundReach> sound; ///< For that overlay. Null while there is no sound.
    TracingPicture tracing;
};

/// Works out a sector's paint when it is first asked for, and keeps it.
class PlanPaints {
public:
    /// Returns whether every paint may differ now. `scale` is in the device's pixels, and `changed` holds the sectors
    /// whose records or marks differ from those of the last call.
    bool follow(const SectorLevel& level, const PlanLook& look, double scale, std::span<const SectorId> changed);
    /// Of the level that was last followed, or the void. It lasts until the next call.
    const PlanPaint& of(SectorId id);

private:
    /// All that the paints have in common.
    struct Style {
        std::shared_ptr<const Assets> assets;
        const profile::Profile* profile = nullptr;
        editor::PlanFill fill = editor::PlanFill::FloorColour;
        QRgb paper = 0;
        editor::PlanOverlay overlay = editor::PlanOverlay::None;
        std::shared_ptr<const SoundReach> sound;
        int flatSize = 0;
        std::pair<int, int> floors; ///< The lowest and the highest, if the fill is by height.

        bool operator==(const Style&) const = default;
    };

    QColor tint(SectorId id) const;
    QColor overlayTint(SectorId id) const;
    PlanPaint marked(SectorId id, const QColor& mark, double share);

    Style style_;
    Table<Sector> sectors_;
    std::vector<SectorId> selected_;
    std::vector<SectorId> hovered_;
    PlanPaint paper_;
    std::vector<PlanPaint> known_;                                       ///< By id. A colour of 0 is not known yet.
    std::map<std::pair<const Picture*, QRgb>, std::vector<QRgb>> tiles_; ///< By flat and mark.
};

} // namespace sw::ui
