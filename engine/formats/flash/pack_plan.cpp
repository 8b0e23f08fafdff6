#include "formats/flash/pack_plan.h"

#include <fmt/format.h>

namespace sw::formats {

std::string describeDetail(const PackPlan& plan) {
    constexpr std::array kGrades{"in full", "at half size or better", "coarser"};
    std::array<int, kGrades.size()> counts{};
    for (const PlannedPicture& picture : plan.pictures) {
        const bool isFull = picture.columns == picture.width && picture.rows == picture.height;
        const bool isHalf = 2 * picture.columns >= picture.width && 2 * picture.rows >= picture.height;
        if (isFull)
            ++counts[0];
        else
            ++counts[isHalf ? 1 : 2];
    }
    std::vector<std::string> parts;
    for (std::size_t grade = 0; grade < counts.size(); ++grade)
        if (counts.at(grade) > 0)
            parts.push_back(fmt::format("{} {}", counts.at(grade), kGrades.at(grade)));
    if (parts.empty())
        return {};
    return fmt::format("{} picture{}: {}", plan.pictures.size(), plan.pictures.size() == 1 ? "" : "s",
                       fmt::join(parts, ", "));
}

} // namespace sw::formats
