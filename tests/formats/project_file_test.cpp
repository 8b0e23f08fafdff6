// The .swproject: what it stores, how its paths survive a move, and what is refused.
#include "project/build.h"
#include "project/contents.h"
#include "project/project_file.h"
#include "project/slots.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

#include <fmt/format.h>

using namespace sw;
using namespace sw::project;
using namespace sw::test;

namespace {

std::string projectJson(std::string_view members) {
    return fmt::format("{{\"format\": \"sectorwright-project\", \"version\": 1,\n{}}}", members);
}

/// "NAME" is a level of that name, and "NAME=SLOT" one that is given a slot.
std::string slotsFor(const std::string& game, const std::string& port, const std::vector<std::string>& names) {
    Project campaign{.game = game, .port = port};
    std::vector<formats::OutputLevel> levels;
    for (const std::string& name : names) {
        const std::size_t sign = name.find('=');
        campaign.levels.push_back({.slot = sign == std::string::npos ? "" : name.substr(sign + 1)});
        levels.push_back({.level = {.name = name.substr(0, sign)}});
    }
    return fmt::format("{}", fmt::join(slotsOf(campaign, levels), " "));
}

} // namespace

TEST_CASE("a version 1 project opens whole, names what is missing, and is written back byte for byte") {
    const Project campaign = must(readProject(fixture("campaign-v1.swproject")));
    CHECK(campaign.title == "Über \"Moon\" Base");
    CHECK(campaign.test == TestSettings{4, false, {"-fast", "two words"}});
    CHECK(campaign.board.withFirmware);
    CHECK(formats::sameFile(iwadOf(campaign), freedoomPath(2)));
    CHECK(campaign.levels[0].slot == "MAP07");
    CHECK(must(projectText(campaign)) == contentOf(fixture("campaign-v1.swproject")));

    CHECK(missingFiles(campaign) == std::vector<MissingFile>{{MissingFile::Role::Resource, campaign.resources[1]},
                                                             {MissingFile::Role::Level, campaign.levels[2].file}});
    const SectorLevel rooms = must(loadLevel(campaign, campaign.levels[0])).level.asSectors();
    CHECK((rooms.dialect().target.portTold && rooms.profile().choice.port == "boom"));
    CHECK(must(loadLevel(campaign, campaign.levels[1])).level.maze());
    CHECK_THAT(errorOf(loadLevel(campaign, campaign.levels[2])), mentions("gone/old.wad"));
}

TEST_CASE("a project keeps working when its folder moves, through links, and with paths typed on Windows") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::create_directories(folder / "mod/Maps");
    fs::create_directories(folder / "art");
    fs::create_directory_symlink(folder / "mod", folder / "shortcut");
    fs::create_directory_symlink(folder / "art", folder / "mod/linked");
    folder.write("mod/Maps/One.level", contentOf(fixture("maze-v1.level")));
    must(writeProject({.path = folder / "mod/a.swproject",
                       .iwad = freedoomPath(2),
                       .resources = {folder / "mod/linked", folder / "art/"},
                       .levels = {{folder / "shortcut/Maps/One.level"}}}));
    CHECK_THAT(contentOf(folder / "mod/a.swproject"), mentions(R"("iwad": "freedoom2.wad")") &&
                                                          mentions("\"linked\",\n    \"../art\"") &&
                                                          mentions(R"("Maps/One.level")"));

    fs::rename(folder / "mod", folder / "moved");
    fs::create_symlink(folder / "moved/a.swproject", folder / "link.swproject");
    CHECK(missingFiles(must(readProject(folder / "link.swproject"))).empty());

    const std::string typed =
        projectJson(R"("iwad": "C:\\Games\\FREEDOOM2.WAD", "levels": [{"file": ".\\maps\\one.LEVEL"}])");
    const Project read = must(readProject(folder.write("moved/b.swproject", "\xEF\xBB\xBF" + typed + "\r\n")));
    CHECK(missingFiles(read).empty());
    CHECK_THAT(errorOf(writeProject({.path = folder / "c.swproject", .resources = {folder / "a\\b"}})),
               mentions("backslash"));
}

