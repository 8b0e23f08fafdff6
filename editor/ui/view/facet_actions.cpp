#include "ui/view/facet_actions.h"

#include "document/materials.h"
#include "document/perform.h"
#include "ui/common/text.h"
#include "ui/fields/texture_browser.h"
#include "ui/view/drags.h"
#include "ui/view/facet_editor.h"
#include "ui/view/subjects.h"
#include "ui/view/thing_actions.h"
#include "ui/view/view_panel.h"

#include <QMenu>

namespace sw::ui {
namespace {

using scene::Facet;

editor::RoomPart roomPartOf(const Facet& facet) {
    if (!facet.isFlat())
        return editor::RoomPart::Walls;
    return facet.part == scene::Part::Floor ? editor::RoomPart::Floor : editor::RoomPart::Ceiling;
}

class FacetActions : public QObject {
public:
    FacetActions(Actions& actions, QMenu& parent, editor::Workspace& workspace, ViewPanel& view)
        : QObject(&view), actions_(actions), parent_(parent), workspace_(workspace), view_(view) {
        parent.addSeparator();
        addSelecting();
        addMaterials();
        addOffsets();
        addHeights();
        addThingActions(actions, parent, workspace, view);
    }

private:
    using OnFacet = std::function<void(const Facet&)>;
    using OnThing = void (*)(editor::Workspace&, ViewPanel&, ThingId);

    editor::Document& document() const { return workspace_.document(); }
    operations::Surfaces surfacesWith(const Facet& facet) const {
        return operations::Surfaces::of(withSelectedOfItsKind(document(), facet));
    }
    void beginMenu(const QString& title) { menu_ = parent_.addMenu(title); }

    void addSelecting() {
        beginMenu(tr("Select"));
        add("select-connected", tr("Select Connected of This Texture"), "Ctrl+A", [this](const Facet& facet) {
            view_.facetEditor().selectConnected(facet, edit::InCommon::Material, false);
        });
        add("select-level", tr("Select Connected of This Height"), "Ctrl+Alt+A",
            [this](const Facet& facet) { view_.facetEditor().selectConnected(facet, edit::InCommon::Height, false); });
        actions_.add(*menu_, {.id = "view.select-none",
                              .text = tr("Select Nothing"),
                              .keys = "Ctrl+Shift+A",
                              .run = [this] { document().select({}); },
                              .levels = Levels::Sectors,
                              .scope = &view_});
    }

    void addMaterials() {
        beginMenu(tr("Material"));
        QAction* choose = add(
            "choose", tr("Choose Texture…"), "Shift+F10", [this](const Facet& facet) { browse(facet); },
            chooseThingType);
        connect(&view_, &ViewPanel::rightClicked, choose, &QAction::trigger);
        add("pick", tr("Pick Material"), "Ctrl+C", [this](const Facet& facet) { pick(facet); }, pickThingType);
        add(
            "paste", tr("Paste Material"), "Ctrl+V",
            [this](const Facet& facet) {
                paint<operations::PaintSurface>(surfacesWith(facet), facet, workspace_.settings().material);
            },
            pasteThingType);
        add("flood", tr("Flood Material"), "Ctrl+Shift+V", [this](const Facet& facet) {
            paint<operations::FloodSurface>(operations::Surfaces::of(facet), facet, workspace_.settings().material);
        });
    }

    template <class Entry>
    void paint(const operations::Surfaces& surfaces, const Facet& facet, Material material) {
        if (perform(document(), Entry{surfaces, material}) && material)
            editor::noteChosenMaterial(workspace_, material, roomPartOf(facet));
    }

    void browse(const Facet& facet) {
        const operations::Surfaces surfaces = surfacesWith(facet);
        const Material current = edit::materialOf(document().sectors(), facet);
        const bool removable = edit::isGrate(document().sectors(), facet);
        if (const auto chosen =
                chooseTexture(workspace_, surfaceOf(roomPartOf(facet)), view_.window(), current, removable))
            paint<operations::PaintSurface>(surfaces, facet, *chosen);
    }

    void pick(const Facet& facet) {
        const Material material = edit::materialOf(document().sectors(), facet);
        if (!material)
            return document().refuse("Pick material", "this surface has none");
        editor::noteChosenMaterial(workspace_, material, roomPartOf(facet));
        const QString name = editor::shippedName(material, surfaceOf(roomPartOf(facet)), document());
        Q_EMIT workspace_.announced(tr("Picked %1.").arg(name), false);
    }

