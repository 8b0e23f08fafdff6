// Draws or carves a stroke, or lays a corridor along it, corner by corner.
#pragma once

#include "document/tools/tool.h"

namespace sw::editor {

class StrokeTool : public Tool {
public:
    enum class Effect { Draw, Carve, Corridor };

    StrokeTool(Workspace& workspace, Effect effect);

    std::vector<ToolOption> options() override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void key(ToolKey key) override;
    bool busy() const override { return !corners_.empty(); }

protected:
    void reset() override;

private:
    Snap aim(const Pointer& pointer) const;
    /// Dragging from the first corner carves a rectangle.
    bool carvesBox() const;
    operations::Operation stroke(const std::vector<Point>& corners) const;
    void refresh();
    void end();

    Effect effect_;
    std::vector<Point> corners_;
    Snap cursor_;
    bool held_ = false;
    int corridorWidth_;
};

} // namespace sw::editor
