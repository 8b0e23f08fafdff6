#include "ui/plan/symmetry_actions.h"

#include "document/tools/axis_tool.h"
#include "ui/art/tag.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plan/plan_canvas.h"

#include <QPainter>

namespace sw::ui {
namespace {

/// Until they are placed, the axes pass through the middle of the level.
void switchMirror(editor::Workspace& workspace, bool edit::Mirrors::* which) {
    editor::Document& document = workspace.document();
    workspace.tool().cancel();
    const Box bounds = document.sectors().bounds();
    edit::Mirrors mirrors =
        document.mirrors.value_or(edit::Mirrors{bounds.empty() ? Point() : bounds.centre().rounded()});
    mirrors.*which = !(mirrors.*which);
    document.mirrors = mirrors;
    Q_EMIT workspace.changed(editor::Change::Settings);
}

/// An axis that is out of sight still has its label at the edge, since edits go on being mirrored.
void drawAxes(QPainter& painter, const Viewport& view, const edit::Mirrors& mirrors) {
    constexpr double kLabelMargin = 8;
    const QPointF centre = view.toScreen(mirrors.centre);
    const double width = view.size.width();
    const double height = view.size.height();
    const QPen pen(theme().accent, 1.5, Qt::DashDotLine);
    if (mirrors.leftRight) {
        painter.setPen(pen);
        painter.drawLine(QLineF(centre.x(), 0, centre.x(), height));
        const double x = std::clamp(centre.x(), 0.0, width);
        const bool isLeft = x < width / 2;
        drawTag(painter, {x + (isLeft ? kLabelMargin : -kLabelMargin), height - kLabelMargin},
                tr("Mirror at x = %1").arg(toWholeUnits(mirrors.centre.x)), theme().accent,
                (isLeft ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom);
    }
    if (mirrors.topBottom) {
        painter.setPen(pen);
        painter.drawLine(QLineF(0, centre.y(), width, centre.y()));
        const double y = std::clamp(centre.y(), 0.0, height - 4 * kLabelMargin);
        const bool isHigh = y < height / 2;
        drawTag(painter, {kLabelMargin, y + (isHigh ? kLabelMargin : -kLabelMargin)},
                tr("Mirror at y = %1").arg(toWholeUnits(mirrors.centre.y)), theme().accent,
                Qt::AlignLeft | (isHigh ? Qt::AlignTop : Qt::AlignBottom));
    }
}

void drawGuideImages(QPainter& painter, const Viewport& view, const editor::Guides& guides,
                     const edit::Mirrors& mirrors) {
    painter.setPen(QPen(faded(theme().selected, 130), 1.5, Qt::SolidLine, Qt::RoundCap));
    for (const edit::Reflection& image : mirrors.reflections())
        for (const auto* segments : {&guides.lines, &guides.measured})
            for (const Segment& segment : *segments)
                painter.drawLine(view.toScreen(Segment{image(segment.from), image(segment.to)}));
}

} // namespace

void addSymmetry(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    const auto addSwitch = [&](ActionSpec spec, bool edit::Mirrors::* which) {
        spec.run = [&workspace, which] { switchMirror(workspace, which); };
        spec.checked = [&workspace, which] { return workspace.document().mirrors.value_or(edit::Mirrors()).*which; };
        spec.levels = Levels::Sectors;
        actions.add(Menu::Tools, std::move(spec));
    };
    actions.separate(Menu::Tools);
    addSwitch(
        {.id = "symmetry.left-right", .text = tr("Symmetry Left and Right"), .keys = "Shift+X", .icon = "mirror-x"},
        &edit::Mirrors::leftRight);
    addSwitch(
        {.id = "symmetry.top-bottom", .text = tr("Symmetry Top and Bottom"), .keys = "Shift+Y", .icon = "mirror-y"},
        &edit::Mirrors::topBottom);

    plan.addOverlay([&workspace, &plan](QPainter& painter, const Viewport& view) {
        const editor::Document& document = workspace.document();
        if (document.isMaze() || !document.mirrors)
            return;
        drawAxes(painter, view, *document.mirrors);
        const editor::Tool& tool = workspace.tool();
        if ((tool.busy() || plan.pointerPlace()) && !dynamic_cast<const editor::AxisTool*>(&tool))
            drawGuideImages(painter, view, tool.guides(), *document.mirrors);
    });
}

} // namespace sw::ui
