#include "document/maze_play.h"
#include "rig.h"
#include "sound_recording.h"
#include "ui/sound/speaker.h"
#include "ui/sound/tunes.h"

#include <AL/alc.h>
#include <QDir>
#include <QFile>
#include <QScopeGuard>

#include <cstring>
#include <set>

using namespace sw;
using namespace sw::test;
using ui::Cue;

namespace {

/// One corridor, which the player runs from its east end. The cells are from the west.
Maze corridorOf(std::vector<Cell> cells, MazeRules rules) {
    Maze maze = Maze::walled(static_cast<int>(cells.size()) + 2, 5);
    for (int column = 1; column < maze.width() - 1; ++column) {
        maze = maze.with(std::array{CellPos{column, 1}, CellPos{column, 3}}, Cell::Wall);
        maze = maze.with(std::array{CellPos{column, 2}}, cells[column - 1]);
    }
    rules.ghostCount = static_cast<std::uint8_t>(maze.find(Cell::Ghost).size());
    return maze.withRules(rules);
}

Maze twoPellets() {
    return corridorOf({Cell::Pellet, Cell::Pellet, Cell::Player}, MazeRules::arcade());
}

std::multiset<Cue> cuesOfGame(const Maze& maze) {
    std::vector<std::uint16_t> scratch(pacman::Pacman::scratchSize(maze.width(), maze.height()));
    pacman::Pacman game(maze, maze.rules(), 1, scratch);
    std::multiset<Cue> cues;
    while (!game.state().over() && game.state().ticks < 5000) {
        const pacman::PacmanState before = game.state();
        game.tick();
        for (const Cue cue : ui::cuesBetween(before, game.state()))
            cues.insert(cue);
    }
    return cues;
}

bool deviceIsOpen() {
    return alcGetCurrentContext() != nullptr;
}

/// Of what OpenAL last sent to its device, from 0 to 32,767.
int loudestRecorded() {
    QFile file(soundRecording());
    REQUIRE(file.open(QIODevice::ReadOnly));
    const QByteArray wave = file.readAll();
    const QByteArray data = wave.mid(wave.indexOf("data") + 8);
    std::vector<std::int16_t> samples(data.size() / 2 + 1);
    std::memcpy(samples.data(), data.constData(), data.size());
    return std::ranges::max(samples);
}

} // namespace

TEST_CASE("each event of a maze's game has its sound, once") {
    using enum Cell;
    MazeRules rules = MazeRules::wave();
    rules.lives = 1;
    CHECK(cuesOfGame(corridorOf({Pellet, Pellet, Pellet, Player}, rules)) ==
          std::multiset{Cue::PelletDown, Cue::PelletUp, Cue::Won});
    CHECK(cuesOfGame(corridorOf({Pellet, Ghost, Empty, Player}, rules)) == std::multiset{Cue::Caught});
    rules.extraLifeScore = 100;
    CHECK(cuesOfGame(corridorOf({Pellet, Ghost, Empty, Empty, Empty, PowerPellet, Player}, rules)) ==
          std::multiset{Cue::PowerPellet, Cue::GhostEaten, Cue::ExtraLife, Cue::Won});

    pacman::PacmanState fed;
    fed.fruit.eaten = 1;
    CHECK(ui::cuesBetween({}, fed) == std::vector{Cue::Fruit});
}

TEST_CASE("no two cues sound alike, and none clicks") {
    std::set<std::vector<std::int16_t>> sounds;
    for (int cue = 0; cue < ui::kCues; ++cue) {
        const std::vector<std::int16_t> samples = ui::samplesOf(static_cast<Cue>(cue));
        CHECK(std::ranges::max(samples) > 1000);
        CHECK(samples.front() == 0);
        CHECK(samples.back() == 0);
        sounds.insert(samples);
    }
    CHECK(sounds.size() == ui::kCues);
}

TEST_CASE("a maze's game is heard, and the device is let go when it is muted, paused or stopped") {
    Rig rig;
    rig.load(twoPellets());
    CHECK_FALSE(deviceIsOpen());
    rig.keys("F9");
    REQUIRE(deviceIsOpen());
    Rig::waitFor([] { return loudestRecorded() > 1000; });
    rig.keys("Space");
    Rig::waitFor([] { return !deviceIsOpen(); });
    rig.keys("Shift+F9");
    CHECK(deviceIsOpen());
    rig.keys("Esc");
    CHECK_FALSE(deviceIsOpen());

    rig.keys("F9");
    rig.keys("Ctrl+Shift+M");
    CHECK_FALSE(deviceIsOpen());
    rig.keys("Shift+F9");
    CHECK_FALSE(deviceIsOpen());
    rig.keys("Esc");
    rig.restart();
    CHECK(rig.workspace().settings().muted);
}

TEST_CASE("a maze plays without a word where there is no sound device") {
    Rig rig;
    QFile::remove(soundRecording());
    REQUIRE(QDir().mkdir(soundRecording()));
    const auto restore = qScopeGuard([] { QDir().rmdir(soundRecording()); });
    rig.load(twoPellets());
    rig.keys("F9");
    CHECK(rig.window().view().play().running());
    CHECK_FALSE(deviceIsOpen());
    CHECK(rig.notice().empty());
}
