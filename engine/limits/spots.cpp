#include "limits/spots.h"

#include "limits/counter.h"
#include "limits/jobs.h"

#include <thread>

namespace sw::limits {
namespace {

void countSpot(const Stage& stage, Counter& counter, Spot& spot) {
    spot = {.place = spot.place, .fan = spot.fan};
    for (int index = 0; index < spot.fan.count; ++index) {
        const int degrees = (spot.fan.first + index * spot.fan.step + 360) % 360;
        const Counts counts = counter.count(Sighting{spot.place, degrees}.view());
        for (const Resource resource : kResources) {
            if (counts[resource] > spot.most[resource]) {
                spot.most[resource] = counts[resource];
                spot.degrees[resource] = degrees;
            }
        }
        spot.work += counter.leavesEntered().size();
    }
    for (const std::uint32_t subsector : counter.leavesEnteredFromPlace())
        spot.seen.set(regionOf(stage, subsector));
}

} // namespace

int allCores() {
    static const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    return cores;
}

void countSpots(const Stage& stage, std::span<Spot> spots, const std::stop_token& stop, int threads) {
    // Neighbours see much the same, so a thread that takes several in a row finds that in its cache.
    constexpr std::size_t kBatch = 16;
    runJobs((spots.size() + kBatch - 1) / kBatch, threads, stop, [&](int /*thread*/) {
        return [&, counter = Counter(stage)](std::size_t batch) mutable {
            for (Spot& spot : spots.subspan(batch * kBatch, std::min(kBatch, spots.size() - batch * kBatch)))
                countSpot(stage, counter, spot);
        };
    });
}

std::vector<Sighting> worstSightings(std::span<const Spot> spots, Resource resource, std::size_t wanted) {
    constexpr double kApart = 512;
    std::vector<Sighting> worst;
    while (worst.size() < wanted) {
        Sighting next;
        for (const Spot& spot : spots) {
            const auto isNear = [&](const Sighting& other) { return distance(other.place, spot.place) < kApart; };
            if (spot.most[resource] > next.count && std::ranges::none_of(worst, isNear))
                next = spot.worst(resource);
        }
        if (next.count == 0)
            break;
        worst.push_back(next);
    }
    return worst;
}

} // namespace sw::limits
