#include "operations/selection.h"

#include "level/sort_unique.h"

#include <algorithm>
#include <iterator>

namespace sw::operations {

void Selection::normalise() {
    sortUnique(values_);
    sortUnique(leftOut_);
    std::erase_if(leftOut_, [&](const LeftOut& side) { return !has(side.sector); });
}

bool Selection::has(SectorId sector) const {
    return kind_ == Element::Sector && std::ranges::binary_search(values_, sector.value);
}

bool Selection::leavesOut(SectorId sector, HalfEdge edge) const {
    return std::ranges::binary_search(leftOut_, LeftOut{sector, edge});
}

Selection Selection::leavingOut(std::vector<LeftOut> sides) const {
    Selection result = *this;
    result.leftOut_ = std::move(sides);
    result.normalise();
    return result;
}

bool Selection::includes(const Selection& other) const {
    return other.empty() || (kind_ == other.kind_ && std::ranges::all_of(other.values_, [&](std::uint32_t value) {
                                 return std::ranges::binary_search(values_, value);
                             }));
}

Selection Selection::plus(const Selection& other) const {
    Selection result = other.empty() ? *this : other;
    if (kind_ == other.kind_) {
        result.values_.insert(result.values_.end(), values_.begin(), values_.end());
        result.leftOut_.insert(result.leftOut_.end(), leftOut_.begin(), leftOut_.end());
        std::erase_if(result.leftOut_, [&](const LeftOut& side) {
            const auto takes = [&](const Selection& one) {
                return one.has(side.sector) && !one.leavesOut(side.sector, side.edge);
            };
            return takes(*this) || takes(other);
        });
    }
    result.normalise();
    return result;
}

Selection Selection::toggled(const Selection& other) const {
    if (kind_ != other.kind_)
        return plus(other);
    Selection result = other;
    result.values_.clear();
    std::ranges::set_symmetric_difference(values_, other.values_, std::back_inserter(result.values_));
    result.leftOut_.insert(result.leftOut_.end(), leftOut_.begin(), leftOut_.end());
    if (!result.leftOut_.empty())
        result.normalise();
    return result;
}

Selection Selection::within(const SectorLevel& level) const {
    const auto hasNoPartLeft = [&](SectorId sector) {
        return std::ranges::binary_search(leftOut_, sector, {}, &LeftOut::sector) &&
               std::ranges::all_of(level.edgesOf(sector), [&](HalfEdge edge) { return leavesOut(sector, edge); });
    };
    Selection result = *this;
    std::erase_if(result.values_, [&](std::uint32_t value) {
        switch (kind_) {
        case Element::Vertex: return !level.vertices().contains({value});
        case Element::Line: return !level.lines().contains({value});
        case Element::Sector: return !level.sectors().contains({value}) || hasNoPartLeft({value});
        case Element::Thing: break;
        }
        return !level.things().contains({value});
    });
    if (!result.leftOut_.empty())
        result.normalise();
    return result;
}

} // namespace sw::operations
