#include "ui/view/facet_actions.h"

#include "document/materials.h"
#include "document/perform.h"
#include "ui/common/actions.h"
#include "ui/common/text.h"
#include "ui/view/facet_editor.h"

#include <QMenu>
#include <QWidget>

namespace sw::ui {
namespace {

using scene::Facet;

/// Both sides of all the selected lines, if the wall is on one of them.
operations::Sides sidesWithSelected(const editor::Document& document, const Facet& wall) {
    using Which = operations::Sides::Which;
    const LineId line{wall.line};
    if (document.selection().includes(line) && document.selection().size() > 1)
        return {document.selection(), Which::Both};
    return {line, wall.back ? Which::Back : Which::Front};
}

editor::RoomPart roomPartOf(const Facet& facet) {
    if (!facet.isFlat())
        return editor::RoomPart::Walls;
    return facet.part == scene::Part::Floor ? editor::RoomPart::Floor : editor::RoomPart::Ceiling;
}

void pickMaterial(editor::Workspace& workspace, const Facet& facet) {
    const Material material = edit::materialOf(workspace.document().sectors(), facet);
    if (!material)
        return workspace.document().refuse("Pick material", "this surface has none");
    const editor::RoomPart part = roomPartOf(facet);
    editor::noteChosenMaterial(workspace, material, part);
    Q_EMIT workspace.announced(
        tr("Picked %1.").arg(editor::shippedName(material, surfaceOf(part), workspace.document())), false);
}

void pasteMaterial(editor::Workspace& workspace, const Facet& facet) {
    editor::Document& document = workspace.document();
    operations::PaintSurface paint{operations::Surfaces::of(facet), workspace.settings().material};
    if (facet.isFlat())
        paint.surfaces.records = withSelected(document, {facet.sector});
    else if (document.selection().includes(LineId{facet.line}))
        paint.also = document.selection();
    if (performAtOnce(document, paint))
        editor::noteChosenMaterial(workspace, workspace.settings().material, roomPartOf(facet));
}

void floodMaterial(editor::Workspace& workspace, const Facet& facet) {
    const Material material = workspace.settings().material;
    if (performAtOnce(workspace.document(), operations::FloodSurface{operations::Surfaces::of(facet), material}))
        editor::noteChosenMaterial(workspace, material, roomPartOf(facet));
}

class FacetActions {
public:
    FacetActions(Actions& actions, editor::Workspace& workspace, FacetEditor& editor, QWidget& view)
        : actions_(actions), workspace_(workspace), editor_(editor), view_(view) {}

    void addMaterials() {
        QMenu& menu = actions_.menu(Menu::View);
        menu.addSeparator();
        add(menu, "pick", tr("Pick Material"), "Ctrl+C", pickMaterial);
        add(menu, "paste", tr("Paste Material"), "Ctrl+V", pasteMaterial);
        add(menu, "flood", tr("Flood Material"), "Ctrl+Shift+V", floodMaterial);
    }

    void addOffsets() {
        QMenu& menu = *actions_.menu(Menu::View).addMenu(tr("Texture Offsets"));
        const auto addAlign = [&](const char* id, const QString& text, const char* keys, edit::Axes axes) {
            addForWalls(menu, id, text, keys, [axes](const editor::Document&, const Facet& wall) {
                return operations::Align{operations::Surfaces::of(wall), axes};
            });
        };
        addAlign("align", tr("Align Textures"), "Alt+A", {true, true});
        addAlign("align-x", tr("Align Textures in X"), "Alt+X", {true, false});
        addAlign("align-y", tr("Align Textures in Y"), "Alt+Y", {false, true});
        addForWalls(menu, "reset-offsets", tr("Reset Offsets"), "Alt+R",
                    [](const editor::Document& document, const Facet& wall) {
                        return operations::SetSide{sidesWithSelected(document, wall),
                                                   {.fields = {{"offsetx", 0.0}, {"offsety", 0.0}}}};
                    });

        // A greater offset moves the picture left or up.
        const auto addNudge = [&](const QString& key, const QString& text, QPoint way) {
            for (const int step : {8, 1})
                addForWalls(menu, QString("nudge-%1-%2").arg(key.toLower()).arg(step), text.arg(step),
                            (step == 1 ? "Ctrl+Shift+" : "Ctrl+") + key,
                            [by = way * step](const editor::Document& document, const Facet& wall) {
                                return operations::NudgeTexture{sidesWithSelected(document, wall), by.x(), by.y()};
                            });
        };
        menu.addSeparator();
        addNudge("Left", tr("Nudge Texture Left by %1"), {1, 0});
        addNudge("Right", tr("Nudge Texture Right by %1"), {-1, 0});
        addNudge("Up", tr("Nudge Texture Up by %1"), {0, 1});
        addNudge("Down", tr("Nudge Texture Down by %1"), {0, -1});
    }

private:
    void add(QMenu& menu, const QString& id, const QString& text, const QString& keys,
             const std::function<void(editor::Workspace&, const Facet&)>& act) {
        const auto run = [&workspace = workspace_, &editor = editor_, &view = view_, act] {
            editor.cancel();
            if (const std::optional<Facet> facet = editor.pointedOr(view.rect().center()))
                act(workspace, *facet);
            else
                Q_EMIT workspace.announced(tr("Point at a floor, a ceiling or a wall in the 3-D view."), false);
        };
        actions_.add(
            menu,
            {.id = "view." + id, .text = text, .keys = keys, .run = run, .levels = Levels::Sectors, .scope = &view_});
    }

    /// `change` gives an operation from the document and the wall.
    void addForWalls(QMenu& menu, const QString& id, const QString& text, const QString& keys, const auto& change) {
        add(menu, id, text, keys,
            [change, label = text.toStdString()](editor::Workspace& workspace, const Facet& facet) {
                editor::Document& document = workspace.document();
                if (facet.isFlat())
                    document.refuse(label, "only walls have offsets");
                else
                    performAtOnce(document, {change(document, facet), label});
            });
    }

    Actions& actions_;
    editor::Workspace& workspace_;
    FacetEditor& editor_;
    QWidget& view_;
};
} // namespace

void addFacetActions(Actions& actions, editor::Workspace& workspace, FacetEditor& editor, QWidget& view) {
    FacetActions facets(actions, workspace, editor, view);
    facets.addMaterials();
    facets.addOffsets();
}

} // namespace sw::ui
