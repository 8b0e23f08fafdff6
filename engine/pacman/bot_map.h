// The maze as the bot has it in mind: the pellets that are left, and how soon a ghost may be at each cell near by.
#pragma once

#include "pacman/bot_sight.h"

namespace sw::pacman {

/// The bot counts time in beats, of which the player takes this many for a cell.
inline constexpr int kBeatsPerStep = 8;
/// How many cells the bot thinks ahead.
inline constexpr int kBotHorizon = 12;

/// It is a `CellSource` itself.
class BotMap {
public:
    static constexpr int kNoThreat = 255;

    struct Spot {
        std::uint8_t threat; ///< The beats until a ghost may be here.
        Cell cell : 4;
        bool visited : 1; ///< By the search that is running. Each leaves it false.
    };

    /// `spots` has one for each cell, and must outlive it.
    BotMap(const MazeGrid& maze, std::span<Spot> spots);

    int width() const { return width_; }
    int height() const { return height_; }
    Cell at(int column, int row) const { return spots_[row * width_ + column].cell; }
    /// By its place in reading order.
    Cell at(int index) const { return spots_[index].cell; }
    Spot& operator[](CellPos cell) { return spots_[cell.row * width_ + cell.column]; }
    CellPos next(CellPos from, Direction way) const { return MazeGrid(*this).next(from, way); }

    enum class Fear : std::uint8_t {
        EveryWay, ///< A ghost may take any way at a fork.
        Likeliest ///< It takes the one that points most nearly at the player.
    };

    /// Follows each dangerous ghost near the player, in place of the last threats.
    void foresee(const BotSight& sight, const MazeRules& rules, Fear fear);
    bool isThreatened() const { return threatenedCount_ > 0; }

private:
    /// They bound the work of a decision, even in an open hall.
    static constexpr int kCellsPerGhost = 64;
    static constexpr int kMostThreatened = 256;

    struct SmallPos {
        std::uint8_t column = 0;
        std::uint8_t row = 0;
    };

    bool isNear(CellPos one, CellPos other) const;
    void followEveryWay(const SeenGhost& ghost, int beatsPerCell, bool turnsFreely);
    void followTowards(const SeenGhost& ghost, int beatsPerCell, CellPos player);
    Direction wayTowards(CellPos from, Direction facing, CellPos goal) const;
    void threaten(CellPos cell, int beats);

    int width_;
    int height_;
    std::span<Spot> spots_;
    std::array<SmallPos, kMostThreatened> threatened_{};
    int threatenedCount_ = 0;
    int room_ = 0; ///< The count at which the ghost being followed has had its share.
};

} // namespace sw::pacman
