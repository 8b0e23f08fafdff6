// Picks partitions that spare the original game's visplanes and drawsegs, in about ten times the live builder's time.
#pragma once

#include "bsp/line_facts.h"
#include "bsp/partition_chooser.h"

#include <random>

namespace sw::bsp {

/// Each subsector can cost a frame two visplanes, and each seg a drawseg, so it cuts few sectors and segs, and cares
/// little for balance. It also avoids cuts that rounding to whole units would move off their lines.
class SparingChooser {
public:
    /// It lasts no longer than `facts`.
    explicit SparingChooser(const LineFacts& facts);

    /// Begins a tree of so many fragments. Variant 0 takes the cheapest partitions, and each other one strays from
    /// them in a way of its own, the same on every run.
    void start(std::size_t fragments, std::uint32_t variant);
    /// As `PartitionChooser::choose`, whose choice it takes in a tree that has cost far more than its size suggests.
    const Ruler* choose(std::span<Fragment> fragments);
    /// How often a fragment was held against a line since `start`.
    std::uint64_t work() const { return work_; }

private:
    struct Candidate {
        Fragment* fragment = nullptr;
        float cost = 0;
    };

    void takeSet(std::span<const Fragment> fragments);
    void listCandidates(std::span<Fragment> fragments);
    void keepCheapest(std::size_t count);
    /// Infinite for a line that seems to divide nothing.
    float costOfSegs(const Fragment& candidate) const;
    float costOfCuts(const Ruler& partition, std::span<const Fragment> fragments);

    const LineFacts& facts_;
    PartitionChooser quick_;
    bool strays_ = false;
    float balanceWeight_ = 1;
    std::minstd_rand chance_;
    std::uint64_t work_ = 0;
    std::uint64_t allowance_ = 0;

    std::vector<Candidate> candidates_;
    std::vector<bool> straightIsListed_;
    std::vector<std::uint8_t> sidesOfSector_; ///< Bits for the two sides of a partition. All zero between uses.

    /// The set at hand, in single precision and by field so that scoring vectorises.
    struct Set {
        Place origin;
        std::vector<float> startX, startY, endX, endY;
        std::vector<int> segs;
        int allSegs = 0;
        float imbalanceCost = 0;
    } set_;
};

} // namespace sw::bsp
