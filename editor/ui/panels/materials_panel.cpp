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
#include "ui/panels/swatch_list.h"

#include <QBoxLayout>
#include <QButtonGroup>

#include <map>

namespace sw::ui {
namespace {

using editor::Change;

enum class PaintedPart { Floor, Ceiling, Walls };

} // namespace

MaterialsPanel::MaterialsPanel(editor::Workspace& workspace, Actions& actions)
    : workspace_(workspace), parts_(new QButtonGroup(this)), caption_(new ElidedLabel),
      list_(new SwatchList(workspace, std::bind_front(&MaterialsPanel::choose, this))),
      browser_(new TextureBrowser(workspace, Surface::Flat, 48, std::bind_front(&MaterialsPanel::choose, this))) {

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 0, 8, 2);
    layout->setSpacing(4);
    layout->addLayout(makeHeader());
    layout->addWidget(list_, 1);
    layout->addWidget(browser_, 1);

    acceptPictures(*this, workspace, actions, std::bind_front(&MaterialsPanel::surface, this), [this] {
        browse_->setChecked(true);
        showState();
    });
    actions.add(Menu::Edit,
                {.id = "materials.choose",
                 .text = tr("Choose Material"),
                 .keys = "Alt+M",
                 .run = [this] { focusDocked(browse_->isChecked() ? static_cast<QWidget&>(*browser_) : *list_); },
                 .levels = Levels::Sectors});
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what & Change::Document)
            browse_->setChecked(!workspace_.document().committed().name.empty() && workspace_.document().resources());
        if (what.testAnyFlags(Change::History | Change::Settings | Change::Selection))
            showState();
    });
    showState();
}

QLayout* MaterialsPanel::makeHeader() {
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
    const auto addPart = [&](PaintedPart part, const QString& id, const QString& text) {
        QToolButton* button =
            addButton(id, text, tr("A swatch paints the %1 of the selected sectors").arg(text.toLower()));
        button->setCheckable(true);
        button->setChecked(part == PaintedPart::Floor);
        parts_->addButton(button, static_cast<int>(part));
    };
    addPart(PaintedPart::Floor, "floor", tr("Floor"));
    addPart(PaintedPart::Ceiling, "ceiling", tr("Ceiling"));
    addPart(PaintedPart::Walls, "walls", tr("Walls"));
    caption_->setObjectName("materials.caption");

    header->addSpacing(8);
    header->addWidget(caption_, 1);

    connect(parts_, &QButtonGroup::idClicked, this, &MaterialsPanel::showState);
    browse_ = addButton("textures", tr("Textures"), tr("Browse Doom's textures and flats. Drop a PNG here to add one"));
    browse_->setCheckable(true);
    connect(browse_, &QToolButton::clicked, this, [this] {
        provideResources(workspace_);
        showState();
    });
    QToolButton* add = addButton("add", tr("Add Colour"), tr("Add a colour of your own"));
    add->setIcon(icon("plus"));
    connect(add, &QToolButton::clicked, this, &MaterialsPanel::addColour);
    remove_ = addButton("remove", tr("Remove Colour"), tr("Remove the current colour from your own"));
    remove_->setIcon(icon("minus"));
    connect(remove_, &QToolButton::clicked, this, [this] {
        list_->setOwnColour(workspace_.settings().material, false);
        workspace_.changeSettings([](editor::Settings& settings) { settings.material = editor::Settings().material; });
    });
    return header;
}

void MaterialsPanel::choose(const Material& material) {
    workspace_.commands().run([&] {
        workspace_.changeSettings([&](editor::Settings& settings) { settings.material = material; });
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
    const PaintedPart part = lines.empty() ? static_cast<PaintedPart>(parts_->checkedId()) : PaintedPart::Walls;
    const std::string label =
        tr("Paint %1").arg(parts_->button(static_cast<int>(part))->text().toLower()).toStdString();
    edit::SectorChange change;
    switch (part) {
    case PaintedPart::Floor: change.floorMaterial = material; break;
    case PaintedPart::Ceiling: change.ceilingMaterial = material; break;
    case PaintedPart::Walls: change.wallMaterial = material; break;
    }
    if (lines.empty())
        perform(document, {operations::SetSector{sectors, change}, label});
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

Surface MaterialsPanel::surface() const {
    const editor::Selection& selection = workspace_.document().selection();
    const bool lines = !selection.empty() && selection.kind() == editor::Element::Line;
    return lines || parts_->checkedId() == static_cast<int>(PaintedPart::Walls) ? Surface::Wall : Surface::Flat;
}

void MaterialsPanel::showState() {
    const editor::Selection& selection = workspace_.document().selection();
    const Material& current = workspace_.settings().material;
    const bool lines = !selection.empty() && selection.kind() == editor::Element::Line;
    const bool sectors = !selection.empty() && selection.kind() == editor::Element::Sector;
    const bool maze = workspace_.document().isMaze();
    setEnabled(!maze);
    // Both at once, even for a moment, would make a small window grow.
    if (!browse_->isChecked())
        browser_->hide();
    list_->setVisible(!browse_->isChecked());
    browser_->setSurface(surface());
    browser_->setVisible(browse_->isChecked());
    for (QAbstractButton* part : parts_->buttons())
        part->setEnabled(!lines);
    remove_->setEnabled(list_->isOwnColour(current));
    if (maze)
        caption_->setWhole(tr("A maze has fixed colours"));
    else if (lines || sectors)
        caption_->setWhole(editor::nameOf(current) +
                           (lines ? tr(" · a click paints the lines") : tr(" · a click paints the selection")));
    else
        caption_->setWhole(editor::nameOf(current));
}

} // namespace sw::ui
