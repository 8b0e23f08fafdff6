// Tools that make a shape from two corners, given by a drag or by two clicks.
#pragma once

#include "document/tools/tool.h"
#include "operations/drawing.h"

namespace sw::editor {

/// The box's outline, with its width and height.
Guides guidesFor(const Box& box, const Snap& cursor);

class ShapeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return anchor_.has_value(); }

protected:
    /// The two corners differ in both coordinates.
    virtual operations::Operation make(const operations::Corners& corners) const = 0;

    void reset() override { anchor_.reset(); }

private:
    std::optional<Point> anchor_;
};

class RectangleTool : public ShapeTool {
public:
    explicit RectangleTool(Workspace& workspace);

protected:
    operations::Operation make(const operations::Corners& corners) const override;
};

class EllipseTool : public ShapeTool {
public:
    explicit EllipseTool(Workspace& workspace);
    std::vector<ToolOption> options() override;

protected:
    operations::Operation make(const operations::Corners& corners) const override;

private:
    int sides_ = operations::Ellipse().sides;
    int carves_ = 0;
};

} // namespace sw::editor
