#include "console/state.h"

#include "pack/pack_maze.h"

namespace sw::console {
namespace {

/// Of a game that starts in a sector level.
constexpr int kSectorLives = 3;

/// The west half of the built-in maze, with its middle column. The east half mirrors it.
constexpr std::array<std::string_view, 19> kBuiltInHalf{"%%%%%%%%%", "%o...%...", "%.%%.%.%%", "%........", "%.%.%%%.%",
                                                        "%.%.....%", "%.%%%.%.%", "%.....%..", "%%%.%.%%-", "....%.%G ",
                                                        "%%%.%.%%%", "%........", "%.%%%.%%.", "%...%.%..", "%%%.%.%.%",
                                                        "%.......P", "%.%%%.%%.", "%o.......", "%%%%%%%%%"};

void loadBuiltIn(pack::SavedMaze& maze) {
    constexpr std::string_view kLetters = " %.oPG-"; // In the order of `Cell`.
    constexpr auto kHalf = static_cast<int>(kBuiltInHalf[0].size());
    maze.columns = 2 * kHalf - 1;
    maze.rows = kBuiltInHalf.size();
    maze.rules = {};
    for (int row = 0; row < maze.rows; ++row) {
        for (int column = 0; column < maze.columns; ++column) {
            const char letter = kBuiltInHalf[row][std::min(column, maze.columns - 1 - column)];
            maze.set({column, row}, static_cast<Cell>(kLetters.find(letter)));
        }
    }
}

Text reasonFor(pack::Misfit misfit) {
    if (misfit == pack::Misfit::MazeTooLarge)
        return Text("The board plays mazes of up to ", pack::kMaxMazeSide, " by ", pack::kMaxMazeSide, " cells.");
    if (misfit == pack::Misfit::TooManySectors)
        return Text("This level has too many sectors for the board.");
    return Text(misfit == pack::Misfit::TreeTooDeep ? "This level's BSP tree is too deep for the board."
                                                    : "This level has no player start.");
}

Text reasonFor(const pacman::Playability& verdict) {
    if (verdict.starts != 1)
        return Text(verdict.starts == 0 ? "The maze has no player start." : "The maze has more than one player start.");
    if (verdict.pellets == 0)
        return Text("The maze has no pellets.");
    return Text("The player cannot reach the pellet in column ", verdict.firstUnreachable.column + 1, ", row ",
                verdict.firstUnreachable.row + 1, ".");
}

} // namespace

void State::go(Screen next) {
    screen = next;
    shownFor = 0;
    focus.reset();
    confirming = false;
    touch.cancel();
    tilt.recentre();
}

void State::tell(std::string_view title, const Text& text, Screen next) {
    message = {title, text, next};
    go(Screen::Message);
}

void State::afterSave(bool saved, Screen next) {
    if (saved)
        return go(next);
    tell("Not saved",
         Text(saves.log().tooNew() ? "The saves are from newer firmware, and stay as they are."
                                   : "The flash memory could not be written."),
         next);
}

void State::calibrateTouch() {
    const Screen from = screen == Screen::Calibration ? calibrating.next
                        : screen == Screen::Message   ? message.next
                        : screen == Screen::Attract   ? Screen::Menu
                                                      : screen;
    calibrating = {.next = from == Screen::Playing ? Screen::Paused : from};
    go(Screen::Calibration);
}

Text State::titleOf(Entry which) const {
    if (which.kind == Entry::Kind::Saved)
        return Text("My maze ", which.index + 1);
    if (which.kind == Entry::Kind::Continue || which.kind == Entry::Kind::NewGame)
        return Text(which.kind == Entry::Kind::Continue ? "Continue" : "New game");
    if (which.kind != Entry::Kind::Packed || !pack)
        return Text(which.kind == Entry::Kind::New ? "New maze" : "Built-in maze");
    const Text title(pack->level(which.index).title());
    return title.view().empty() ? Text("Level ", which.index + 1) : title;
}

bool State::loadMaze(Entry which) {
    if (which.kind == Entry::Kind::Saved)
        return saves.load(which.index, maze);
    if (which.kind == Entry::Kind::BuiltIn) {
        loadBuiltIn(maze);
        return true;
    }
    if (which.kind != Entry::Kind::Packed || !pack)
        return false;
    const pack::LevelView level = pack->level(which.index);
    if (level.kind() != pack::LevelKind::Maze || pack::needsOf(level).misfit != pack::Misfit::None)
        return false;
    const pack::PackMaze packed(level);
    maze.columns = packed.width();
    maze.rows = packed.height();
    maze.rules = pack::rulesOf(level);
    pacman::MazeGrid(packed).forEach([&](CellPos at, Cell cell) { maze.set(at, cell); });
    return true;
}

void State::start(const std::optional<world::Place>& from) {
    if (!run.isCampaign)
        run = {};
    // A walk that goes on in an edited level is the same walk.
    if (!from) {
        playedFor = mapZoom = 0;
        showsMap = false;
    }
    if (entry.kind == Entry::Kind::Packed && pack) {
        const pack::LevelView level = pack->level(entry.index);
        if (const pack::Misfit misfit = pack::needsOf(level).misfit; misfit != pack::Misfit::None)
            return tell("Cannot play", reasonFor(misfit));
        if (level.kind() == pack::LevelKind::Sectors) {
            game.emplace<SectorGame>(level, run.lives.value_or(kSectorLives), from);
            return go(Screen::Playing);
        }
    }
    startMaze();
}

void State::startMaze() {
    const pacman::Carried carried{run.round, run.score};
    const pacman::Playability& verdict =
        game.emplace<MazeGame>(maze, run.lives.value_or(maze.rules.lives), carried, view, ++gamesStarted).playability();
    if (!verdict.playable()) {
        if (draft && (verdict.starts > 1 || verdict.unreachable > 0))
            draft->cursor = verdict.starts > 1 ? verdict.secondStart : verdict.firstUnreachable;
        return tell("Cannot play", reasonFor(verdict), draft || run.isCampaign ? screenAfterGame() : Screen::Maze);
    }
    highScore = saves.highScore(maze);
    go(Screen::Playing);
}

bool State::keepScore() {
    const MazeGame* played = std::get_if<MazeGame>(&game);
    if (!played)
        return true;
    // A campaign's other levels are no part of this maze's score, but its own earlier rounds are.
    const int reached = run.isCampaign ? played->state().score : score();
    return reached <= highScore || saves.saveHighScore(maze, reached);
}

Control State::control() const {
    if (inputs.touchWorks != inputs.gyroWorks)
        return inputs.touchWorks ? Control::Touch : Control::Tilt;
    return settings.control;
}

Vec2 State::lean() const {
    const Vec2 about = tilt.degrees();
    const float across = settings.swapAxes ? about.x : about.y;
    const float along = settings.swapAxes ? about.y : about.x;
    return {settings.flipAcross ? -across : across, settings.flipAlong ? along : -along};
}

} // namespace sw::console
