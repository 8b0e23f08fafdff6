#include "document/tools/cell_select_tool.h"

#include "document/perform.h"
#include "document/tools/paint_tool.h"
#include "document/workspace.h"

namespace sw::editor {

CellSelectTool::CellSelectTool(Workspace& workspace)
    : Tool(workspace,
           {.id = "cell-select",
            .name = "Select Cells",
            .shortcut = "M",
            .hint =
                "Drag to select, then drag to move · {maze.flip-*}: flip · {maze.delete}: empty · Esc: select nothing",
            .forMaze = true,
            .crosshair = false}) {}

void CellSelectTool::reset() {
    gesture_ = Gesture::None;
    selection_.reset();
    placement_.reset();
}

void CellSelectTool::selectAll() {
    workspace().setTool(*this);
    selection_ = {{}, document().maze().width(), document().maze().height()};
    show({});
}

void CellSelectTool::carry(edit::Patch patch, const Pointer& at) {
    const Maze& maze = document().maze();
    const edit::CellBox box{{}, static_cast<int>(patch.front().size()), static_cast<int>(patch.size())};
    if (box.width > maze.width() || box.height > maze.height())
        return document().refuse("Paste", fmt::format("{} by {} cells do not fit; enlarge the maze in the Inspector",
                                                      box.width, box.height));
    workspace().setTool(*this);
    gesture_ = Gesture::Paste;
    selection_ = box;
    grip_ = {box.width / 2, box.height / 2};
    patch_ = std::move(patch);
    placement_ = operations::Placement();
    move(at);
}

operations::Operation CellSelectTool::carried() const {
    operations::Placement placement = *placement_;
    placement.corner = selection_->corner;
    placement.symmetry = symmetryOf(workspace().settings());
    if (gesture_ == Gesture::Paste)
        return operations::PasteCells{patch_, placement};
    return operations::MoveCells{lifted_, placement};
}

void CellSelectTool::flip(bool leftRight) {
    if (placement_) {
        bool& flipped = leftRight ? placement_->flipLeftRight : placement_->flipTopBottom;
        flipped = !flipped;
        previewAtOnce(document(), carried());
    } else if (!busy()) {
        const operations::Placement inPlace{selection_->corner, leftRight, !leftRight,
                                            symmetryOf(workspace().settings())};
        perform(document(), {operations::MoveCells{.corners = corners(), .placement = inPlace, .copy = true}, "Flip"});
    }
}

void CellSelectTool::erase(const std::string& label) {
    const operations::Brush eraser{Cell::Empty, symmetryOf(workspace().settings())};
    perform(document(), {operations::PaintBox{.corners = corners(), .brush = eraser, .filled = true}, label});
}

void CellSelectTool::press(const Pointer& pointer) {
    const CellPos place = cellAt(document().maze(), pointer.at);
    if (pointer.button == Pointer::Button::Right)
        return cancel();
    if (gesture_ == Gesture::Paste)
        return;
    if (selection_ && selection_->contains(place)) {
        gesture_ = Gesture::Move;
        grip_ = {place.column - selection_->corner.column, place.row - selection_->corner.row};
        lifted_ = corners();
    } else {
        gesture_ = Gesture::Select;
        grip_ = nearestCell(document().maze(), pointer.at);
    }
    move(pointer);
}

void CellSelectTool::move(const Pointer& pointer) {
    const Maze& maze = document().maze();
    if (gesture_ == Gesture::Select) {
        selection_ = edit::CellBox::spanning(grip_, nearestCell(maze, pointer.at));
    } else if (busy()) {
        const CellPos place = cellAt(maze, pointer.at);
        const CellPos corner{std::clamp(place.column - grip_.column, 0, maze.width() - selection_->width),
                             std::clamp(place.row - grip_.row, 0, maze.height() - selection_->height)};
        // Nothing is lifted until it moves, or a click would mirror the selection.
        if (!placement_ && corner != selection_->corner)
            placement_ = operations::Placement();
        selection_->corner = corner;
        if (placement_)
            previewAtOnce(document(), carried());
    }
    show({});
}

void CellSelectTool::layDown() {
    const std::optional<operations::Operation> operation = placement_ ? std::optional(carried()) : std::nullopt;
    gesture_ = Gesture::None;
    placement_.reset();
    if (operation)
        perform(document(), *operation);
    show({});
}

void CellSelectTool::release(const Pointer& /*pointer*/) {
    layDown();
}

void CellSelectTool::key(ToolKey key) {
    if (key == ToolKey::Enter && gesture_ == Gesture::Paste)
        layDown();
}

} // namespace sw::editor
