// Tools that make a shape from two corners, given by a drag or by two clicks.
#pragma once

#include "document/tools/tool.h"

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
    virtual Edit make(Point from, Point to) const = 0;

    void reset() override { anchor_.reset(); }

private:
    std::optional<Point> anchor_;
};

class RectangleTool : public ShapeTool {
public:
    explicit RectangleTool(Workspace& workspace);

protected:
    Edit make(Point from, Point to) const override;
};

class EllipseTool : public ShapeTool {
public:
    explicit EllipseTool(Workspace& workspace);
    std::vector<ToolOption> options() override;

protected:
    Edit make(Point from, Point to) const override;

private:
    int sides_ = 12;
    int carves_ = 0;
};

class StairsTool : public ShapeTool {
public:
    explicit StairsTool(Workspace& workspace);
    std::vector<ToolOption> options() override { return {{"Steps", &steps_, 1, 64}, {"Rise", &rise_, -128, 128}}; }

protected:
    Edit make(Point from, Point to) const override;

private:
    int steps_ = 4;
    int rise_ = 16;
};

class DoorTool : public ShapeTool {
public:
    explicit DoorTool(Workspace& workspace);

protected:
    Edit make(Point from, Point to) const override;
};

} // namespace sw::editor
