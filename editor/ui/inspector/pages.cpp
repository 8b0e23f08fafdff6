#include "ui/inspector/pages.h"

#include "edit/settle.h"
#include "operations/twins.h"
#include "ui/fields/columns.h"
#include "ui/inspector/page_filler.h"
#include "ui/inspector/side_heading.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace sw::ui {
namespace {

using profile::Field;
using Cells = std::vector<Form::Parts>;

template <class Record>
Subject<Id<Record>> selected(editor::Workspace& workspace, const QString& id) {
    return {id, [&workspace](const SectorLevel& level) {
                const editor::Document& document = workspace.document();
                // A sector has no place or direction among its fields, so its twins can take the same values.
                const bool mirrored = std::same_as<Record, Sector> && document.mirrors;
                const editor::Selection& own = document.selection();
                return (mirrored ? withTwins(level, own, *document.mirrors) : own).template ids<Record>();
            }};
}

Subject<HalfEdge> selectedSides(editor::Workspace& workspace, bool back) {
    return {back ? "back." : "front.", [lines = selected<Linedef>(workspace, {}), back](const SectorLevel& level) {
                std::vector<HalfEdge> edges;
                for (const LineId line : lines.objects(level))
                    if (level.sidedef({line, back}))
                        edges.push_back({line, back});
                return edges;
            }};
}

Property<Material> wallsOf(const Subject<SectorId>& sectors) {
    const auto values = [sectors](const SectorLevel& level) {
        std::vector<Material> materials;
        for (const SectorId sector : sectors.objects(level))
            materials.push_back(edit::wallMaterialOf(level, sector));
        return materials;
    };
    const auto change = [sectors](const SectorLevel& level, const std::function<Material(const Material&)>& next) {
        return std::bind_front(operations::SetSector{sectors.objects(level), {.wallMaterial = next({})}}, level);
    };
    return {"sector.wall-material", tr("Walls"), values, change};
}

/// With `firstGrows`, only the first field takes the room that is left. Otherwise all but check boxes share it.
QWidget* inOneRow(const Cells& cells, bool firstGrows = false) {
    auto* block = new QWidget;
    auto* row = new QHBoxLayout(block);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(std::ranges::any_of(cells, &Form::Parts::label) ? 8 : 4);
    for (const Form::Parts& cell : cells) {
        if (cell.label)
            row->addWidget(cell.label);
        const bool grows = firstGrows ? &cell == &cells.front() : !qobject_cast<QCheckBox*>(cell.field);
        row->addWidget(cell.field, grows ? 1 : 0);
    }
    return block;
}

QWidget* inOneColumn(const Cells& cells) {
    auto* block = new QWidget;
    auto* grid = new QGridLayout(block);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < std::ssize(cells); ++row) {
        if (cells[row].label)
            grid->addWidget(cells[row].label, row, 0);
        grid->addWidget(cells[row].field, row, 1);
    }
    return block;
}

template <class Object>
Cells cellsFor(Form& form, PageFiller<Object>& filler, std::initializer_list<std::string_view> keys) {
    return form.placedByCaller([&] {
        for (const std::string_view key : keys)
            filler.add(key);
    });
}

void fillSectorPage(Form& form, PageFiller<SectorId>& sector) {
    QWidget* numbers = inOneColumn(cellsFor(form, sector, {"heightceiling", "heightfloor", "lightlevel"}));
    const Cells materials = form.placedByCaller([&] {
        sector.add("textureceiling");
        sector.add("texturefloor");
        form.addMaterial(wallsOf(sector.subject()), editor::RoomPart::Walls, false);
    });
    for (const Form::Parts& tile : materials)
        tile.field->setMinimumSize(90, 104);
    form.addRow(new Columns({numbers, inOneRow(materials)}, {12, 4}));
    form.addRow(inOneRow(cellsFor(form, sector, {"special", "id"}), true));
    sector.addOthers();
}

/// Doom's flags are few enough for check boxes, and so the room that arguments would take goes to them.
void addActionWithTag(Form& form, PageFiller<LineId>& line) {
    form.addRow(inOneRow(cellsFor(form, line, {"special", "id"}), true));
    std::vector<QWidget*> boxes;
    const auto addFlags = [&] {
        for (const Field* field : line.groupWith("blocking"))
            if (field->type == Field::Type::Flag)
                line.add(field->key);
    };
    std::ranges::transform(form.placedByCaller(addFlags), std::back_inserter(boxes), &Form::Parts::field);
    form.addRow(new Columns(std::move(boxes), {6, 1}));
}

void addActionWithArguments(Form& form, PageFiller<LineId>& line) {
    line.add("special");
    for (const std::string_view argument : kArgumentKeys)
        line.add(argument);
    // Before the arguments, a line's own tag would be taken for the one that it acts on.
    line.add("id");
    for (const Field* field : line.groupWith("repeatspecial"))
        if (field->type != Field::Type::Flag)
            line.add(field->key);
    form.addRow(inOneRow(form.placedByCaller([&] {
        line.addFields(line.groupWith("repeatspecial"));
        line.addFields(line.groupWith("blocking"));
    })));
}

/// Its heading, its three textures and its offsets.
QWidget* sideBlock(Form& form, editor::Workspace& workspace, PageFiller<HalfEdge>& side, const QString& title) {
    constexpr int kNarrowOffset = 62; // So that the two sides fit beside each other.
    auto* heading = new SideHeading(workspace, side.subject(), title);
    form.placedByCaller([&] { form.addRow(heading, [heading] { heading->refresh(); }); });
    auto* block = new QWidget;
    auto* column = new QVBoxLayout(block);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(heading);
    column->addWidget(inOneRow(cellsFor(form, side, {"texturetop", "texturemiddle", "texturebottom"})));
    const Cells offsets = cellsFor(form, side, {"offsetx", "offsety"});
    if (QLabel* second = offsets.back().label)
        second->setText(tr("Y"));
    for (const Form::Parts& offset : offsets)
        offset.field->setMinimumWidth(kNarrowOffset);
    column->addWidget(inOneRow(offsets));
    return block;
}

void fillLinePage(Form& form, editor::Workspace& workspace, const profile::Profile& profile) {
    PageFiller line(form, workspace, profile, selected<Linedef>(workspace, "line."));
    PageFiller front(form, workspace, profile, selectedSides(workspace, false));
    PageFiller back(form, workspace, profile, selectedSides(workspace, true));
    if (profile.choice.withArguments)
        addActionWithArguments(form, line);
    else
        addActionWithTag(form, line);
    form.addRow(new Columns(
        {sideBlock(form, workspace, front, tr("Front")), sideBlock(form, workspace, back, tr("Back"))}, {12, 6}));
    line.addOthers();
    front.addOthers(tr("Front"));
    back.addOthers(tr("Back"));
}

} // namespace

Form* makePage(editor::Element kind, const profile::Profile& profile, editor::Workspace& workspace) {
    auto* form = new Form(workspace);
    const auto fillerOf = [&]<class Object>(const Subject<Object>& subject) {
        return PageFiller<Object>(*form, workspace, profile, subject);
    };
    switch (kind) {
    case editor::Element::Vertex: fillerOf(selected<Vertex>(workspace, "vertex.")).addOthers(); break;
    case editor::Element::Sector: {
        PageFiller sector = fillerOf(selected<Sector>(workspace, "sector."));
        fillSectorPage(*form, sector);
        break;
    }
    case editor::Element::Thing: fillerOf(selected<Thing>(workspace, "thing.")).addOthers(); break;
    case editor::Element::Line: fillLinePage(*form, workspace, profile);
    }
    return form;
}

} // namespace sw::ui
