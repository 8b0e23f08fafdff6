// The stage, for what ports add.
#pragma once

#include "stage.h"

namespace sw::test {

/// A stage in a map for a port. This pixel shows the floor 81.5 units east of the eye and 20.7 south of it, and its
/// mirror image shows the ceiling there.
struct PortStage : Stage {
    static constexpr int kPlaneColumn = 160;
    static constexpr int kFloorRow = 228;
    static constexpr int kCeilingRow = 27;

    PortStage(const std::string& port, MapFormat format, std::optional<std::pair<int, int>> heightsBehind = {})
        : Stage(heightsBehind) {
        aimAt(port, format);
    }

    void aimAt(const std::string& port, MapFormat format, const std::string& game = "doom2") {
        records.dialect =
            std::make_shared<const Dialect>(Dialect{.format = format,
                                                    .udmfNamespace = format == MapFormat::Udmf ? port : "",
                                                    .target = {.game = game, .port = port}});
    }
    /// From now on a pixel tells its shade, from 0 for the brightest.
    void showShades() {
        assets = resourcesOf({testGame().palette([](int, int shade) { return shade; }).bytes()});
    }
    int floorTexel() { return texelAt(kPlaneColumn, kFloorRow); }
    int ceilingTexel() { return texelAt(kPlaneColumn, kCeilingRow); }

    /// Adds a sector out of sight, with a line that has this special for tag 7.
    LineId control(int special, int floor = 0, int ceiling = 128) {
        const SectorId sector = records.sectors.add(
            {static_cast<std::int16_t>(floor), static_cast<std::int16_t>(ceiling), named("EAST"), named("SOUTH")});
        const int x = -1000 - 10 * static_cast<int>(sector.value);
        Linedef line{records.vertices.add({Point::units(x, 64)}), records.vertices.add({Point::units(x, 0)}),
                     records.sides.add({sector})};
        line.special = static_cast<std::uint16_t>(special);
        if (records.dialect->hasHexenSpecials())
            line.arguments[0] = 7;
        else
            line.tag = 7;
        return records.lines.add(line);
    }
    Sidedef& sideOf(LineId line) { return records.sides.modify(records.lines[line].front); }
    Sector& sectorOf(LineId line) { return records.sectors.modify(sideOf(line).sector); }
};

} // namespace sw::test
