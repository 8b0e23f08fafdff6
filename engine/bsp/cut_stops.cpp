#include "bsp/cut_stops.h"

#include <numeric>
#include <span>

namespace sw::bsp {

void CutStops::sort() {
    // Most cuts have a handful of marks, so they are dealt out by cut first.
    std::vector<std::uint32_t> starts(cutCount_ + 1);
    for (const Mark& each : marks_)
        ++starts[each.cut];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> byCut(marks_.size());
    for (std::uint32_t number = 0; number < marks_.size(); ++number)
        byCut[--starts[marks_[number].cut]] = number;

    stops_.resize(marks_.size());
    for (std::uint32_t cut = 0; cut < cutCount_; ++cut) {
        const std::span<std::uint32_t> onCut(byCut.data() + starts[cut], byCut.data() + starts[cut + 1]);
        std::sort(onCut.begin(), onCut.end(),
                  [&](std::uint32_t a, std::uint32_t b) { return marks_[a].position() < marks_[b].position(); });
        const std::size_t firstStop = vertices_.size();
        for (const std::uint32_t number : onCut) {
            if (vertices_.size() == firstStop || vertices_.back() != marks_[number].vertex)
                vertices_.push_back(marks_[number].vertex);
            stops_[number] = static_cast<std::uint32_t>(vertices_.size() - 1);
        }
    }
}

} // namespace sw::bsp
