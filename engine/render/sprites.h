// Sprites: upright pictures that face the screen, drawn a column at a time over a finished frame.
#pragma once

#include "common/rgb.h"

#include <array>
#include <span>

namespace sw::render {

/// A run of one colour. Heights are in map units, from the sprite's foot.
struct Post {
    float top = 0;
    float bottom = 0;
    Rgb colour;
};

/// What a sprite shows along one upright line. Later posts cover earlier ones.
class SpriteColumn {
public:
    void add(const Post& post) { posts_[count_++] = post; }
    std::span<const Post> posts() const { return {posts_.data(), count_}; }

private:
    std::array<Post, 8> posts_;
    std::size_t count_ = 0;
};

} // namespace sw::render
