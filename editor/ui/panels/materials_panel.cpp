#include "ui/panels/materials_panel.h"

#include "document/perform.h"
#include "ui/common/docks.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/fields/material_field.h"
#include "ui/fields/texture_browser.h"
#include "ui/files/iwad_choice.h"
#include "ui/files/picture_drop.h"
#include "ui/panels/room_parts.h"
#include "ui/panels/swatch_list.h"

#include <QBoxLayout>

namespace sw::ui {

using editor::Change;

MaterialsPanel::MaterialsPanel(editor::Workspace& workspace, Actions& actions)
    : workspace_(workspace), parts_(new RoomParts(workspace, [this] { showState(); })), caption_(new ElidedLabel),
      list_(new SwatchList(workspace, std::bind_front(&MaterialsPanel::choose, this))),
      browser_(new TextureBrowser(workspace, Surface::Flat, TextureBrowser::Shape::Strip,
                                  std::bind_front(&MaterialsPanel::choose, this))) {
    addActions(actions);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 2);
    layout->setSpacing(8);
    layout->addWidget(parts_);
    auto* offer = new QVBoxLayout;
    layout->addLayout(offer, 1);
    offer->setSpacing(2);
    offer->addLayout(makeHeader(actions));
    offer->addWidget(list_, 1);
    offer->addWidget(browser_, 1);

    acceptPictures(*this, workspace, actions, std::bind_front(&MaterialsPanel::surface, this), [this] {
        textures_->setChecked(true);
        editor::noteChosenMaterial(workspace_, Material(workspace_.settings().material), parts_->part());
        showState();
    });
    connect(&workspace, &editor::Workspace::changed, this, &MaterialsPanel::follow);
    follow(Change::Document | Change::Settings);
}

void MaterialsPanel::addActions(Actions& actions) {
    actions.add(Menu::Edit,
                {.id = "materials.choose",
                 .text = tr("Choose Material"),
                 .keys = "Alt+M",
                 .run = [this] { focusDocked(textures_->isChecked() ? static_cast<QWidget&>(*browser_) : *list_); },
                 .levels = Levels::Sectors});
    actions.add(Menu::Edit, {.id = "materials.browse",
                             .text = tr("Browse Textures…"),
                             .keys = "Ctrl+Shift+T",
                             .run = [this] { browse(); },
                             .levels = Levels::Sectors});
}

QLayout* MaterialsPanel::makeHeader(const Actions& actions) {
    auto* header = new QHBoxLayout;
    header->setSpacing(2);
    const auto addButton = [&](const QString& id, const QString& text, const QString& tip) {
        auto* button = new QToolButton;
        button->setObjectName("materials." + id);
        button->setText(text);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        header->addWidget(button);
        return button;
    };
    caption_->setObjectName("materials.caption");
    header->addWidget(caption_, 1);
    header->addWidget(browser_->filters(), 1);
    header->addSpacing(6);

    add_ = addButton("add", tr("Add Colour"), tr("Add a colour of your own"));
    add_->setIcon(icon("plus"));
    connect(add_, &QToolButton::clicked, this, &MaterialsPanel::addColour);
    remove_ = addButton("remove", tr("Remove Colour"), tr("Remove the current colour from your own"));
    remove_->setIcon(icon("minus"));
    connect(remove_, &QToolButton::clicked, this, [this] {
        list_->setOwnColour(workspace_.settings().material, false);
        workspace_.changeSettings([](editor::Settings& settings) { settings.material = editor::Settings().material; });
    });
    textures_ = addButton("textures", tr("Textures"),
                          tr("Doom's textures and flats, or else the built-in materials. Drop a PNG here to add one"));
    textures_->setCheckable(true);
    connect(textures_, &QToolButton::clicked, this, [this](bool on) {
        if (on)
            provideResources(workspace_);
        showState();
    });
    QToolButton* large = addButton("large", tr("Browse…"), tr("Open the large texture browser"));
    connect(large, &QToolButton::clicked, &actions["materials.browse"], &QAction::trigger);
    return header;
}

