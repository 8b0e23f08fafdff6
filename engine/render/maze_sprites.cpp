#include "render/maze_sprites.h"

#include "render/look.h"
#include "render/maze_art.h"

namespace sw::render {

void MazeSprites::lookFrom(Vec2 eye, int column) {
    eye_ = eye;
    column_ = column;
    slope_ = view_.slope(column);
    figureCount_ = 0;
    for (std::size_t index = 0; index < scene_.ghosts.size(); ++index) {
        if (std::optional<Hit> hit = facing(scene_.ghosts[index].position, kGhostRadius, Kind::Ghost)) {
            hit->ghost = static_cast<std::uint8_t>(index);
            addFigure(*hit);
        }
    }
    if (scene_.fruit)
        if (const std::optional<Hit> hit = facing(scene_.fruit->position, kFruitRadius, Kind::Fruit))
            addFigure(*hit);
    if (scene_.player && scene_.chase)
        if (const std::optional<Hit> hit = facing(scene_.player->position, kPlayerRadius, Kind::Player))
            addFigure(*hit);
}

std::optional<MazeSprites::Hit> MazeSprites::facing(Vec2 middle, float radius, Kind kind) const {
    const float depth = dot(middle - eye_, view_.forward);
    const float across = slope_ * depth - dot(middle - eye_, view_.right);
    if (__builtin_fabsf(across) >= radius || depth < kNearest)
        return std::nullopt;
    return Hit{depth, across, kind};
}

void MazeSprites::meetCell(Cell cell, int east, int north, std::int16_t hiddenFrom) {
    std::optional<Hit> hit;
    if (cell == Cell::Pellet)
        hit = facing(middleOfCell(east, north), kPelletRadius, Kind::Pellet);
    else if (cell == Cell::PowerPellet)
        hit = facing(middleOfCell(east, north), kPowerPelletRadius, Kind::PowerPellet);
    else if (cell == Cell::GhostDoor)
        meetDoor(east, north, hiddenFrom);
    if (hit)
        add(*hit, hiddenFrom);
}

/// A door does not turn to the eye: it stands across its gap.
void MazeSprites::meetDoor(int east, int north, std::int16_t hiddenFrom) {
    const auto holds = [&](int x, int y) {
        const Cell post = grid_.cell(east + x, north + y);
        return post == Cell::Wall || post == Cell::GhostDoor;
    };
    const Vec2 along = holds(0, -1) && holds(0, 1) && !(holds(-1, 0) && holds(1, 0)) ? Vec2{0, 1} : Vec2{1, 0};
    const Vec2 ray = view_.ray(column_);
    const float approach = cross(along, ray);
    if (approach == 0)
        return;
    const Vec2 middle = middleOfCell(east, north);
    const float depth = cross(along, middle - eye_) / approach;
    const float across = dot(along, eye_ + ray * depth - middle);
    if (__builtin_fabsf(across) < kCellSize / 2.0F && depth >= kNearest)
        add({depth, across, Kind::Door}, hiddenFrom);
}

void MazeSprites::addFigure(const Hit& hit) {
    std::size_t index = figureCount_++;
    for (; index > 0 && figures_[index - 1].depth < hit.depth; --index)
        figures_[index] = figures_[index - 1];
    figures_[index] = hit;
}

/// A full list loses its farthest, behind all the others.
void MazeSprites::add(Hit hit, std::int16_t hiddenFrom) {
    hit.hiddenFrom = hiddenFrom;
    std::size_t index = count_;
    for (; index > 0 && hits_[index - 1].depth > hit.depth; --index)
        hits_[index] = hits_[index - 1];
    hits_[index] = hit;
    count_ = std::min(count_ + 1, hits_.size() - 1);
}

SpriteColumn MazeSprites::artOf(const Hit& hit) const {
    switch (hit.kind) {
    case Kind::Pellet: return pelletColumn(kPelletRadius, hit.across);
    case Kind::PowerPellet: return pelletColumn(kPowerPelletRadius, hit.across);
    case Kind::Door: return doorColumn(hit.across);
    case Kind::Fruit: return scene_.fruit ? fruitColumn(scene_.fruit->kind, hit.across) : SpriteColumn();
    case Kind::Player: return scene_.player ? playerColumn(scene_.player->mouth, hit.across) : SpriteColumn();
    case Kind::Ghost: break;
    }
    const GhostSprite& ghost = scene_.ghosts[hit.ghost];
    return ghostColumn(ghost, dot(ghost.facing, view_.right), hit.across);
}

void MazeSprites::draw(MazeCanvas& canvas, FunctionRef<float(float)> brightnessAt) {
    while (count_ > 0) {
        const Hit& hit = hits_[--count_];
        const float scale = view_.focal / hit.depth;
        const float foot = view_.horizon + view_.z * scale;
        const Range open{0, hit.hiddenFrom};
        const float factor = brightnessAt(hit.depth);
        const SpriteColumn art = artOf(hit);
        for (const Post& post : art.posts()) {
            const Range rows{pixelAfter(foot - post.top * scale, open), pixelAfter(foot - post.bottom * scale, open)};
            if (!rows.empty())
                canvas.fill(column_, rows, canvas.paintOf(factor < 1 ? shaded(post.colour, factor) : post.colour));
        }
    }
}

} // namespace sw::render
