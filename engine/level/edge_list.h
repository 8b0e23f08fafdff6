// The half-edges that face one sector, as an immutable value.
#pragma once

#include "level/records.h"

#include <atomic>
#include <memory>
#include <span>

namespace sw {

/// A stretch of a store that many lists share. The list that ends where the store does grows in place, so that a new
/// line does not cost a copy of all the lines of its room.
class EdgeList {
public:
    EdgeList() = default;
    explicit EdgeList(std::vector<HalfEdge> edges) : EdgeList(std::move(edges), 0) {}

    std::span<const HalfEdge> edges() const {
        return store_ ? std::span<const HalfEdge>(store_->edges).subspan(first_, count_) : std::span<const HalfEdge>();
    }
    EdgeList part(std::size_t first, std::size_t count) const;
    /// This list and both arguments are in order, and so is the result.
    EdgeList changed(std::span<const HalfEdge> lost, std::span<const HalfEdge> gained) const;

private:
    struct Store {
        std::vector<HalfEdge> edges;       ///< Its size never changes.
        std::atomic<std::size_t> used = 0; ///< What lies beyond belongs to no list yet.
    };

    EdgeList(std::vector<HalfEdge> edges, std::size_t spare);
    /// Of several lists that end where the store does, only the first to ask gets the room.
    bool claimRoomFor(std::size_t count) const;

    std::shared_ptr<Store> store_;
    std::uint32_t first_ = 0;
    std::uint32_t count_ = 0;
};

} // namespace sw
