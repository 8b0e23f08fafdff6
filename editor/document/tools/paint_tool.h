// Paints the cells of a maze, with the cell and the symmetry of the settings.
#pragma once

#include "document/tools/tool.h"
#include "operations/table.h"

namespace sw::editor {

struct Settings;

edit::Symmetry symmetryOf(const Settings& settings);
/// The cell of the maze that is nearest to a point.
CellPos nearestCell(const Maze& maze, Point at);

class PaintTool : public Tool {
public:
    enum class Shape { Brush, Erase, Line, Rectangle, Flood, Carve, House };

    PaintTool(Workspace& workspace, Shape shape);

    /// Whether it paints the cell of the settings, or else cells of its own.
    bool paintsChosenCell() const { return shape_ != Shape::Erase && shape_ != Shape::Carve && shape_ != Shape::House; }

    std::vector<ToolOption> options() override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return stroke_.has_value(); }

protected:
    void reset() override;

private:
    void pick(CellPos place);
    /// Adds the cells from the last place of the pointer to this one.
    void brushTo(CellPos place);
    /// Makes the last leg of the corridor follow the pointer, and starts another where it turns off.
    void carveTo(CellPos place);
    operations::Operation strokeTo(const Pointer& pointer) const;

    Shape shape_;
    int filled_ = 0;
    std::optional<operations::Operation> stroke_; ///< What letting go would do.
    std::vector<CellPos> brushed_;                ///< Or the corners of a corridor.
    CellPos first_;
    std::optional<CellPos> last_; ///< Outlasts the stroke, for Shift+click to go on from.
};

} // namespace sw::editor
