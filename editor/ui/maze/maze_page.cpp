#include "ui/maze/maze_page.h"

#include "level/udmf_values.h"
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

/// In cells a second, of a rule that is kept in tenths.
Property<double, Maze> speedRule(const QString& id, const QString& label,
                                 const std::function<int(const MazeRules&)>& read,
                                 const std::function<SetRules(int)>& write) {
    return property<double>(
        id, label, [=](const Maze& maze) { return read(maze.rules()) / 10.0; },
        [=](double cells) { return write(narrowed<int>(cells * 10)); });
}

Property<bool, Maze> switchRule(const QString& id, const QString& label, bool MazeRules::* read,
                                std::optional<bool> SetRules::* written) {
    const auto write = [=](bool on) {
        SetRules operation;
        operation.*written = on;
        return operation;
    };
    return property<bool>(id, label, [=](const Maze& maze) { return maze.rules().*read; }, write);
}

template <class Value>
Property<Value, Maze> onlyIf(Property<Value, Maze> shown, const std::function<bool(const MazeRules&)>& applies) {
    shown.values = [applies, values = shown.values](const Maze& maze) {
        return applies(maze.rules()) ? values(maze) : std::vector<Value>();
    };
    return shown;
}

void addSpeed(Form& form, const Property<double, Maze>& speed) {
    form.addDecimal(speed, 0.5, tr("cells/s"));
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
    const auto speed = speedRule(
        id + "speed", tr("Speed"), [=](const MazeRules& rules) { return ghost(rules).speed; },
        [=](int value) { return SetRules{.ghost = index + 1, .speed = value}; });
    form.addChoice(onlyIf(behaviour, [=](const MazeRules& rules) { return index < rules.ghostCount; }), behaviours);
    addSpeed(form, onlyIf(speed, [=](const MazeRules& rules) { return index < rules.ghostCount && !rules.lockstep; }));
}

int presetOf(const MazeRules& rules) {
    return static_cast<int>(std::ranges::find(SetRules::kPresets, rules) - SetRules::kPresets.begin());
}

/// Its fields stay folded away while the rules are a preset's.
void addRulesGroup(Form& form, const editor::Workspace& workspace, const QString& id, const QString& title,
                   const std::function<bool(const MazeRules&, const MazeRules&)>& agree) {
    form.addGroup("maze." + id, title, [&workspace, agree] {
        const MazeRules& rules = workspace.document().maze().rules();
        const bool isUsual = std::ranges::any_of(SetRules::kPresets, std::bind_front(agree, rules));
        return isUsual ? Form::Holding::Defaults : Form::Holding::Values;
    });
}

void addExtras(Form& form, const editor::Workspace& workspace) {
    addRulesGroup(form, workspace, "extras", tr("Arcade extras"), [](const MazeRules& a, const MazeRules& b) {
        return a.fruit == b.fruit && a.risingDifficulty == b.risingDifficulty && a.earlyTurns == b.earlyTurns &&
               a.chaserSpeedsUp == b.chaserSpeedsUp && a.extraLifeScore == b.extraLifeScore;
    });
    form.addFlag(switchRule("fruit", tr("Fruit"), &MazeRules::fruit, &SetRules::fruit));
    form.addFlag(
        switchRule("rising", tr("Rising difficulty"), &MazeRules::risingDifficulty, &SetRules::risingDifficulty));
    form.addFlag(switchRule("speedUp", tr("Chaser speeds up"), &MazeRules::chaserSpeedsUp, &SetRules::chaserSpeedsUp));
    form.addFlag(onlyIf(switchRule("earlyTurns", tr("Early turns"), &MazeRules::earlyTurns, &SetRules::earlyTurns),
                        [](const MazeRules& rules) { return !rules.lockstep; }));
    form.addNumber(rule("extraLife", tr("Extra life"), &MazeRules::extraLifeScore,
                        [](int value) { return SetRules{.extraLifeScore = value}; }),
                   1000, tr("points"));
}

void addTimes(Form& form, const editor::Workspace& workspace) {
    addRulesGroup(form, workspace, "times", tr("Ghosts' times"), [](const MazeRules& a, const MazeRules& b) {
        return a.frightSeconds == b.frightSeconds && a.periodSeconds == b.periodSeconds;
    });
    for (int period = 0; period < kPeriods; ++period) {
        const int cycle = period / 2 + 1;
        const auto read = [=](const MazeRules& rules) { return rules.periodSeconds[period]; };
        const Number scatter = rule(QString("scatter%1").arg(cycle), tr("Scatter %1").arg(cycle), read,
                                    [=](int value) { return SetRules{.cycle = cycle, .scatterSeconds = value}; });
        const Number chase = rule(QString("chase%1").arg(cycle), tr("Chase %1").arg(cycle), read,
                                  [=](int value) { return SetRules{.cycle = cycle, .chaseSeconds = value}; });
        form.addNumber(period % 2 == 0 ? scatter : chase, 1, tr("s"));
    }
    form.addNumber(rule("fright", tr("Fright"), &MazeRules::frightSeconds,
                        [](int value) { return SetRules{.frightSeconds = value}; }),
                   1, tr("s"));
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
                    {tr("Full arcade"), tr("Arcade"), tr("Wave")}, tr("Custom"));
    addSpeed(*form, speedRule("speed", tr("Player speed"), &MazeRules::playerSpeed,
                              [](int value) { return SetRules{.playerSpeed = value}; }));
    form->addNumber(
        rule("ghosts", tr("Ghosts"), &MazeRules::ghostCount, [](int value) { return SetRules{.ghostCount = value}; }),
        1);
    form->addNumber(rule("lives", tr("Lives"), &MazeRules::lives, [](int value) { return SetRules{.lives = value}; }),
                    1);
    for (int index = 0; index < kMaxGhosts; ++index)
        addGhost(*form, index);
    form->addFlag(switchRule("lockstep", tr("Everyone in lockstep"), &MazeRules::lockstep, &SetRules::lockstep));
    addExtras(*form, workspace);
    addTimes(*form, workspace);
    return form;
}

} // namespace sw::ui
