#include "render/ghost_glow.h"

namespace sw::render {
namespace {

/// The first cell of a window that is centred on the eye as far as the maze's ends allow.
int windowStart(float eye, int cells, int window) {
    return std::clamp(cellIndexOf(eye) - window / 2, 0, std::max(cells - window, 0));
}

} // namespace

Rgb glowColourOf(const GhostSprite& ghost) {
    switch (ghost.look) {
    case GhostSprite::Look::Frightened: return Rgb::of(0x4858FF);
    case GhostSprite::Look::Flashing: return Rgb::of(0xC8D0FF);
    default: return ghost.colour;
    }
}

GhostGlow::GhostGlow(const MapGrid& grid, const MazeScene& scene, Vec2 eye)
    : grid_(grid), ghosts_(scene.ghosts), west_(windowStart(eye.x, grid.width(), kWindow)),
      south_(windowStart(eye.y, grid.height(), kWindow)) {
    if (scene.player)
        playerIndex_ = indexOf(cellIndexOf(scene.player->position.x), cellIndexOf(scene.player->position.y));
    for (std::size_t ghost = 0; ghost < ghosts_.size(); ++ghost)
        if (ghosts_[ghost].look != GhostSprite::Look::Eyes)
            shineFrom(static_cast<std::uint8_t>(ghost));
}

int GhostGlow::indexOf(int east, int north) const {
    const int x = east - west_;
    const int y = north - south_;
    return x >= 0 && x < kWindow && y >= 0 && y < kWindow ? y * kWindow + x : -1;
}

/// A ghost is between the middles of two cells, and lights each by its distance, so the light moves smoothly.
void GhostGlow::shineFrom(std::uint8_t ghost) {
    const Vec2 place = ghosts_[ghost].position;
    const int east = cellIndexOf(place.x);
    const int north = cellIndexOf(place.y);
    const Vec2 offset = place - middleOfCell(east, north);
    const int lost = static_cast<int>(length(offset) * kLevelsInACell / kCellSize);
    spread(east, north, kFullLevel - lost, ghost);

    const auto sign = [](float value) { return value < 0 ? -1 : 1; };
    const int nextLevel = kFullLevel - std::max(kLevelsInACell - lost, 0);
    if (__builtin_fabsf(offset.x) > __builtin_fabsf(offset.y))
        spread(east + sign(offset.x), north, nextLevel, ghost);
    else
        spread(east, north + sign(offset.y), nextLevel, ghost);
}

/// The cell may be one step beyond the border, which is through a tunnel.
void GhostGlow::spread(int east, int north, int level, std::uint8_t ghost) {
    const int x = (east + grid_.width()) % grid_.width();
    const int y = (north + grid_.height()) % grid_.height();
    const int index = indexOf(x, y);
    if (index < 0 || entries_[index].level >= level)
        return;
    const Cell cell = grid_.cell(x, y);
    if (cell == Cell::Wall)
        return;
    entries_[index] = {static_cast<std::uint8_t>(level), ghost};

    const int left = level - kLevelsInACell;
    const bool isAtTheGhost = level >= kFullLevel - kLevelsInACell / 2;
    if (left <= 0 || index == playerIndex_ || (cell == Cell::GhostDoor && !isAtTheGhost))
        return;
    spread(x + 1, y, left, ghost);
    spread(x - 1, y, left, ghost);
    spread(x, y + 1, left, ghost);
    spread(x, y - 1, left, ghost);
}

GhostGlow::Spot GhostGlow::spotAt(int east, int north) const {
    const int index = indexOf(east, north);
    if (index < 0 || entries_[index].level == 0)
        return {};
    return {&ghosts_[entries_[index].ghost], static_cast<float>(entries_[index].level) * (1.0F / kFullLevel)};
}

GhostGlow::Light GhostGlow::lightAt(int east, int north) const {
    const Spot spot = spotAt(east, north);
    if (!spot.ghost)
        return {};
    return {Radiance::of(glowColourOf(*spot.ghost)) * spot.nearness, spot.nearness};
}

} // namespace sw::render
