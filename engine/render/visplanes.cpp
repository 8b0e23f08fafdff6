#include "render/visplanes.h"

namespace sw::render {
namespace {

bool isFree(const Visplane& visplane, Range columns) {
    const int end = std::min(columns.end, visplane.columns.end);
    for (int column = std::max(columns.first, visplane.columns.first); column < end; ++column)
        if (!visplane.rows[column].empty())
            return false;
    return true;
}

void widen(Visplane& visplane, Range columns) {
    while (visplane.columns.first > columns.first)
        visplane.rows[--visplane.columns.first] = {};
    while (visplane.columns.end < columns.end)
        visplane.rows[visplane.columns.end++] = {};
}

} // namespace

VisplanePool::VisplanePool(std::span<Visplane> visplanes, std::span<Range> rows, int width) : visplanes_(visplanes) {
    for (std::size_t index = 0; index < visplanes.size(); ++index)
        visplanes[index].rows = rows.subspan(index * width, width);
}

std::span<Range> VisplanePool::claim(float height, SurfaceId surface, Range columns) {
    const auto suits = [&](const Visplane& each) {
        return each.surface == surface && each.height == height && isFree(each, columns);
    };
    std::size_t index = 0;
    while (index < used_ && !suits(visplanes_[index]))
        ++index;
    Visplane& visplane = visplanes_[index];
    if (index == used_) {
        ++used_;
        visplane.height = height;
        visplane.surface = surface;
        visplane.columns = {columns.first, columns.first};
    }
    widen(visplane, columns);
    return visplane.rows;
}

Range VisplanePool::markedRows(const Visplane& visplane) {
    Range all{INT16_MAX, 0};
    for (int column = visplane.columns.first; column < visplane.columns.end; ++column)
        if (const Range rows = visplane.rows[column]; !rows.empty())
            all = {std::min(all.first, rows.first), std::max(all.end, rows.end)};
    return all;
}

} // namespace sw::render
