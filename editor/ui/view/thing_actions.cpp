#include "ui/view/thing_actions.h"

#include "document/perform.h"
#include "level/vectors.h"
#include "ui/common/text.h"
#include "ui/fields/catalogue_list.h"
#include "ui/view/facet_editor.h"
#include "ui/view/sight.h"
#include "ui/view/subjects.h"
#include "ui/view/view_panel.h"

#include <QMenu>
#include <QPointer>

namespace sw::ui {
namespace {

int& typeToPlace(const editor::Workspace& workspace) {
    const std::vector<editor::ToolOption> options = workspace.tool("place").options();
    return *std::ranges::find_if(options, &editor::ToolOption::thingType)->value;
}

void giveType(editor::Document& document, const editor::Selection& things, int type) {
    perform(document, {operations::Pick{things, operations::Pick::Entry::Type, type}, "Change Thing"});
}

/// It faces the camera, and stands clear of a wall. On a floor it keeps to the grid, unless that would take it out of
/// the sector.
void placeAtPointer(editor::Workspace& workspace, const ViewPanel& view) {
    editor::Document& document = workspace.document();
    const std::optional<Sight::Spot> spot = view.sight().spotAt(view.facetEditor().pointer());
    if (!spot)
        return document.refuse("Place Thing", "point at a floor in the 3-D view");
    const editor::Grid& grid = workspace.settings().grid;
    const profile::ThingType* type = document.profile().things.find(typeToPlace(workspace));
    Point at = toPoint(spot->place + spot->fromWall * static_cast<float>(type ? type->radius : 0)).rounded();
    const bool snaps = grid.snap && spot->fromWall == Vec2{};
    if (snaps && document.sectors().sectorAt(grid.nearest(at)) == document.sectors().sectorAt(at))
        at = grid.nearest(at);
    const int facing = 45 * qRound((document.camera().angle + 180) / 45) % 360;
    performAndSelect(document, operations::PlaceThing{{at}, {{.angle = facing, .type = typeToPlace(workspace)}}});
}

/// The thing under the pointer with those selected along with it, or else the selected things.
editor::Selection thingsToEdit(const editor::Document& document, const ViewPanel& view) {
    if (const ThingId pointed = view.facetEditor().subject().thing)
        return withSelected(document, pointed);
    return document.selection().ids<Thing>();
}

} // namespace

void chooseThingType(editor::Workspace& workspace, ViewPanel& view, ThingId thing) {
    editor::Document& document = workspace.document();
    // The list pops up beside a widget, so one stands where the pointer is.
    auto* anchor = view.findChild<QWidget*>("view.anchor");
    if (!anchor) {
        anchor = new QWidget(&view);
        anchor->setObjectName("view.anchor");
        anchor->hide();
    }
    anchor->setGeometry({view.facetEditor().pointer(), QSize(1, 1)});
    const auto picked = [&workspace, owner = QPointer(&document), things = withSelected(document, thing)](int type) {
        typeToPlace(workspace) = type;
        if (owner && !owner->isMaze())
            giveType(*owner, things.within(owner->sectors()), type);
    };
    showCatalogue(*anchor, document.profile(), Catalogue::Things, document.origin().assets,
                  document.sectors().things()[thing].type, picked);
}

void pickThingType(editor::Workspace& workspace, ViewPanel& /*view*/, ThingId thing) {
    const editor::Document& document = workspace.document();
    const int type = document.sectors().things()[thing].type;
    typeToPlace(workspace) = type;
    Q_EMIT workspace.announced(tr("Picked %1.").arg(entryName(document.profile(), Catalogue::Things, type)), false);
}

void pasteThingType(editor::Workspace& workspace, ViewPanel& /*view*/, ThingId thing) {
    giveType(workspace.document(), withSelected(workspace.document(), thing), typeToPlace(workspace));
}

void addThingActions(Actions& actions, QMenu& parent, editor::Workspace& workspace, ViewPanel& view) {
    QMenu& menu = *parent.addMenu(tr("Things"));
    const auto add = [&](const QString& id, const QString& text, const QString& keys,
                         const std::function<void()>& run) {
        actions.add(menu, {.id = "view." + id,
                           .text = text,
                           .keys = keys,
                           .run =
                               [&view, run] {
                                   view.facetEditor().cancel();
                                   run();
                               },
                           .enabled = [&workspace] { return !workspace.tool().busy(); },
                           .levels = Levels::Sectors,
                           .scope = &view});
    };
    const auto onThings = [&](const std::function<operations::Operation(const editor::Selection&)>& edit) {
        return [&workspace, &view, edit] {
            const editor::Selection things = thingsToEdit(workspace.document(), view);
            if (things.empty())
                Q_EMIT workspace.announced(tr("Point at a thing in the 3-D view, or select one."), false);
            else
                perform(workspace.document(), edit(things));
        };
    };
    const auto turning = [&](int degrees) {
        return onThings([&view, degrees](const editor::Selection& things) {
            view.facetEditor().hold();
            return operations::ShiftThings{things, degrees};
        });
    };
    add("place-thing", tr("Place Thing at Pointer"), "Ins", [&] { placeAtPointer(workspace, view); });
    add("turn-things-left", tr("Turn Things Left"), "Alt+,", turning(45));
    add("turn-things-right", tr("Turn Things Right"), "Alt+.", turning(-45));
    add("delete-things", tr("Delete Things"), "Del",
        onThings([](const editor::Selection& things) { return operations::Delete{things}; }));
}

} // namespace sw::ui
