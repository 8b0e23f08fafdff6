// The whole `solve` command on each of Freedoom's maps, with dsda-doom as the judge of each demo.
#include "bench.h"
#include "support/freedoom.h"
#include "support/process.h"

#include <fmt/format.h>

#include <QJsonDocument>
#include <QJsonObject>

#include <chrono>
#include <map>

namespace sw::bench {
namespace {

bool dsdaFinishes(const test::ScratchFolder& folder, const std::string& iwad, const std::string& map) {
    test::runIn(folder, SECTORWRIGHT_CLI, {"export", iwad, "--map", map, "-o", "map.wad"});
    test::runIn(folder, "/usr/games/dsda-doom",
                {"-iwad", iwad, "-file", "map.wad", "-nosound", "-nodraw", "-levelstat", "-timedemo", "route.lmp"});
    return folder.has("levelstat.txt");
}

} // namespace

void solver() {
    std::map<std::string, std::vector<std::string>> maps;
    std::vector<double> seconds;
    for (const int phase : {1, 2}) {
        const std::string iwad = test::freedoomPath(phase);
        for (const formats::LevelSummary& map : test::freedoomFile(phase).levels()) {
            const test::ScratchFolder folder;
            const auto began = std::chrono::steady_clock::now();
            const test::Run run =
                test::runIn(folder, SECTORWRIGHT_CLI, {"solve", iwad, "--map", map.name, "-o", "route.lmp", "--json"});
            seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());

            const QJsonObject said = QJsonDocument::fromJson(QByteArray::fromStdString(run.out)).object();
            std::string result = said["verdict"].toString().toStdString();
            if (run.status == 0)
                result +=
                    dsdaFinishes(folder, iwad, map.name) ? ", and dsda-doom exits" : ", but dsda-doom does not exit";
            else if (said["doubt"].isString())
                result += ": " + said["doubt"].toString().toStdString();
            maps[result].push_back(map.name);
        }
    }
    constexpr std::size_t kMostNamed = 12;
    fmt::print("| Verdict | Maps | Which |\n|---|---|---|\n");
    for (const auto& [result, names] : maps)
        fmt::print("| {} | {} | {} |\n", result, names.size(),
                   names.size() > kMostNamed ? "" : fmt::format("{}", fmt::join(names, ", ")));
    std::ranges::sort(seconds);
    fmt::print("\nSeconds on the clock: median {:.2f}, second longest {:.1f}, longest {:.1f}\n",
               seconds[seconds.size() / 2], seconds[seconds.size() - 2], seconds.back());
}

} // namespace sw::bench
