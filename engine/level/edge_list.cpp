#include "level/edge_list.h"

#include <iterator>

namespace sw {

EdgeList::EdgeList(std::vector<HalfEdge> edges, std::size_t spare)
    : store_(std::make_shared<Store>()), count_(static_cast<std::uint32_t>(edges.size())) {
    edges.resize(count_ + spare);
    store_->edges = std::move(edges);
    store_->used = count_;
}

EdgeList EdgeList::part(std::size_t first, std::size_t count) const {
    EdgeList list = *this;
    list.first_ += static_cast<std::uint32_t>(first);
    list.count_ = static_cast<std::uint32_t>(count);
    return list;
}

bool EdgeList::claimRoomFor(std::size_t count) const {
    std::size_t end = first_ + count_;
    return end + count <= store_->edges.size() && store_->used.compare_exchange_strong(end, end + count);
}

EdgeList EdgeList::changed(std::span<const HalfEdge> lost, std::span<const HalfEdge> gained) const {
    const bool onlyGrows = lost.empty() && !gained.empty() && count_ > 0 && edges().back() < gained.front();
    if (onlyGrows && claimRoomFor(gained.size())) {
        std::ranges::copy(gained, store_->edges.begin() + first_ + count_);
        return part(0, count_ + gained.size());
    }
    const std::size_t spare = onlyGrows ? count_ / 8 : 0;
    std::vector<HalfEdge> result;
    result.reserve(count_ - lost.size() + gained.size() + spare);
    std::ranges::set_difference(edges(), lost, std::back_inserter(result));
    const auto firstGained = result.insert(result.end(), gained.begin(), gained.end());
    std::inplace_merge(result.begin(), firstGained, result.end());
    return {std::move(result), spare};
}

} // namespace sw
