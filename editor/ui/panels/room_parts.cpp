#include "ui/panels/room_parts.h"

#include "document/workspace.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/fields/material_field.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace sw::ui {

using editor::RoomPart;

RoomParts::RoomParts(editor::Workspace& workspace, const std::function<void()>& switched)
    : workspace_(workspace), buttons_(new QButtonGroup(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    QLabel* heading = plainLabel(ui::tr("New rooms get"), "muted");
    heading->setContentsMargins(2, 5, 0, 5);
    column->addWidget(heading);
    addRow(RoomPart::Floor, "floor", ui::tr("Floor"));
    addRow(RoomPart::Ceiling, "ceiling", ui::tr("Ceiling"));
    addRow(RoomPart::Walls, "walls", ui::tr("Walls"));
    column->addStretch();
    setFixedWidth(fontMetrics().horizontalAdvance(ui::tr("Ceiling like the neighbour")) + 30);
    connect(buttons_, &QButtonGroup::idClicked, this, switched);
}

void RoomParts::addRow(RoomPart part, const QString& id, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName("materials." + id);
    button->setText(text);
    button->setToolTip(ui::tr("Choose for the %1 of new rooms, and of the selected sectors").arg(text.toLower()));
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(fontMetrics().horizontalAdvance(ui::tr("Ceiling")) + 20);
    button->setCheckable(true);
    button->setChecked(part == RoomPart::Floor);
    buttons_->addButton(button, static_cast<int>(part));

    const Row row{part, new QLabel, new ElidedLabel, new QToolButton};
    row.picture->setFixedSize(18, 18);
    row.picture->setScaledContents(true);
    row.name->setObjectName(button->objectName() + ".chosen");
    row.forget->setObjectName(button->objectName() + ".forget");
    row.forget->setIcon(icon("close"));
    row.forget->setIconSize({12, 12});
    row.forget->setText(ui::tr("New rooms take their neighbour's %1 again").arg(text.toLower()));
    row.forget->setToolTip(row.forget->text());
    row.forget->setFocusPolicy(Qt::TabFocus);
    connect(row.forget, &QToolButton::clicked, this, [this, part] {
        editor::materialOf(workspace_.document().chosenMaterials, part) = {};
        Q_EMIT workspace_.changed(editor::Change::Settings);
    });

    auto* line = new QHBoxLayout;
    line->setSpacing(5);
    for (QWidget* cell : std::initializer_list<QWidget*>{button, row.picture, row.name, row.forget})
        line->addWidget(cell, cell == row.name ? 1 : 0);
    static_cast<QBoxLayout*>(layout())->addLayout(line);
    rows_.push_back(row);
}

bool RoomParts::linesAreSelected() const {
    const editor::Selection& selection = workspace_.document().selection();
    return !selection.empty() && selection.kind() == editor::Element::Line;
}

RoomPart RoomParts::part() const {
    return linesAreSelected() ? RoomPart::Walls : static_cast<RoomPart>(buttons_->checkedId());
}

QString RoomParts::partName() const {
    return buttons_->button(static_cast<int>(part()))->text().toLower();
}

void RoomParts::showChosen() {
    editor::Document& document = workspace_.document();
    for (const Row& row : rows_) {
        const Material& material = editor::materialOf(document.chosenMaterials, row.part);
        const MaterialLook look(material, surfaceOf(row.part), document);
        row.picture->setPixmap(look.picture);
        row.picture->setVisible(static_cast<bool>(material));
        row.name->setWhole(material ? look.name : ui::tr("like the neighbour"));
        row.forget->setVisible(static_cast<bool>(material));
    }
}

void RoomParts::followSurfaces() {
    const std::vector<scene::Facet>& surfaces = workspace_.document().surfaces();
    const auto flat = std::ranges::find_if(surfaces, &scene::Facet::isFlat);
    if (flat == surfaces.end())
        return;
    const RoomPart selected = flat->part == scene::Part::Floor ? RoomPart::Floor : RoomPart::Ceiling;
    buttons_->button(static_cast<int>(selected))->setChecked(true);
}

void RoomParts::followSelection() {
    for (QAbstractButton* button : buttons_->buttons())
        button->setEnabled(!linesAreSelected());
}

} // namespace sw::ui
