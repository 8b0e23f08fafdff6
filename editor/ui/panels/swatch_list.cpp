#include "ui/panels/swatch_list.h"

#include "ui/common/keys.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/tiles.h"
#include "ui/fields/material_field.h"

#include <QKeyEvent>
#include <QPainter>
#include <QSettings>

namespace sw::ui {
namespace {

constexpr auto kColoursKey = "materials/colours";
constexpr int kSwatchSize = 26;
constexpr QSize kSwatchTile(kSwatchSize + 10, kSwatchSize + 6);

std::vector<Material> storedColours() {
    std::vector<Material> colours;
    for (const QString& text : QSettings().value(kColoursKey).toStringList())
        if (const auto colour = Material::parse(text.toStdString()); colour && colour->kind() == Material::Kind::Custom)
            colours.push_back(*colour);
    return colours;
}

/// A dot marks what the level uses.
QIcon pictureOf(const QColor& colour, bool used) {
    QPixmap picture = swatch(colour).pixmap(QSize(96, 96), 1);
    if (used) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(qGray(colour.rgb()) > 130 ? Qt::black : Qt::white);
        painter.drawEllipse(QPoint(70, 70), 10, 10);
    }
    QIcon result(picture);
    result.addPixmap(picture, QIcon::Selected);
    return result;
}

} // namespace

SwatchList::SwatchList(editor::Workspace& workspace, Chosen chosen)
    : workspace_(workspace), chosen_(std::move(chosen)), colours_(storedColours()) {
    setObjectName("swatches");
    setAccessibleName(tr("Materials"));
    layOutAsTiles(*this, kSwatchTile);
    setIconSize({kSwatchSize, kSwatchSize});
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    // A click between the swatches would leave none of them marked.
    const auto keepMark = [this] {
        if (selectedItems().empty() && currentItem())
            currentItem()->setSelected(true);
    };
    connect(this, &QListWidget::itemSelectionChanged, this, keepMark, Qt::QueuedConnection);
    connect(&workspace, &editor::Workspace::changed, this, &SwatchList::follow);
    refresh();
}

bool SwatchList::isOwnColour(const Material& material) const {
    return std::ranges::find(colours_, material) != colours_.end();
}

void SwatchList::setOwnColour(const Material& colour, bool own) {
    colours_ = storedColours(); // Another editor may have added some.
    std::erase(colours_, colour);
    if (own)
        colours_.push_back(colour);
    QStringList texts;
    for (const Material& each : colours_)
        texts << toQString(each.text());
    QSettings().setValue(kColoursKey, texts);
    refresh();
}

void SwatchList::keyPressEvent(QKeyEvent* event) {
    if (currentRow() >= 0 && (isEnter(event->key()) || event->key() == Qt::Key_Space))
        choose(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void SwatchList::follow(editor::Changes what) {
    const editor::Document& document = workspace_.document();
    if (what & editor::Change::History)
        used_ = tally_.usedIn(document.isMaze() ? SectorLevel() : document.sectors());
    if (std::exchange(shownWith_, document.origin().assets) != document.origin().assets)
        swatches_.clear();
    if (what.testAnyFlags(editor::Change::History | editor::Change::Settings))
        refresh();
}

void SwatchList::choose(int row) {
    // A copy, since choosing changes the list.
    chosen_(Material(swatches_[static_cast<std::size_t>(row)].material));
}

void SwatchList::refresh() {
    std::vector<Swatch> swatches;
    const auto offer = [&](const Material& material) {
        const auto found = std::ranges::find(swatches, material, &Swatch::material);
        return found == swatches.end() ? swatches.insert(found, {material}) : found;
    };
    for (const BuiltInMaterial& material : builtInMaterials())
        offer(Material::builtIn(material.name));
    for (const Material& colour : colours_)
        offer(colour);
    for (const editor::MaterialUse& use : used_)
        offer(use.material)->usedOn = use.onFlats > 0 ? Surface::Flat : Surface::Wall;
    const auto current = offer(workspace_.settings().material);

    while (count() > std::ssize(swatches))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(swatches); ++row) {
        const Swatch& each = swatches[row];
        if (row < std::ssize(swatches_) && each == swatches_[row])
            continue;
        QListWidgetItem* shown = row < count() ? item(row) : new QListWidgetItem(this);
        const Rgb colour =
            workspace_.document().origin().assets->of(each.material, each.usedOn.value_or(Surface::Wall));
        shown->setIcon(pictureOf(toColor(colour), each.usedOn.has_value()));
        shown->setSizeHint(kSwatchTile);
        shown->setData(Qt::AccessibleTextRole, editor::nameOf(each.material));
        shown->setToolTip(plainTip(editor::nameOf(each.material) + (each.usedOn ? tr(" · in this level") : QString())));
    }
    setCurrentRow(static_cast<int>(current - swatches.begin()));
    swatches_ = std::move(swatches);
}

} // namespace sw::ui
