#include "edit/helpers/gradients.h"

#include "edit/helpers/joinery.h"
#include "edit/properties.h"
#include "edit/settle.h"

namespace sw::edit {
namespace {

constexpr int kBrightestGraded = 255;

} // namespace

std::vector<std::int16_t Sector::*> gradedMembers(Graded what) {
    switch (what) {
    case Graded::Light: return {&Sector::light};
    case Graded::Floor: return {&Sector::floor};
    case Graded::Ceiling: return {&Sector::ceiling};
    case Graded::FloorAndCeiling: break;
    }
    return {&Sector::floor, &Sector::ceiling};
}

Result<SectorLevel> gradient(const SectorLevel& level, std::span<const SectorId> sectors, Graded what, int step) {
    if (sectors.size() < (step == 0 ? 3U : 2U))
        return refused("a gradient takes three sectors, or two and a step");
    const Sector& first = level.sectors()[sectors.front()];
    const Sector& last = level.sectors()[sectors.back()];
    const auto steps = static_cast<double>(sectors.size() - 1);
    const auto isEven = [&](SectorId sector) {
        return std::ranges::all_of(gradedMembers(what),
                                   [&](auto member) { return level.sectors()[sector].*member == first.*member; });
    };
    if (step == 0 && std::ranges::all_of(sectors, isEven))
        return refused("the sectors are all alike; change one end first, or give a step");
    Records records = level.records();
    for (std::size_t index = 1; index < sectors.size(); ++index) {
        const Sector& old = level.sectors()[sectors[index]];
        Sector graded = old;
        for (const auto member : gradedMembers(what)) {
            const double each = step != 0 ? step : (last.*member - first.*member) / steps;
            double value = std::round(first.*member + each * static_cast<double>(index));
            if (what == Graded::Light)
                value = std::clamp<double>(value, 0, kBrightestGraded);
            if (!inMapRange(value))
                return refused("heights run from {} to {}", kMinUnits, kMaxUnits);
            graded.*member = static_cast<std::int16_t>(value);
        }
        if (const Result<void> sound = checkChange(old, graded); !sound)
            return failure(sound);
        records.sectors.set(sectors[index], graded);
    }
    return settle(level, std::move(records));
}

std::vector<SectorId> sectorsAlong(const SectorLevel& level, const Segment& way) {
    std::vector<double> stops{0, way.length()};
    for (const LineId line : level.linesIn(way.box())) {
        const Segment other = level.segment(line);
        const std::int64_t slant = cross(way.direction(), other.direction());
        if (slant != 0 && sideOf(way, other.from) * sideOf(way, other.to) <= 0) {
            const double share =
                static_cast<double>(cross(other.from - way.from, other.direction())) / static_cast<double>(slant);
            stops.push_back(std::clamp(share, 0.0, 1.0) * way.length());
        }
    }
    std::ranges::sort(stops);
    std::vector<SectorId> sectors;
    for (std::size_t index = 1; index < stops.size(); ++index)
        if (const SectorId sector = level.sectorAt(placeAlong(way, (stops[index - 1] + stops[index]) / 2)))
            sectors.push_back(sector);
    return sectors;
}

} // namespace sw::edit
