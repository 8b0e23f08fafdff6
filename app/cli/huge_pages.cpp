#include "huge_pages.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace sw::cli {

void preferHugePages() {
#ifdef __GLIBC__
    constexpr std::size_t kHugePage = std::size_t{2} << 20;
    constexpr std::size_t kAddresses = std::size_t{1} << 30; // Only what is touched takes memory.
    constexpr int kNever = -1;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, kNever);
    void* heap = std::aligned_alloc(kHugePage, kAddresses);
    if (heap)
        madvise(heap, kAddresses, MADV_HUGEPAGE);
    std::free(heap);
#endif
}

} // namespace sw::cli
