// Where the player can go: a level cut into regions by its lines and its narrow gaps, and the ways between them.
#pragma once

#include "check/passage.h"
#include "edit/arrangement.h"

#include <functional>
#include <map>

namespace sw::check {

using RegionId = std::size_t;
/// By region.
using RegionSet = std::vector<bool>;

struct Border {
    Segment segment; ///< Its own region is on the right.
    HalfEdge edge;   ///< Names no line where the border is a narrow gap.
    RegionId beyond = 0;
    Obstacle obstacle;
};

struct Region {
    SectorId sector; ///< None for the void, and for a scrap between narrow gaps.
    double area = 0;
    std::vector<Border> borders;
    std::vector<RegionId> next; ///< By walking, dropping, leaping or teleporting.
    bool staged = false;        ///< It holds a thing that needs no way in, such as a monster.
};

/// Regions that adjoin.
struct Zone {
    std::vector<RegionId> regions;
    std::vector<SectorId> sectors;
    std::vector<Border> rim; ///< As seen from within.
    Box box;
    double floorArea = 0; ///< Where the player has headroom.
    double perimeter = 0;
};

class Routes {
public:
    Routes(const SectorLevel& level, Point start);

    const SectorLevel& level() const { return passage_.level(); }
    const std::vector<Region>& regions() const { return regions_; }
    RegionId start() const { return start_; }
    bool reached(RegionId region) const { return reached_[region]; }
    /// Without a leap, and so whether or not the player is out to get there.
    bool walked(RegionId region) const { return walked_[region]; }
    /// For each exit line, the regions from which the player would set it off.
    const std::map<LineId, std::vector<RegionId>>& exits() const { return exits_; }

    /// What stops a player who comes from beyond the border.
    Obstacle entering(const Border& border) const;
    /// Whether the player can stand within these borders, clear of them and of solid decorations.
    bool hasRoomWithin(std::span<const Border> rim) const;

    /// The regions from which there is a way to any of `goals`.
    RegionSet leadingTo(const std::vector<RegionId>& goals) const;
    /// The wanted regions, grouped across all borders but solid walls.
    std::vector<Zone> zones(const std::function<bool(RegionId)>& wanted) const;

private:
    RegionId regionOf(Face face);
    RegionId regionAt(const Probe& probe) { return regionOf(faces_.faceAt(probe)); }
    void addBorder(const Edge& edge);
    void addTeleports();
    void addLeaps();
    void addExit(RegionId region, const Border& border);

    Passage passage_;
    edit::Arrangement arrangement_;
    Faces faces_;
    SegmentIndex decorations_; ///< The diagonal of each one that is solid.
    std::map<Face, RegionId> ids_;
    std::vector<Region> regions_;
    std::map<LineId, std::vector<RegionId>> exits_;
    RegionId start_ = 0;
    RegionSet walked_;
    RegionSet reached_;
};

} // namespace sw::check
