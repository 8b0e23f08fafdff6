// The builder's lists, whose memory is used again by later builds. The C library hands large blocks back to the kernel,
// and to fault them in afresh takes a quarter of a build, which a second thread does not speed up.
#pragma once

#include <cstddef>
#include <vector>

namespace sw::bsp {

/// Both are safe on any thread. A block is given back with the size that it was taken with.
void* takeBlock(std::size_t bytes);
void giveBackBlock(void* block, std::size_t bytes);

template <class T>
struct ReusingAllocator {
    using value_type = T;

    ReusingAllocator() = default;
    template <class Other>
    ReusingAllocator(const ReusingAllocator<Other>&) {}

    T* allocate(std::size_t count) { return static_cast<T*>(takeBlock(count * sizeof(T))); }
    void deallocate(T* block, std::size_t count) { giveBackBlock(block, count * sizeof(T)); }
    bool operator==(const ReusingAllocator&) const = default;
};

template <class T>
using Buffer = std::vector<T, ReusingAllocator<T>>;

} // namespace sw::bsp