TEST_CASE("a faulty project is refused with its file, line and cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {R"({"format": "sectorwright-project", "version": 2, "new": 1})", "newer Sectorwright"},
        {R"({"format": "sectorwright-level"})", "not a project"},
        {" \n", "empty"},
        {projectJson("\"title\": \"a\",\n\"tilte\": 1"), "line 3: unknown key \"tilte\""},
        {projectJson("\"resources\": [\"a\",\n\"art\\textures\"]"), "line 3: \"resources\" takes a path with forward"},
        {projectJson("\"levels\": [\n{\"title\": \"a\"}]"), "line 3: \"file\" is missing"},
        {projectJson(R"("levels": [{"file": "a", "slot": "THINGS"}])"), "line 2: \"slot\" takes a map's name"},
        {projectJson(R"("levels": [{"file": "a", "slot": "map01"}, {"file": "b", "slot": "MAP01"}])"), "earlier level"},
        {projectJson("\"test\": {\n\"skill\": 6}"), "line 3: \"skill\" takes a whole number from 1 to 5"},
        {projectJson(fmt::format("\"resources\": [{}]", fmt::join(std::vector<std::string>(257, "\"a\""), ","))),
         "limit of 256"},
    }));
    CHECK_THAT(errorOf(parseProject(text, "a.swproject")), mentions("a.swproject: ") && mentions(message));
}

TEST_CASE("levels get slots in order, and keep their own where the port can follow") {
    CHECK(slotsFor("doom2", "", {"", "MAP01", "MAP01", "hangar"}) == "MAP01 MAP02 MAP03 MAP04");
    CHECK(slotsFor("doom2", "boom", {"MAP07", "", "map03", "E1M1"}) == "MAP07 MAP08 MAP03 MAP04");
    CHECK(slotsFor("doom2", "vanilla", {"MAP07", "", "MAP03", "MAP01"}) == "MAP01 MAP02 MAP03 MAP04");
    CHECK(slotsFor("doom2", "vanilla", {"=MAP15", "MAP31", "MAP32", ""}) == "MAP15 MAP31 MAP32 MAP16");
    CHECK(slotsFor("doom2", "", {"MAP02", "MAP30", "", "=MAP02"}) == "MAP01 MAP30 MAP33 MAP02");
    CHECK(slotsFor("doom", "vanilla", {"MAP01", "=E1M8", "", "E3M1"}) == "E1M1 E1M8 E2M1 E3M1");
}

TEST_CASE("a project's own output is built unasked only inside its folder") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::create_directories(folder / "mod");
    fs::create_directory_symlink(folder.path(), folder / "mod/up");
    fs::create_symlink(folder / "outside.bin", folder / "mod/dangling.bin");
    Project campaign{.path = folder / "mod/a.swproject", .levels = {{fixture("maze-v1.level")}}};
    for (const char* output : {"outside.bin", "mod/up/outside.bin", "mod/dangling.bin"}) {
        campaign.output = folder / output;
        CHECK_THAT(errorOf(build(campaign, {})), mentions("outside its folder"));
    }
    CHECK_FALSE(folder.has("outside.bin"));

    campaign.output = folder / "mod/new/pack.bin";
    std::stop_source stopped;
    stopped.request_stop();
    CHECK_THAT(errorOf(build(campaign, {}, stopped.get_token())), mentions("cancelled"));
    const Level unsaved = must(firstLevelOf(fixture("sectors-v1.level")));
    CHECK(must(build(campaign, {.unsaved = {{0, unsaved}}})).outcome == BuildReport::Outcome::Written);
    CHECK_FALSE(must(formats::LevelFile::open(campaign.output)).levels()[0].maze);
}
