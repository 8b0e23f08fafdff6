// Selects a rectangle of a maze's cells, moves, flips and empties it, and carries pasted cells to their place.
#pragma once

#include "document/tools/tool.h"
#include "operations/mazes.h"

namespace sw::editor {

class CellSelectTool : public Tool {
public:
    explicit CellSelectTool(Workspace& workspace);

    /// It lasts until the tool is cancelled, as by undo or by the choice of another tool or document.
    const std::optional<edit::CellBox>& selection() const { return selection_; }
    void selectAll();
    /// The patch follows the pointer until it is laid down.
    void carry(edit::Patch patch, const Pointer& at);
    /// These need a selection. What is being carried can be flipped too.
    void flip(bool leftRight);
    void erase(const std::string& label);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void key(ToolKey key) override;
    bool busy() const override { return gesture_ != Gesture::None; }

protected:
    void reset() override;

private:
    enum class Gesture { None, Select, Move, Paste };

    operations::CellPair corners() const { return {selection_->corner, selection_->last()}; }
    /// Lays what is being carried on the selection.
    operations::Operation carried() const;
    void layDown();

    Gesture gesture_ = Gesture::None;
    std::optional<edit::CellBox> selection_;
    CellPos grip_;                ///< Where selecting began, or the cell of the patch that is under the pointer.
    edit::Patch patch_;           ///< What is being pasted.
    operations::CellPair lifted_; ///< What is being moved.
    /// How the cells are flipped, once they are being carried.
    std::optional<operations::Placement> placement_;
};

} // namespace sw::editor