void MaterialsPanel::choose(const Material& material) {
    workspace_.commands().run([&] {
        editor::noteChosenMaterial(workspace_, material, parts_->part());
        apply(material);
    });
    // The search is done with, and would take the next shortcut for text.
    if (browser_->searching())
        focusPlan(*this);
}

void MaterialsPanel::apply(const Material& material) {
    editor::Document& document = workspace_.document();
    const std::vector<LineId> lines = document.selection().ids<Linedef>();
    const std::vector<SectorId> sectors = document.selection().ids<Sector>();
    if (lines.empty() && sectors.empty())
        return;
    workspace_.tool().cancel();
    const std::string label = tr("Paint %1").arg(parts_->partName()).toStdString();
    edit::SectorChange change;
    switch (parts_->part()) {
    case editor::RoomPart::Floor: change.floorMaterial = material; break;
    case editor::RoomPart::Ceiling: change.ceilingMaterial = material; break;
    case editor::RoomPart::Walls: change.wallMaterial = material; break;
    }
    std::vector<scene::Facet> walls = document.surfaces();
    std::erase_if(walls, [](const scene::Facet& facet) { return facet.isFlat(); });
    if (lines.empty())
        perform(document, {operations::SetSector{sectors, change}, label});
    else if (!walls.empty())
        perform(document, {operations::PaintSurface{operations::Surfaces::of(walls), material}, label});
    else
        perform(document, {operations::PaintWalls{lines, material}, label});
}

void MaterialsPanel::addColour() {
    const std::optional<Material> colour = chooseColour(toColor(workspace_.settings().material.colour()), this);
    if (!colour)
        return;
    list_->setOwnColour(*colour, true);
    choose(*colour);
}

void MaterialsPanel::browse() {
    const Material current = editor::materialOf(workspace_.document().chosenMaterials, parts_->part());
    if (const std::optional<Material> texture = chooseTexture(workspace_, surface(), window(), current))
        choose(*texture);
}

Surface MaterialsPanel::surface() const {
    return surfaceOf(parts_->part());
}

void MaterialsPanel::follow(editor::Changes what) {
    // A document may get its pictures some time after it is opened.
    if (what & Change::Settings) {
        const bool first = workspace_.document().resources() && editor::isDoomMap(workspace_.document());
        if ((what & Change::Document) || (first && !texturesFirst_))
            textures_->setChecked(first);
        texturesFirst_ = first;
        parts_->showChosen();
    }
    if (what == Change::Selection)
        parts_->followSurfaces();
    if (what.testAnyFlags(Change::History | Change::Settings | Change::Selection))
        showState();
}

void MaterialsPanel::showState() {
    const editor::Document& document = workspace_.document();
    const editor::Selection& selection = document.selection();
    const Material& current = workspace_.settings().material;
    const bool textures = textures_->isChecked();
    setEnabled(!document.isMaze());
    parts_->followSelection();
    browser_->setSurface(surface());
    browser_->mark(current);
    // Both at once, even for a moment, would make a small window grow.
    const QWidgetList ofSwatches{list_, caption_, add_, remove_};
    const QWidgetList ofTextures{browser_, browser_->filters()};
    for (QWidget* part : textures ? ofSwatches : ofTextures)
        part->hide();
    for (QWidget* part : textures ? ofTextures : ofSwatches)
        part->show();
    remove_->setEnabled(list_->isOwnColour(current));

    if (textures)
        return;
    QString caption = editor::shippedName(current, surface(), document);
    if (!selection.empty() && selection.kind() == editor::Element::Line)
        caption += tr(" · a click paints the lines");
    else if (!selection.empty() && selection.kind() == editor::Element::Sector)
        caption += tr(" · a click paints the selection");
    caption_->setWhole(document.isMaze() ? tr("A maze has fixed colours") : caption);
}

} // namespace sw::ui
