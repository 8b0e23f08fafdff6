// A tile that shows a material, with its name and its picture's size, and offers others.
#pragma once

#include "document/materials.h"
#include "ui/fields/field_button.h"

#include <memory>

namespace sw {
class Assets;
}

namespace sw::ui {

QIcon swatch(const QColor& colour);
/// Asks for a custom colour.
std::optional<Material> chooseColour(const QColor& initial, QWidget* parent);

/// How a material is shown on a surface of a document.
struct MaterialLook {
    MaterialLook() = default;
    MaterialLook(const Material& material, Surface surface, const editor::Document& document);

    QString name;
    QString size;         ///< Empty unless it has a picture.
    QPixmap picture;      ///< Its thumbnail, or its swatch. Null for no material.
    bool unknown = false; ///< The resources lack it.
};

/// In a Doom map a click opens the texture browser. Elsewhere, and at a right click, a menu offers the built-in
/// materials and any colour too.
class MaterialField : public FieldButton {
    Q_OBJECT

public:
    MaterialField(editor::Workspace& workspace, QString caption, Surface surface, bool allowsNone);

    /// Nothing stands for mixed values.
    void setValue(const std::optional<Material>& material);

    QSize minimumSizeHint() const override { return {68, 76}; }

Q_SIGNALS:
    void chosen(const sw::Material& material);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void browse();
    void showOffers();

    editor::Workspace& workspace_;
    QString caption_;
    Surface surface_;
    bool allowsNone_;
    QMenu* offers_;
    std::optional<Material> value_;
    MaterialLook look_;
    /// What `look_` was made of.
    Material shipped_;
    std::weak_ptr<const Assets> assets_;
};

} // namespace sw::ui
