// The steps that the helpers share: finding openings and walls, cutting and dressing them, and wiring lines.
#pragma once

#include "level/error.h"
#include "level/sector_level.h"

#include <functional>

namespace sw::edit {

/// The sector's own half-edges that have another sector behind them.
std::vector<HalfEdge> openingsOf(const SectorLevel& level, SectorId sector);
/// The half-edge is an opening.
const Sector& sectorBeyond(const SectorLevel& level, HalfEdge opening);
inline bool isShut(const Sector& sector) {
    return sector.ceiling <= sector.floor;
}
Point middleOf(const Segment& segment);
/// The place so many map units along a segment from its start, and so many to its right.
Point placeAlong(const Segment& segment, double along, double right = 0);
/// The coordinate that changes on the way through a sector, if all its openings lie square to that. Otherwise null.
Coord Point::* wayThrough(const SectorLevel& level, SectorId sector);

/// The nearest line within `reach` that `suits`, or none.
LineId lineNear(const SectorLevel& level, Point at, Coord reach, const std::function<bool(LineId)>& suits = {});

struct WallPiece {
    SectorLevel level;
    HalfEdge edge;
};
/// Makes a line of its own of the stretch between two distances along the half-edge.
Result<WallPiece> cutPiece(const SectorLevel& level, HalfEdge edge, double from, double to);

/// Changes a side in `records`, a copy of `level`'s in which that line has not been flipped.
void changeSide(const SectorLevel& level, Records& records, HalfEdge edge, const std::function<void(Sidedef&)>& change);
/// Has the upper and the lower of a room's side go on from the wall that stood there in `before`, both unpegged.
void continueWall(const SectorLevel& before, const SectorLevel& level, Records& records, HalfEdge edge);
/// Gives each bare lower of a two-sided line its room's wall, since a floor that moves brings it into view.
void dressForMoving(const SectorLevel& level, Records& records, LineId line);

/// One that nothing has. Refused if the map's format has no room for it.
Result<int> freshTag(const SectorLevel& level);
/// The sector's own tag, or else a fresh one that it is given in `records`.
Result<int> tagFor(const SectorLevel& level, Records& records, SectorId sector);
/// Gives the line a preset, and flips it if need be so that `front` is its front. It comes last for that line.
Result<void> wire(const SectorLevel& level, Records& records, HalfEdge front, profile::PresetKind kind, int tag = 0);

} // namespace sw::edit
