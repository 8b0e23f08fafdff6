#include "edit/generator/site.h"

#include <algorithm>

namespace sw::edit {

Site::Site(const Maze& maze, const CellBox& area, Symmetry symmetry)
    : width_(maze.width()), height_(maze.height()), area_(area), symmetry_(symmetry),
      claims_(static_cast<std::size_t>(width_) * height_, CellClaim::Locked) {
    for (const CellPos place : cellsOf(whole()))
        cells_.push_back(maze.at(place));
}

bool Site::isWide(CellPos corner) const {
    return isOpen(corner) && isOpen(stepped(corner, {1, 0})) && isOpen(stepped(corner, {0, 1})) &&
           isOpen(stepped(corner, {1, 1}));
}

bool Site::isPinched(CellPos corner) const {
    const bool first = isOpen(corner);
    return isOpen(stepped(corner, {1, 1})) == first && isOpen(stepped(corner, {1, 0})) != first &&
           isOpen(stepped(corner, {0, 1})) != first;
}

std::vector<CellPos> Site::imagesOf(CellPos place) const {
    const CellPos within{place.column - area_.corner.column, place.row - area_.corner.row};
    std::vector<CellPos> images;
    forEachReflection(within, area_.width, area_.height, symmetry_,
                      [&](CellPos image) { images.push_back(stepped(area_.corner, image)); });
    return images;
}

std::vector<CellPos> mainCorridors(const Site& site) {
    std::vector<std::uint8_t> seen(site.size());
    std::vector<CellPos> largest;
    for (const CellPos first : cellsOf(site.whole())) {
        std::vector<CellPos> group;
        const auto visit = [&](CellPos place) {
            if (seen[site.indexOf(place)] || !site.isOpen(place))
                return;
            seen[site.indexOf(place)] = 1;
            group.push_back(place);
        };
        visit(first);
        for (std::size_t done = 0; done < group.size();) {
            const CellPos place = group[done++];
            for (const CellPos step : kSideSteps)
                visit(site.next(place, step));
        }
        if (std::ranges::any_of(group, [&](CellPos place) { return site.at(place) == Cell::Player; }))
            return group;
        if (group.size() > largest.size())
            largest = std::move(group);
    }
    return largest;
}

} // namespace sw::edit
