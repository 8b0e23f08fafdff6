#include "ui/fields/material_field.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/fields/texture_browser.h"

#include <QColorDialog>
#include <QMenu>
#include <QPainter>

namespace sw::ui {

QIcon swatch(const QColor& colour) {
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour.isValid() ? colour.darker(130) : theme().muted, 4));
    painter.setBrush(colour.isValid() ? QBrush(colour) : QBrush());
    painter.drawRoundedRect(QRectF(4, 4, 88, 88), 14, 14);
    QIcon result(picture);
    result.addPixmap(picture, QIcon::Selected);
    return result;
}

std::optional<Material> chooseColour(const QColor& initial, QWidget* parent) {
    const QColor colour = QColorDialog::getColor(initial, parent, tr("Custom Colour"));
    return colour.isValid() ? std::optional(Material::custom(Rgb::of(colour.rgb()))) : std::nullopt;
}

MaterialField::MaterialField(bool allowsNone) {

    auto* menu = new QMenu(this);
    const auto offer = [&](const Material& material, const QColor& colour) {
        menu->addAction(swatch(colour), editor::nameOf(material), this, [this, material] { Q_EMIT chosen(material); });
    };
    if (allowsNone)
        offer({}, {});
    for (const BuiltInMaterial& material : builtInMaterials())
        offer(Material::builtIn(material.name), toColor(material.colour));
    menu->addSeparator();
    menu->addAction(tr("Custom Colour…"), this, [this] {
        if (const std::optional<Material> custom = chooseColour(colour_, this))
            Q_EMIT chosen(*custom);
    });
    setMenu(menu);
}

void MaterialField::offerTextures(editor::Workspace& workspace, Surface surface) {
    menu()->addAction(surface == Surface::Wall ? tr("Doom Texture…") : tr("Doom Flat…"), this,
                      [this, &workspace, surface] {
                          if (const std::optional<Material> texture = chooseTexture(workspace, surface, window()))
                              Q_EMIT chosen(*texture);
                      });
}

void MaterialField::setValue(const std::optional<Material>& material, Rgb colour) {
    colour_ = toColor(colour);
    setText(material ? editor::nameOf(*material) : tr("mixed"));
    setIcon(swatch(material && *material ? colour_ : QColor()));
}

} // namespace sw::ui
