// A list as a set.
#pragma once

#include <algorithm>
#include <vector>

namespace sw {

template <class T>
void sortUnique(std::vector<T>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace sw
