#include "operations/selection.h"

#include "level/sort_unique.h"

#include <iterator>

namespace sw::operations {

void Selection::normalise() {
    sortUnique(values_);
}

bool Selection::includes(const Selection& other) const {
    return other.empty() || (kind_ == other.kind_ && std::ranges::all_of(other.values_, [&](std::uint32_t value) {
                                 return std::ranges::binary_search(values_, value);
                             }));
}

Selection Selection::plus(const Selection& other) const {
    Selection result = other.empty() ? *this : other;
    if (kind_ == other.kind_)
        result.values_.insert(result.values_.end(), values_.begin(), values_.end());
    result.normalise();
    return result;
}

Selection Selection::toggled(const Selection& other) const {
    if (kind_ != other.kind_)
        return plus(other);
    Selection result = other;
    result.values_.clear();
    std::ranges::set_symmetric_difference(values_, other.values_, std::back_inserter(result.values_));
    return result;
}

Selection Selection::within(const SectorLevel& level) const {
    Selection result = *this;
    std::erase_if(result.values_, [&](std::uint32_t value) {
        switch (kind_) {
        case Element::Vertex: return !level.vertices().contains({value});
        case Element::Line: return !level.lines().contains({value});
        case Element::Sector: return !level.sectors().contains({value});
        case Element::Thing: break;
        }
        return !level.things().contains({value});
    });
    return result;
}

} // namespace sw::operations
