#include "document/tools/helpers/helper_tool.h"
#include "document/tools/helpers/helper_tools.h"
#include "edit/helpers/gradients.h"
#include "edit/helpers/joinery.h"

namespace sw::editor {
namespace {

/// It follows the pointer's own path, so a gradient may wind.
class GradientTool : public HelperTool {
public:
    explicit GradientTool(Workspace& workspace)
        : HelperTool(workspace, "gradient", "Gradient", "9",
                     "Drag across the sectors · with a step of 0, both ends stay as they are · Esc: cancel") {}

    std::vector<ToolOption> options() override {
        return {{"Step", &step_, -operations::Gradient::kMaxStep, operations::Gradient::kMaxStep},
                {.label = "Of", .value = &what_, .choices = {"Light", "Floor", "Ceiling", "Both heights"}}};
    }

    void move(const Pointer& pointer) override {
        if (busy()) {
            const Point from = last_.value_or(pointer.at);
            for (const SectorId sector : edit::sectorsAlong(level(), {from, pointer.at}))
                visit(sector);
            last_ = pointer.at;
        }
        HelperTool::move(pointer);
    }

protected:
    Proposal atClick(const Pointer& pointer) const override {
        const SectorId sector = level().sectorAt(pointer.at);
        return {.subject = sector ? operations::Selection(sector) : operations::Selection()};
    }

    Proposal between(const Pointer& /*start*/, const Pointer& /*end*/) const override {
        Proposal run; // Nothing is highlighted, so that the light can be judged.
        for (const SectorId sector : sectors_) {
            const Point centre = level().boundsOf(sector).centre();
            if (!run.guides.corners.empty())
                run.guides.lines.push_back({run.guides.corners.back(), centre});
            run.guides.corners.push_back(centre);
        }
        if (sectors_.size() < 2)
            return run;
        run.guides.cursor = Snap{run.guides.corners.back()};
        run.guides.caption = caption();
        run.operation = operations::Gradient{sectors_, graded(), step_};
        return run;
    }

    void reset() override {
        HelperTool::reset();
        sectors_.clear();
        last_.reset();
    }

private:
    edit::Graded graded() const { return static_cast<edit::Graded>(what_); }

    /// To go back takes the last one off. Heights leave shut doors alone.
    void visit(SectorId sector) {
        if (graded() != edit::Graded::Light && edit::isShut(level().sectors()[sector]))
            return;
        if (sectors_.size() > 1 && sector == sectors_[sectors_.size() - 2])
            sectors_.pop_back();
        else if (std::ranges::count(sectors_, sector) == 0)
            sectors_.push_back(sector);
    }

    std::string caption() const {
        const auto member = edit::gradedMembers(graded()).front();
        const int first = level().sectors()[sectors_.front()].*member;
        if (step_ != 0)
            return fmt::format("{} sectors, from {} by {:+}", sectors_.size(), first, step_);
        return fmt::format("{} sectors, from {} to {}", sectors_.size(), first,
                           level().sectors()[sectors_.back()].*member);
    }

    int what_ = 0;
    int step_ = 0;
    std::vector<SectorId> sectors_;
    std::optional<Point> last_;
};

} // namespace

std::unique_ptr<Tool> makeGradientTool(Workspace& workspace) {
    return std::make_unique<GradientTool>(workspace);
}

} // namespace sw::editor
