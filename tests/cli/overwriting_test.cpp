// What the command line does to the file that it replaces.
#include "formats/backups.h"
#include "formats/file_lock.h"
#include "shell.h"

#include <QFile>

#include <sys/stat.h>

using namespace sw;
using namespace sw::test;

namespace {

std::string lightScript(int light) {
    return fmt::format(R"({{"op": "sector", "at": [32,32], "light": {}}})", light);
}

/// With two maps of the same rooms in a.wad.
struct WadShell : Shell {
    WadShell() { save("a.wad", {{{level("rooms.level")}}, {{level("rooms.level")}}}); }

    void relight(int light, const std::string& arguments = "a.wad -o a.wad") const {
        write("light.jsonl", lightScript(light));
        expect(0, "edit --script light.jsonl " + arguments);
    }
    int light(const std::string& name, std::size_t map = 0) const {
        return must(must(formats::LevelFile::open(*this / name)).load(map)).asSectors().sectors()[{0}].light;
    }
};

/// An edit that has read its file, and waits for its script.
class PausedEdit {
public:
    PausedEdit(const Shell& shell, const QStringList& arguments) : script_(QString::fromStdString(shell / "pipe")) {
        REQUIRE(mkfifo((shell / "pipe").c_str(), 0600) == 0);
        process.setWorkingDirectory(QString::fromStdString(shell.path()));
        process.start(SECTORWRIGHT_CLI, QStringList{"edit", "--script", "pipe"} + arguments);
        REQUIRE(script_.open(QIODevice::WriteOnly));
    }
    void resume(int light) {
        script_.write(lightScript(light).c_str());
        script_.close();
    }
    int status() {
        REQUIRE(process.waitForFinished());
        return process.exitCode();
    }

    QProcess process;

private:
    QFile script_;
};

} // namespace

TEST_CASE("a WAD of several maps is replaced only by one with the same maps, or by force") {
    const WadShell shell;
    const std::string before = contentOf(shell / "a.wad");
    shell.expect(0, "export rooms.level -o one.wad");
    for (const std::string command : {"export rooms.level", "export one.wad", "export one.wad --map E1M1",
                                      "edit --script rooms.jsonl", "edit one.wad --script rooms.jsonl"})
        CHECK_THAT(shell.expect(2, command + " -o a.wad").err, mentions("holds 2 maps") && mentions("--force"));
    CHECK((contentOf(shell / "a.wad") == before));
    shell.expect(0, "export maze.level maze.level maze.level -o a.wad");
    shell.expect(0, "export rooms.level --force -o a.wad");
}

TEST_CASE("a dump with mazes that were edited on the board is not replaced by a pack") {
    const Shell shell;
    shell.write("dump.bin", contentOf(fixture("saves-v1.bin")));
    CHECK_THAT(shell.expect(2, "export maze.level -o dump.bin").err, mentions("edited on the board"));
    shell.expect(0, "export maze.level --force -o dump.bin");
    shell.expect(0, "export rooms.level -o dump.bin");
}

TEST_CASE("the last five versions of a WAD are kept, and a run that changes nothing pushes none out") {
    const WadShell shell;
    for (int light = 1; light <= 7; ++light) {
        shell.relight(light);
        shell.relight(light);
        shell.expect(0, "export a.wad -o a.wad");
    }
    for (int age = 1; age <= 5; ++age)
        CHECK(shell.light(formats::backupPath("a.wad", age)) == 7 - age);
    CHECK_FALSE(shell.has("a.wad.bak6"));
    CHECK_FALSE(shell.has("a.wad.lock"));
}

TEST_CASE("a backup is never written through a link, and one that cannot be made leaves the WAD alone") {
    const WadShell shell;
    shell.write("notes.txt", "mine");
    std::filesystem::create_symlink("notes.txt", shell / "a.wad.bak");
    shell.relight(1);
    shell.relight(2);
    CHECK(contentOf(shell / "notes.txt") == "mine");
    CHECK(shell.light("a.wad.bak") == 1);

    std::filesystem::create_directory(shell / "a.wad.bak5");
    shell.write("light.jsonl", lightScript(3));
    CHECK_THAT(shell.expect(2, "edit a.wad --script light.jsonl -o a.wad").err, mentions("for want of a backup"));
    CHECK(shell.light("a.wad") == 2);
    CHECK(shell.light("a.wad.bak") == 1);
}

TEST_CASE("two edits at once of different maps of a WAD both land") {
    const WadShell shell;
    PausedEdit slow(shell, {"a.wad", "--map", "MAP02", "-o", "a.wad"});
    shell.relight(11);
    {
        const formats::FileLock held = must(formats::lockFile(shell / "a.wad"));
        slow.resume(22);
        CHECK_FALSE(slow.process.waitForFinished(300));
    }
    CHECK(slow.status() == 0);
    CHECK(shell.light("a.wad", 0) == 11);
    CHECK(shell.light("a.wad", 1) == 22);
}

TEST_CASE("of two edits at once of the same level, the later is refused") {
    const WadShell shell;
    const std::string name = GENERATE("a.wad", "rooms.level");
    PausedEdit slow(shell, {name.c_str(), "-o", name.c_str()});
    shell.relight(11, name + " -o " + name);
    slow.resume(22);
    CHECK(slow.status() == 2);
    CHECK_THAT(slow.process.readAllStandardError().toStdString(), mentions("another program has changed"));
    CHECK(shell.light(name) == 11);
}
