// The player as an upright cylinder among a level's lines: what stops it, and what it stands on.
#pragma once

#include "common/doom.h"
#include "common/scene_walk.h"

#include <algorithm>

namespace sw::world {

inline constexpr float kRadius = doom::kPlayerRadius;
/// The longest move that `slide` takes. Up to this, a gap one unit wider than the player does not slow it.
inline constexpr float kMaxStride = 4;

/// A line as seen from the player's centre.
struct Contact {
    static Contact between(const scene::Line& line, Vec2 centre);

    /// `move` without the part that would bring the player against the line.
    Vec2 deflect(Vec2 move) const;
    /// How much of `move`, from 0 to 1, keeps the player off the line or, if it overlaps, no deeper in it.
    float allowedPart(Vec2 move) const;

    Vec2 away; ///< The unit vector from the line's nearest point.
    float distance = 0;
};

/// Whether the step and the headroom let a player pass, whose feet are at `z`.
bool canPass(const scene::Sector& from, const scene::Sector& into, float z);

template <scene::Source Source>
class Collision {
public:
    /// `stack` holds `source.depth()` entries.
    Collision(const Source& source, std::span<scene::Child> stack) : source_(source), stack_(stack) {}

    /// What is left of a move of at most `kMaxStride`, once it has been turned along the walls.
    Vec2 slide(Vec2 centre, float z, Vec2 move) const {
        const auto forEachObstacle = [&](auto visit) {
            forEachLine(centre, kRadius + 2 * kMaxStride, [&](const scene::Line& line, const Contact& contact) {
                // From the void, the back of a wall lets one in.
                const bool inVoid = scene::sectorOn(line, scene::onLeft(line, centre)) == scene::kNone;
                if (!inVoid && beyond(line, centre, z) == scene::kNone)
                    visit(contact);
            });
        };
        const Vec2 wanted = move;
        forEachObstacle([&](const Contact& contact) { move = contact.deflect(move); });
        if (move == wanted)
            return move;
        // In a corner, one wall may have turned the move into another.
        forEachObstacle([&](const Contact& contact) { move = contact.deflect(move); });
        forEachObstacle([&](const Contact& contact) { move = move * contact.allowedPart(move); });
        return move;
    }

    /// The highest floor under the player that it can be on. In the void, that is `z` itself.
    float ground(Vec2 centre, float z) const {
        const std::uint32_t sector = scene::sectorAt(source_, centre);
        if (sector == scene::kNone)
            return z;
        std::int16_t highest = source_.sector(sector).floor;
        forEachLine(centre, kRadius, [&](const scene::Line& line, const Contact& /*contact*/) {
            if (const std::uint32_t other = beyond(line, centre, z); other != scene::kNone)
                highest = std::max(highest, source_.sector(other).floor);
        });
        return highest;
    }

    /// Visits each line nearer than `reach` at least once.
    void forEachLine(Vec2 centre, float reach, auto visit) const {
        const auto near = [&](scene::Bounds bounds) {
            return centre.x + reach >= bounds.left && centre.x - reach <= bounds.right &&
                   centre.y + reach >= bounds.bottom && centre.y - reach <= bounds.top;
        };
        scene::walk(source_, centre, stack_, near, [&](std::uint32_t leaf) {
            const scene::Subsector subsector = source_.subsector(leaf);
            for (std::uint32_t index = 0; index < subsector.segCount; ++index) {
                const scene::Line line = source_.line(source_.seg(subsector.firstSeg + index).line);
                if (const Contact contact = Contact::between(line, centre); contact.distance < reach)
                    visit(line, contact);
            }
            return true;
        });
    }

private:
    /// The sector across a line, or `kNone` if the player cannot go there.
    std::uint32_t beyond(const scene::Line& line, Vec2 centre, float z) const {
        if (line.frontSector == scene::kNone || line.backSector == scene::kNone || (line.flags & doom::kBlocking))
            return scene::kNone;
        const bool back = scene::onLeft(line, centre);
        const std::uint32_t other = scene::sectorOn(line, !back);
        return canPass(source_.sector(scene::sectorOn(line, back)), source_.sector(other), z) ? other : scene::kNone;
    }

    const Source& source_;
    std::span<scene::Child> stack_;
};

} // namespace sw::world
