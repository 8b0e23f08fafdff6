#include "plan_art/plan_things.h"

#include "plan_art/colours.h"
#include "plan_art/thing_marks.h"

#include <algorithm>

namespace sw::ui {

Segment diagonalOf(const SectorLevel& level, const Thing& thing) {
    const Box box = Box::around(thing.at, thingRadius(level.profile(), thing.type) * kUnit);
    const auto held = [](Point p) { return Point::nearest(toUnits(p.x), toUnits(p.y)); };
    return {held(box.low), held(box.high)};
}

void PlanThings::follow(const SectorLevel& level, const PlanLook& look, double scale, double ratio) {
    sprites_.follow({look.sprites ? look.assets : nullptr, &level.profile(), scale, ratio, theme().paper.rgb()});
    if (&level.profile() != &level_.profile() || look.filter != filter_) {
        index_ = {};
        level_ = {};
    }
    filter_ = look.filter;
    const ShownThings shows(level, filter_);
    hidden_.resize(level.things().idLimit());
    for (const ThingId id : level.things().changedSince(level_.things())) {
        if (const Thing* old = level_.things().find(id))
            index_.erase({diagonalOf(level_, *old), id.value});
        if (const Thing* thing = level.things().find(id)) {
            index_.insert({diagonalOf(level, *thing), id.value});
            hidden_[id.value] = shows(*thing) ? 0 : 1;
        }
    }
    level_ = level;
}

std::vector<ThingId> PlanThings::shownIn(const Box& area, const operations::Selection& selection) const {
    const std::vector<ThingId> selected = selection.ids<Thing>();
    std::vector<ThingId> shown;
    index_.overlapping(area, [&](const SegmentIndex::Entry& entry) {
        if (hidden_[entry.key] == 0 || std::ranges::binary_search(selected, ThingId{entry.key}))
            shown.push_back({entry.key});
    });
    std::ranges::sort(shown);
    return shown;
}

} // namespace sw::ui