    void addOffsets() {
        beginMenu(tr("Texture Offsets"));
        const auto addAlign = [this](const char* id, const QString& text, const char* keys, edit::Axes axes) {
            addEdit(id, text, keys,
                    [axes](const Facet& wall) { return operations::Align{operations::Surfaces::of(wall), axes}; });
        };
        addAlign("align", tr("Align Textures"), "Alt+A", {true, true});
        addAlign("align-x", tr("Align Textures in X"), "Alt+X", {true, false});
        addAlign("align-y", tr("Align Textures in Y"), "Alt+Y", {false, true});
        add("fit-texture", tr("Fit Texture"), "F", [this](const Facet& facet) {
            if (perform(document(), operations::FitTexture{surfacesWith(facet)}) &&
                !edit::hasOwnPlacement(document().sectors(), facet))
                Q_EMIT workspace_.announced(tr("Centred, and hung from the top. Only UDMF can scale a texture."),
                                            false);
        });
        addEdit("peg", tr("Toggle Pegging"), "Alt+U",
                [this](const Facet& wall) { return operations::Peg{surfacesWith(wall)}; });
        menu_->addSeparator();
        add("copy-offsets", tr("Copy Offsets"), "Ctrl+Alt+C", [this](const Facet& facet) {
            copied_ = edit::placementOf(document().sectors(), facet);
            Q_EMIT workspace_.announced(tr("Copied the offsets %1, %2.").arg(copied_->x).arg(copied_->y), false);
        });
        add("paste-offsets", tr("Paste Offsets"), "Ctrl+Alt+V", [this](const Facet& facet) {
            if (copied_)
                perform(document(), operations::PlaceTexture{surfacesWith(facet), *copied_});
            else
                document().refuse("Paste Offsets", "none have been copied");
        });
        addEdit("reset-offsets", tr("Reset Offsets"), "Alt+R",
                [this](const Facet& facet) { return operations::PlaceTexture{surfacesWith(facet)}; });
        menu_->addSeparator();
        addNudges("Left", tr("Nudge Texture Left by %1"), {-1, 0});
        addNudges("Right", tr("Nudge Texture Right by %1"), {1, 0});
        addNudges("Up", tr("Nudge Texture Up by %1"), {0, 1});
        addNudges("Down", tr("Nudge Texture Down by %1"), {0, -1});
    }

    /// `way` is to the right and up, as the picture is seen to move.
    void addNudges(const QString& key, const QString& text, Vec2 way) {
        for (const bool fine : {false, true})
            addEdit(QString("nudge-%1-%2").arg(key.toLower()).arg(stepFor(fine)), text.arg(stepFor(fine)),
                    (fine ? "Ctrl+Shift+" : "Ctrl+") + key,
                    [this, by = way * static_cast<float>(stepFor(fine))](const Facet& facet) {
                        const QPointF offsets = offsetsToNudge(facet, by);
                        return operations::SlideTexture{surfacesWith(facet), offsets.x(), offsets.y()};
                    });
    }

    /// A flat goes along the axis of the map that is nearest to that way.
    QPointF offsetsToNudge(const Facet& facet, Vec2 by) const {
        if (!facet.isFlat())
            return {-by.x, by.y};
        const Vec2 ahead = heading(90 * std::round(document().camera().angle / 90));
        const float away = facet.part == scene::Part::Floor ? by.y : -by.y;
        return offsetsToSlide(document().sectors(), facet, ahead * away + Vec2{ahead.y, -ahead.x} * by.x);
    }

    void addHeights() {
        beginMenu(tr("Height"));
        for (const bool up : {true, false})
            addEdit(up ? "raise-to-neighbour" : "lower-to-neighbour",
                    up ? tr("Raise to Next Neighbour") : tr("Lower to Next Neighbour"),
                    up ? "Ctrl+PgUp" : "Ctrl+PgDown", [this, up](const Facet& facet) {
                        view_.facetEditor().hold();
                        return operations::ToNeighbour{operations::Surfaces::of(withSelected(document(), facet)), up};
                    });
    }

    QAction* add(const QString& id, const QString& text, const QString& keys, const OnFacet& onFacet,
                 OnThing onThing = nullptr) {
        const auto run = [this, onFacet, onThing] {
            view_.facetEditor().cancel();
            const Aim aim = view_.facetEditor().subject();
            if (aim.facet)
                onFacet(*aim.facet);
            else if (aim.thing && onThing)
                onThing(workspace_, view_, aim.thing);
            else
                Q_EMIT workspace_.announced(tr("Point at a floor, a ceiling or a wall in the 3-D view."), false);
        };
        return actions_.add(
            *menu_,
            {.id = "view." + id, .text = text, .keys = keys, .run = run, .levels = Levels::Sectors, .scope = &view_});
    }

    /// `entryFor` gives an entry of the operations' table from the surface.
    void addEdit(const QString& id, const QString& text, const QString& keys, const auto& entryFor) {
        add(id, text, keys, [this, entryFor, label = text.toStdString()](const Facet& facet) {
            perform(document(), {entryFor(facet), label});
        });
    }

    Actions& actions_;
    QMenu& parent_;
    editor::Workspace& workspace_;
    ViewPanel& view_;
    QMenu* menu_ = nullptr; ///< The one that is being filled.
    std::optional<edit::TexturePlacement> copied_;
};

} // namespace

void addFacetActions(Actions& actions, QMenu& parent, editor::Workspace& workspace, ViewPanel& view) {
    new FacetActions(actions, parent, workspace, view);
}

} // namespace sw::ui
