// The gesture that the helpers share: a click on what is there, or else a drag or two clicks from one place to another.
#pragma once

#include "document/tools/tool.h"
#include "operations/table.h"

namespace sw::editor {

class HelperTool : public Tool {
public:
    HelperTool(Workspace& workspace, std::string_view id, std::string_view name, std::string_view shortcut,
               std::string_view hint)
        : Tool(workspace,
               {.id = id, .name = name, .shortcut = shortcut, .hint = hint, .group = ToolGroup::Mechanisms}) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool busy() const override { return start_.has_value(); }

protected:
    /// What the gesture would do if it ended now. While the guides stay the same, so must the operation.
    struct Proposal {
        Guides guides;
        std::optional<operations::Operation> operation;
        operations::Selection subject; ///< Is highlighted.
    };

    /// Without an operation, a click there is the first of two.
    virtual Proposal atClick(const Pointer& pointer) const { return {{.cursor = snapped(pointer)}}; }
    virtual Proposal between(const Pointer& start, const Pointer& end) const = 0;
    /// Called after a gesture that was accepted.
    virtual void finished() {}
    void reset() override;

    /// The outline of the box between the snapped places, and the operation if it has an area.
    Proposal inBox(const Pointer& start, const Pointer& end,
                   const std::function<operations::Operation(const operations::Corners&)>& make) const;
    const SectorLevel& level() const;

    /// For a tool whose picture the user may want to name.
    ToolOption textureOption();
    operations::Style style() const;

private:
    Proposal proposal(const Pointer& pointer) const;

    std::optional<Pointer> start_;
    bool hasLeftStart_ = false;
    bool isShown_ = false;
    int takesChosenTexture_ = 0;
};

/// A shaft and two barbs, which are as long as `size`. Empty where the places are the same.
std::vector<Segment> arrow(Point from, Point to, Coord size);

} // namespace sw::editor
