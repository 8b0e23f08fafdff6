#include "document/tools/helpers/helper_tool.h"
#include "document/tools/helpers/helper_tools.h"
#include "edit/helpers/joinery.h"
#include "edit/helpers/switches.h"

namespace sw::editor {
namespace {

/// In the order of `edit::SwitchAction`.
constexpr auto kSwitchWords = std::to_array<std::string_view>(
    {"What fits", "Opens door", "Cycles door", "Calls lift", "Lowers floor", "Raises floor"});

class SwitchTool : public HelperTool {
public:
    explicit SwitchTool(Workspace& workspace)
        : HelperTool(workspace, "switch", "Switch", "6",
                     "Drag from a wall to a door, a lift or a floor, or click both · Esc: cancel") {}

    std::vector<ToolOption> options() override {
        return {{.label = "Does", .value = &action_, .choices = {kSwitchWords.begin(), kSwitchWords.end()}},
                textureOption()};
    }

    void press(const Pointer& pointer) override {
        if (busy() || onWall(pointer))
            HelperTool::press(pointer);
    }

protected:
    Proposal atClick(const Pointer& pointer) const override {
        const std::optional<Point> place = onWall(pointer);
        if (!place)
            return {{.cursor = Snap{pointer.at}, .caption = "Start on a wall"}};
        return {{.cursor = Snap{*place, Snap::To::Line}}};
    }

    Proposal between(const Pointer& start, const Pointer& end) const override {
        const Point from = onWall(start).value_or(start.at);
        const SectorId target = level().sectorAt(end.at);
        if (!target)
            return {{.lines = arrow(from, end.at, 2 * end.reach), .cursor = Snap{end.at}}};
        const auto asked = static_cast<edit::SwitchAction>(action_);
        const Result<edit::SwitchAction> does =
            asked == edit::SwitchAction::Fitting ? edit::fittingAction(level(), target) : asked;
        // The arrow holds on to what it would work, and so the preview is made once for each target.
        const Point to = does ? level().boundsOf(target).centre() : end.at;
        return {{.lines = arrow(from, to, 2 * end.reach),
                 .cursor = Snap{to},
                 .caption = does ? fmt::format("{} (sector {})", kSwitchWords[static_cast<std::size_t>(*does)],
                                               level().sectors().numberOf(target))
                                 : ""},
                operations::Switch{from, end.at, asked, style()},
                does ? operations::Selection(target) : operations::Selection()};
    }

private:
    /// Where the middle of the panel is wanted.
    std::optional<Point> onWall(const Pointer& pointer) const {
        const LineId wall = edit::switchWallNear(level(), pointer.at, 2 * pointer.reach);
        if (!wall)
            return std::nullopt;
        const Segment segment = level().segment(wall);
        const Point onGrid = nearestOn(segment, snapped(pointer).at);
        if (onGrid != segment.from && onGrid != segment.to)
            return onGrid;
        // At a corner, the place would name the next wall as well.
        return edit::placeAlong(onGrid == segment.from ? segment : segment.reversed(), 1);
    }

    int action_ = 0;
};

} // namespace

std::unique_ptr<Tool> makeSwitchTool(Workspace& workspace) {
    return std::make_unique<SwitchTool>(workspace);
}

} // namespace sw::editor
