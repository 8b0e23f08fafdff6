// Runs the real command line in a folder of its own.
#pragma once

#include "support/catch.h"
#include "support/process.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sw::test {

inline constexpr std::string_view kTwoRooms =
    R"({"op": "draw", "points": [[0,0], [0,256], [256,256], [256,0]], "closed": true}
{"op": "draw", "points": [[256,64], [640,64], [640,192], [256,192]]}

{"op": "carve", "points": [[96,16], [96,64], [160,64], [160,16]]}
{"op": "draw", "points": [[512,64], [512,192]]}
{"op": "sector", "at": [400,128], "floor": 16, "light": 255, "floor_material": "moss", "wall_material": "#336699"}
{"op": "line", "at": [512,128], "special": 52}
{"op": "thing", "at": [32,128], "type": 1, "angle": 0}
)";

/// A folder to run the real program in, which starts with the script above and the version 1 fixtures.
struct Shell : ScratchFolder {
    Shell() {
        write("rooms.jsonl", kTwoRooms);
        write("rooms.level", contentOf(fixture("sectors-v1.level")));
        write("maze.level", contentOf(fixture("maze-v1.level")));
    }

    /// Arguments are split at spaces.
    Run expect(int status, const std::string& arguments) const {
        std::vector<std::string> split;
        for (const QString& argument : QString::fromStdString(arguments).split(' ', Qt::SkipEmptyParts))
            split.push_back(argument.toStdString());
        Run run = runIn(*this, SECTORWRIGHT_CLI, split);
        INFO(arguments << "\n" << run.err);
        REQUIRE(run.status == status);
        return run;
    }
    SectorLevel level(std::string_view name) const { return must(firstLevelOf(*this / name)).asSectors(); }
};

inline QJsonDocument jsonOf(const Run& run) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(run.out));
}

} // namespace sw::test
