#include "ui/maze/maze_page.h"

#include "edit/paint.h"
#include "ui/common/text.h"

namespace sw::ui {
namespace {

using Number = Property<int, Maze>;

constexpr std::array kPresets{MazeRules::arcade(), MazeRules::wave()};
constexpr std::string_view kSpeedUnit = " tenths of a cell a second";

template <class Value>
Property<Value, Maze> property(const QString& id, const QString& label, const std::function<Value(const Maze&)>& read,
                               const std::function<Result<Maze>(const Maze&, Value)>& write) {
    return {"maze." + id, label, [=](const Maze& maze) { return std::vector{read(maze)}; },
            [=](const Maze& maze, const auto& change) { return std::bind_front(write, maze, change(read(maze))); }};
}

/// `field` finds a byte in the rules.
Number rule(const QString& id, const QString& label, int lowest, int highest, std::string_view unit, auto field) {
    return property<int>(
        id, label, [=](const Maze& maze) { return static_cast<int>(*field(maze.rules())); },
        [=](const Maze& maze, int value) -> Result<Maze> {
            if (value < lowest || value > highest)
                return refused("it takes {} to {}{}, not {}", lowest, highest, unit, value);
            MazeRules rules = maze.rules();
            *field(rules) = static_cast<std::remove_pointer_t<decltype(field(rules))>>(value);
            return maze.withRules(rules);
        });
}

Number onlyIf(Number number, const std::function<bool(const MazeRules&)>& applies) {
    number.values = [applies, values = number.values](const Maze& maze) {
        return applies(maze.rules()) ? values(maze) : std::vector<int>();
    };
    return number;
}

void addGhost(Form& form, int index) {
    QStringList behaviours;
    for (const std::string_view name : kBehaviourNames)
        behaviours << toQString(name.substr(0, 1)).toUpper() + toQString(name.substr(1));
    const QString id = QString("ghost%1.").arg(index + 1);
    form.addChoice(onlyIf(rule(id + "behaviour", tr("Ghost %1").arg(index + 1), 0, kBehaviourNames.size() - 1, "",
                               [=](auto& rules) { return &rules.ghosts[index].behaviour; }),
                          [=](const MazeRules& rules) { return index < rules.ghostCount; }),
                   behaviours);
    form.addNumber(onlyIf(rule(id + "speed", tr("Speed"), kMinSpeed, kMaxSpeed, kSpeedUnit,
                               [=](auto& rules) { return &rules.ghosts[index].speed; }),
                          [=](const MazeRules& rules) { return index < rules.ghostCount && !rules.lockstep; }),
                   5);
}

} // namespace

Form* makeMazePage(editor::Workspace& workspace) {
    auto* form = new Form(workspace);
    form->addNumber(
        property<int>("width", tr("Width"), &Maze::width,
                      [](const Maze& maze, int width) { return edit::resized(maze, width, maze.height()); }),
        1);
    form->addNumber(
        property<int>("height", tr("Height"), &Maze::height,
                      [](const Maze& maze, int height) { return edit::resized(maze, maze.width(), height); }),
        1);
    form->addChoice(property<int>(
                        "preset", tr("Preset"),
                        [](const Maze& maze) {
                            return static_cast<int>(std::ranges::find(kPresets, maze.rules()) - kPresets.begin());
                        },
                        [](const Maze& maze, int preset) { return maze.withRules(kPresets[preset]); }),
                    {tr("Arcade"), tr("Wave")}, tr("Custom"));
    form->addNumber(rule("speed", tr("Player speed"), kMinSpeed, kMaxSpeed, kSpeedUnit,
                         [](auto& rules) { return &rules.playerSpeed; }),
                    5);
    form->addNumber(rule("ghosts", tr("Ghosts"), 0, kMaxGhosts, "", [](auto& rules) { return &rules.ghostCount; }), 1);
    form->addNumber(rule("lives", tr("Lives"), 1, kMaxLives, "", [](auto& rules) { return &rules.lives; }), 1);
    for (int index = 0; index < kMaxGhosts; ++index)
        addGhost(*form, index);
    form->addFlag(property<bool>(
        "lockstep", tr("Everyone in lockstep"), [](const Maze& maze) { return maze.rules().lockstep; },
        [](const Maze& maze, bool on) {
            MazeRules rules = maze.rules();
            rules.lockstep = on;
            return maze.withRules(rules);
        }));
    return form;
}

} // namespace sw::ui
