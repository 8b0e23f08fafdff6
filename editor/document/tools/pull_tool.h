// Tools that take hold of lines or sectors, and make a shape at the pointer's distance from them.
#pragma once

#include "document/selection.h"
#include "document/tools/tool.h"

namespace sw::editor {

class PullTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return !held_.empty(); }

protected:
    /// One record, or none.
    virtual Selection under(const Pointer& pointer) const = 0;
    /// From what is held to a place, in map units. Its sign tells the side.
    virtual double distanceTo(Point place) const = 0;
    /// `pull` is not 0.
    virtual operations::Operation make(int pull) const = 0;
    virtual Guides guidesAt(int pull) const = 0;

    void reset() override { held_ = {}; }

    /// The record that was pressed on.
    const Selection& grip() const { return grip_; }
    /// The selection if that record is in it, and otherwise the record alone.
    const Selection& held() const { return held_; }

private:
    int pullOf(const Pointer& pointer) const;

    /// Ends a gesture under which the level has changed, as by a field of the Inspector.
    bool stillHolds();

    SectorLevel level_; ///< As it was at the press.
    Selection grip_;
    Selection held_;
    std::optional<int> shownPull_;
};

class CurveTool : public PullTool {
public:
    explicit CurveTool(Workspace& workspace);
    std::vector<ToolOption> options() override;

protected:
    Selection under(const Pointer& pointer) const override;
    double distanceTo(Point place) const override;
    operations::Operation make(int pull) const override;
    Guides guidesAt(int pull) const override;

private:
    int parts_;
};

class InsetTool : public PullTool {
public:
    explicit InsetTool(Workspace& workspace);

protected:
    Selection under(const Pointer& pointer) const override;
    double distanceTo(Point place) const override;
    operations::Operation make(int pull) const override;
    Guides guidesAt(int pull) const override;
};

} // namespace sw::editor
