// The order in which pickers list a profile's rows.
#pragma once

#include "profile/profile.h"

#include <algorithm>

namespace sw::profile {

/// Keeps those of a category together, where the first of them stood.
template <class Row>
Listing<Row> byCategory(std::vector<Row> rows) {
    std::map<std::string, std::size_t> places;
    std::vector<std::pair<std::size_t, std::size_t>> order;
    order.reserve(rows.size());
    for (const Row& row : rows)
        order.emplace_back(places.try_emplace(row.category, places.size()).first->second, order.size());
    std::ranges::sort(order);
    std::vector<Row> sorted;
    sorted.reserve(rows.size());
    for (const auto& [category, index] : order)
        sorted.push_back(std::move(rows[index]));
    return Listing<Row>(std::move(sorted));
}

} // namespace sw::profile
