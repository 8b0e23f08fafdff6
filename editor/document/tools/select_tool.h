// The vertex, line, sector and thing modes: a click selects, a drag moves, and a drag from nowhere is a box.
#pragma once

#include "document/selection.h"
#include "document/tools/tool.h"

namespace sw::editor {

class SelectTool : public Tool {
public:
    SelectTool(Workspace& workspace, Element kind);

    Element kind() const { return kind_; }

    /// What a box takes in the active sector level, but for things that the filter hides.
    static Selection boxed(const Workspace& workspace, const Box& box, Element kind);

    void activate() override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool busy() const override { return state_ != State::Idle; }

protected:
    void reset() override { state_ = State::Idle; }

private:
    enum class State { Idle, Pressed, Boxing, Moving };

    Selection under(const Pointer& pointer) const;
    bool pointsAtSelection(const Pointer& pointer) const;
    void startMoving();
    Snap target(const Pointer& pointer) const;
    operations::Operation movedTo(Point target) const;

    Element kind_;
    State state_ = State::Idle;
    Pointer pressed_;
    Point anchor_; ///< The point of the selection that snaps.
    std::vector<VertexId> moving_;
};

} // namespace sw::editor
