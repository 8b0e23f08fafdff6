#include "ui/maze/maze_actions.h"

#include "document/perform.h"
#include "document/tools/cell_select_tool.h"
#include "document/tools/paint_tool.h"
#include "plan_art/maze_plan.h"
#include "ui/common/clipboard.h"
#include "ui/common/text.h"
#include "ui/maze/generate_dialog.h"
#include "ui/plan/plan_canvas.h"

namespace sw::ui {
namespace {

using editor::Settings;

struct CellChoice {
    Cell cell;
    const char* id;
    const char* text;
    std::string_view icon;
};

/// In the order of their keys.
constexpr std::array<CellChoice, kCellKinds> kCellChoices{{
    {Cell::Wall, "cell.wall", "Paint Walls", "cell-wall"},
    {Cell::Empty, "cell.empty", "Paint Empty Cells", "cell-empty"},
    {Cell::Pellet, "cell.pellet", "Paint Pellets", "cell-pellet"},
    {Cell::PowerPellet, "cell.power-pellet", "Paint Power Pellets", "cell-power-pellet"},
    {Cell::Player, "cell.player", "Paint the Player Start", "cell-player"},
    {Cell::Ghost, "cell.ghost", "Paint Ghost Starts", "cell-ghost"},
    {Cell::GhostDoor, "cell.ghost-door", "Paint Ghost Doors", "cell-ghost-door"},
}};

class MazeActions : public QObject {
public:
    MazeActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan)
        : QObject(&plan), actions_(actions), workspace_(workspace), plan_(plan),
          select_(dynamic_cast<editor::CellSelectTool&>(workspace.tool("cell-select"))) {
        addSettings();
        addSelection();
        addWholeMaze();
        connect(&workspace, &editor::Workspace::changed, this, &MazeActions::fitAfterResize);
    }

private:
    editor::Document& document() const { return workspace_.document(); }

    void add(Menu menu, ActionSpec spec) {
        spec.levels = Levels::Mazes;
        actions_.add(menu, std::move(spec));
    }

    void choose(Cell cell) {
        workspace_.changeSettings([&](Settings& settings) { settings.cell = cell; });
        const auto* painter = dynamic_cast<const editor::PaintTool*>(&workspace_.tool());
        if (!painter || !painter->paintsChosenCell())
            workspace_.setTool(workspace_.tool("brush"));
        plan_.setFocus();
    }

    void addSettings() {
        actions_.separate(Menu::Tools);
        for (int key = 0; const CellChoice& choice : kCellChoices)
            add(Menu::Tools, {.id = choice.id,
                              .text = tr(choice.text),
                              .keys = QString::number(++key),
                              .run = [this, &choice] { choose(choice.cell); },
                              .checked = [this, &choice] { return workspace_.settings().cell == choice.cell; },
                              .icon = choice.icon});
        actions_.separate(Menu::Tools);
        const auto addMirror = [this](ActionSpec spec, bool Settings::* mirror) {
            spec.run = [this, mirror] {
                workspace_.changeSettings([&](Settings& settings) { settings.*mirror = !(settings.*mirror); });
            };
            spec.checked = [this, mirror] { return workspace_.settings().*mirror; };
            add(Menu::Tools, std::move(spec));
        };
        addMirror({.id = "mirror.left-right", .text = tr("Mirror Left and Right"), .keys = "X", .icon = "mirror-x"},
                  &Settings::mirrorLeftRight);
        addMirror({.id = "mirror.top-bottom", .text = tr("Mirror Top and Bottom"), .keys = "Y", .icon = "mirror-y"},
                  &Settings::mirrorTopBottom);
    }

    void paste() {
        if (const Result<edit::Patch> patch = takeCellsFromClipboard())
            select_.carry(*patch, plan_.currentPointer());
        else
            document().refuse("Paste", patch.error().message);
        plan_.setFocus();
    }

    void addSelection() {
        const auto onPlan = [this](ActionSpec spec) {
            spec.scope = &plan_;
            add(Menu::Edit, std::move(spec));
        };
        const auto selected = [this] { return select_.selection().has_value(); };
        const auto settled = [this] { return select_.selection() && !select_.busy(); };
        const auto copy = [this] { putCellsOnClipboard(document().maze(), *select_.selection()); };
        const auto cut = [this, copy] {
            copy();
            select_.erase("Cut");
        };
        actions_.separate(Menu::Edit);
        onPlan({"maze.cut", tr("Cu&t Cells"), "Ctrl+X", cut, settled});
        onPlan({"maze.copy", tr("&Copy Cells"), "Ctrl+C", copy, settled});
        onPlan({"maze.paste", tr("&Paste Cells"), "Ctrl+V", [this] { paste(); }});
        onPlan({"maze.delete", tr("&Empty Cells"), "Del", [this] { select_.erase("Delete"); }, settled});
        onPlan({"maze.select-all", tr("Select &All Cells"), "Ctrl+A", [this] { select_.selectAll(); }});
        onPlan({"maze.flip-left-right", tr("Flip Left and Right"), "H", [this] { select_.flip(true); }, selected});
        onPlan({"maze.flip-top-bottom", tr("Flip Top and Bottom"), "V", [this] { select_.flip(false); }, selected});
    }

    void addWholeMaze() {
        const auto idle = [this] { return !workspace_.tool().busy(); };
        actions_.separate(Menu::Edit);
        add(Menu::Edit, {.id = "maze.pellets",
                         .text = tr("Fill Corridors with Pellets"),
                         .keys = "Shift+F",
                         .run = [this] { perform(document(), operations::FillPellets{}); },
                         .enabled = idle,
                         .icon = "pellets"});
        add(Menu::Edit, {.id = "maze.generate",
                         .text = tr("&Generate Maze…"),
                         .keys = "Ctrl+G",
                         .run = [this] { generate(); },
                         .enabled = idle,
                         .icon = "dice"});
        add(Menu::Edit, {"maze.convert",
                         tr("Convert to Sector Level"),
                         {},
                         [this] { workspace_.create(*operations::ToSectors()(document().maze())); },
                         idle});
    }

    void generate() {
        const std::optional<edit::CellBox> selection = select_.selection();
        // A selection stays in sight, and can be filled again.
        if (!selection)
            workspace_.tool().cancel();
        if (const std::optional<operations::Recipe> used = generateMaze(document(), recipe_, selection, plan_)) {
            recipe_ = *used;
            ++recipe_.seed;
            const Maze& maze = document().maze();
            if (selection && !maze.contains(selection->last()))
                select_.cancel();
        }
    }

    void fitAfterResize(editor::Changes what) {
        const Maze* maze = document().shown().maze();
        const QSize size = maze ? QSize(maze->width(), maze->height()) : QSize();
        if (std::exchange(size_, size) != size && maze && !(what & editor::Change::Document))
            plan_.fit(boundsOf(*maze), 2);
    }

    Actions& actions_;
    editor::Workspace& workspace_;
    PlanCanvas& plan_;
    editor::CellSelectTool& select_;
    operations::Recipe recipe_; ///< What the generator is offered with next.
    QSize size_;                ///< Of the maze last shown.
};

} // namespace

void addMazeActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    new MazeActions(actions, workspace, plan);
}

} // namespace sw::ui
