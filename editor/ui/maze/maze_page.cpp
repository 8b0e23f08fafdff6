#include "ui/maze/maze_page.h"

#include "operations/mazes.h"
#include "ui/common/text.h"

namespace sw::ui {
namespace {

using Number = Property<int, Maze>;
using operations::SetRules;

/// `write` gives the operation that sets a value.
template <class Value>
Property<Value, Maze> property(const QString& id, const QString& label, const std::function<Value(const Maze&)>& read,
                               const auto& write) {
    return {"maze." + id, label, [=](const Maze& maze) { return std::vector{read(maze)}; },
            [=](const Maze& maze, const auto& change) { return std::bind_front(write(change(read(maze))), maze); }};
}

Number rule(const QString& id, const QString& label, const std::function<int(const MazeRules&)>& read,
            const std::function<SetRules(int)>& write) {
    return property<int>(id, label, [=](const Maze& maze) { return read(maze.rules()); }, write);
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
    const auto ghost = [=](const MazeRules& rules) { return rules.ghosts[index]; };
    const Number behaviour = rule(
        id + "behaviour", tr("Ghost %1").arg(index + 1),
        [=](const MazeRules& rules) { return static_cast<int>(ghost(rules).behaviour); },
        [=](int value) { return SetRules{.ghost = index + 1, .behaviour = value}; });
    const Number speed = rule(
        id + "speed", tr("Speed"), [=](const MazeRules& rules) { return ghost(rules).speed; },
        [=](int value) { return SetRules{.ghost = index + 1, .speed = value}; });
    form.addChoice(onlyIf(behaviour, [=](const MazeRules& rules) { return index < rules.ghostCount; }), behaviours);
    form.addNumber(onlyIf(speed, [=](const MazeRules& rules) { return index < rules.ghostCount && !rules.lockstep; }),
                   5);
}

int presetOf(const MazeRules& rules) {
    return static_cast<int>(std::ranges::find(SetRules::kPresets, rules) - SetRules::kPresets.begin());
}

} // namespace

Form* makeMazePage(editor::Workspace& workspace) {
    using operations::Resize;
    auto* form = new Form(workspace);
    form->addNumber(
        property<int>("width", tr("Width"), &Maze::width, [](int width) { return Resize{{.width = width}}; }), 1);
    form->addNumber(
        property<int>("height", tr("Height"), &Maze::height, [](int height) { return Resize{{.height = height}}; }), 1);
    form->addChoice(rule("preset", tr("Preset"), presetOf, [](int value) { return SetRules{.preset = value}; }),
                    {tr("Arcade"), tr("Wave")}, tr("Custom"));
    form->addNumber(rule("speed", tr("Player speed"), &MazeRules::playerSpeed,
                         [](int value) { return SetRules{.playerSpeed = value}; }),
                    5);
    form->addNumber(
        rule("ghosts", tr("Ghosts"), &MazeRules::ghostCount, [](int value) { return SetRules{.ghostCount = value}; }),
        1);
    form->addNumber(rule("lives", tr("Lives"), &MazeRules::lives, [](int value) { return SetRules{.lives = value}; }),
                    1);
    for (int index = 0; index < kMaxGhosts; ++index)
        addGhost(*form, index);
    form->addFlag(property<bool>(
        "lockstep", tr("Everyone in lockstep"), [](const Maze& maze) { return maze.rules().lockstep; },
        [](bool on) { return SetRules{.lockstep = on}; }));
    return form;
}

} // namespace sw::ui
