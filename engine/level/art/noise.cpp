#include "level/art/noise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace sw::art {

float grain(int x, int y, int seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E37'79B1U + static_cast<std::uint32_t>(y) * 0x85EB'CA77U +
                         static_cast<std::uint32_t>(seed + 1) * 0xC2B2'AE3DU;
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ bits >> 15) * 0x2C1B'3C6DU;
    return static_cast<float>(bits >> 16) / 32767.5F - 1;
}

float Noise::at(int x, int y) const {
    x = (x % period + period) % period;
    y = (y % period + period) % period;
    const auto peak = [&](int right, int down) {
        return grain((x / width + right) % (period / width), (y / height + down) % (period / height), seed);
    };
    const auto eased = [](int place, int size) {
        const float part = static_cast<float>(place % size) / static_cast<float>(size);
        return part * part * (3 - 2 * part);
    };
    const float across = eased(x, width);
    return std::lerp(std::lerp(peak(0, 0), peak(1, 0), across), std::lerp(peak(0, 1), peak(1, 1), across),
                     eased(y, height));
}

float Noise::rough(int x, int y) const {
    const auto finer = [&](int times) {
        return Noise{std::max(width / times, 1), std::max(height / times, 1), seed + times, period}.at(x, y);
    };
    return 0.6F * at(x, y) + 0.35F * finer(2) + 0.2F * finer(4);
}

Cobble Cobble::at(Vec2 place, int count, int seed) {
    struct Stone {
        Vec2 middle; ///< From `place`.
        float chance = 0;
    };
    constexpr float kScatter = 0.36F;
    const float size = static_cast<float>(kTile) / static_cast<float>(count);
    std::array<Stone, 9> around;
    for (int each = 0; each < 9; ++each) {
        const int column = static_cast<int>(std::floor(place.x / size)) + each % 3 - 1;
        const int row = static_cast<int>(std::floor(place.y / size)) + each / 3 - 1;
        const auto chance = [&](int kind) {
            return grain((column + 2 * count) % count, (row + 2 * count) % count, seed + kind);
        };
        const Vec2 middle{static_cast<float>(column) + 0.5F + kScatter * chance(1),
                          static_cast<float>(row) + 0.5F + kScatter * chance(2)};
        around[each] = {middle * size - place, chance(3)};
    }
    const Stone& own = *std::ranges::min_element(around, {}, [](const Stone& stone) { return length(stone.middle); });
    Cobble cobble{own.chance, size};
    for (const Stone& other : around) {
        if (&other == &own)
            continue;
        const Vec2 outwards = (other.middle - own.middle) * (1 / length(other.middle - own.middle));
        const float inside = dot(own.middle + other.middle, outwards) / 2;
        if (inside < cobble.inside)
            cobble = {own.chance, inside, dot(outwards, {-0.6F, -0.8F})};
    }
    return cobble;
}

float wave(float turns) {
    return heading(turns * 360).y;
}

} // namespace sw::art
