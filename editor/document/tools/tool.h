// A way of editing with the pointer. Tools know map coordinates and nothing of widgets.
#pragma once

#include "document/edit.h"
#include "document/snapping.h"
#include "edit/draw.h"
#include "level/level.h"

#include <string>

namespace sw::operations {
class Operation;
}

namespace sw::editor {

class Document;
class Workspace;

struct Pointer {
    enum class Button { None, Left, Right };

    Point at;
    Coord reach = 0; ///< How far from the pointer something still counts as under it.
    Button button = Button::None;
    bool shift = false;
    bool control = false;
    bool alt = false;
};

enum class ToolKey { Enter, Backspace };

/// What a tool shows over the plan.
struct Guides {
    std::vector<Segment> lines;
    std::vector<Segment> measured; ///< Drawn with their lengths, and angles where they are slanted.
    std::vector<Point> corners;
    std::vector<edit::Loop> filled; ///< Void beyond the stroke that would become floor.
    std::optional<Snap> cursor;
    std::optional<Box> box;
    std::string caption; ///< Shown beside the cursor.
    std::string refusal; ///< Why the gesture would be refused if it ended now.
};

void addPath(Guides& guides, std::span<const Point> corners);

/// A number in a range or, where there are `choices`, the index of one.
struct ToolOption {
    std::string label;
    int* value = nullptr;
    int lowest = 0;
    int highest = 0;
    std::vector<std::string> choices;
    bool thingType = false; ///< It is picked from the catalogue of things.
    std::string lowestText; ///< Shown in place of the lowest number, where that has a meaning of its own.
};

/// The tools of a group share one button of the toolbar, and one submenu.
enum class ToolGroup { None, Mechanisms, Shapes };

struct ToolInfo {
    std::string_view id; ///< Stable. It also names the icon.
    std::string_view name;
    std::string_view shortcut;
    std::string_view hint; ///< What the buttons and keys do.
    bool forMaze = false;
    bool crosshair = true;
    bool inToolbar = true;
    ToolGroup group = ToolGroup::None;
};

class Tool {
public:
    Tool(Workspace& workspace, const ToolInfo& info) : workspace_(workspace), info_(info) {}
    virtual ~Tool() = default;

    const ToolInfo& info() const { return info_; }
    const Guides& guides() const { return guides_; }
    virtual std::vector<ToolOption> options() { return {}; }

    /// Called when the user chooses the tool.
    virtual void activate() {}
    virtual void press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& /*pointer*/) {}
    /// Comes in place of the second press.
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void key(ToolKey /*key*/) {}

    /// Whether a gesture is under way.
    virtual bool busy() const = 0;
    /// Ends any gesture without a trace.
    void cancel();

protected:
    Workspace& workspace() const { return workspace_; }
    Document& document() const;

    /// Forgets the gesture.
    virtual void reset() = 0;

    /// Shift inverts snapping.
    bool snapping(const Pointer& pointer) const;
    Snap snapped(const Pointer& pointer) const;

    void show(Guides guides);
    /// Shows a gesture's result so far, or else why it has none. Of each of `strokes`, which are the open ones that the
    /// gesture could end as, it also shows the void that it would fill.
    void show(Guides guides, const operations::Operation& operation, std::vector<std::vector<Point>> strokes = {});
    /// For a gesture that would change nothing if it ended now.
    void showUnchanged(Guides guides);
    /// Ends the gesture with one undo step, and selects what it made. False if it was refused or cancelled.
    bool finish(const operations::Operation& operation);
    /// The same for the operation that was last shown, which is not run again if its result has arrived.
    bool finishAsShown(const operations::Operation& operation);
    /// Of the operation that was last shown. Empty until it has arrived.
    std::optional<Result<SectorLevel>> shownResult() const;

private:
    struct Shown {
        SectorLevel before;
        Result<SectorLevel> result;
    };

    void showResult(Guides guides, const Edit& edit, std::vector<std::vector<Point>> strokes);

    Workspace& workspace_;
    ToolInfo info_;
    Guides guides_;
    std::optional<Shown> shown_;
};

} // namespace sw::editor
