// A button that shows a material, and offers the built-in ones and any colour.
#pragma once

#include "document/materials.h"
#include "ui/fields/field_button.h"

namespace sw::ui {

QIcon swatch(const QColor& colour);
/// Asks for a custom colour.
std::optional<Material> chooseColour(const QColor& initial, QWidget* parent);

class MaterialField : public FieldButton {
    Q_OBJECT

public:
    explicit MaterialField(bool allowsNone);

    /// Adds the textures or flats of the active document to the offer.
    void offerTextures(editor::Workspace& workspace, Surface surface);

    /// Nothing stands for mixed values.
    void setValue(const std::optional<Material>& material, Rgb colour);

Q_SIGNALS:
    void chosen(const sw::Material& material);

private:
    QColor colour_;
};

} // namespace sw::ui
