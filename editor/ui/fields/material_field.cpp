#include "ui/fields/material_field.h"

#include "ui/art/thumbnails.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/fields/texture_browser.h"

#include <QColorDialog>
#include <QKeyEvent>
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

MaterialLook::MaterialLook(const Material& material, Surface surface, const editor::Document& document) {
    constexpr int kSide = 112;
    const Material shipped = editor::asShipped(material, surface, document);
    name = editor::nameOf(shipped);
    const Resources* resources = shipped.kind() == Material::Kind::Texture ? document.resources() : nullptr;
    if (resources) {
        const PictureName wanted = shipped.pictureName(surface);
        const bool mixes = document.profile().mixesPictures();
        const Picture* found = resources->picture(wanted, mixes ? shelfOf(*resources, wanted, surface) : surface);
        unknown = found == nullptr;
        size = found ? sizeTextOf(*found) : QString();
        picture =
            QPixmap::fromImage(thumbnailOf(found ? *found : resources->placeholder(), resources->palette(), kSide));
    } else if (material) {
        picture = QPixmap(kSide, kSide);
        picture.fill(toColor(material.colour()));
    }
}

MaterialField::MaterialField(editor::Workspace& workspace, QString caption, Surface surface, bool allowsNone)
    : workspace_(workspace), caption_(std::move(caption)), surface_(surface), allowsNone_(allowsNone),
      offers_(new QMenu(this)) {
    const auto offer = [&](const Material& material, const QColor& colour) {
        offers_->addAction(swatch(colour), editor::nameOf(material), this,
                           [this, material] { Q_EMIT chosen(material); });
    };
    if (allowsNone)
        offer({}, {});
    for (const BuiltInMaterial& material : builtInMaterials())
        offer(Material::builtIn(material.name), toColor(material.colour));
    offers_->addSeparator();
    offers_->addAction(tr("Custom Colour…"), this, [this] {
        if (const std::optional<Material> custom = chooseColour(toColor(value_.value_or(Material()).colour()), this))
            Q_EMIT chosen(*custom);
    });
    offers_->addAction(surface == Surface::Wall ? tr("Doom Texture…") : tr("Doom Flat…"), this, &MaterialField::browse);

    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, &MaterialField::showOffers);
    connect(this, &QToolButton::clicked, this, [this] {
        if (editor::isDoomMap(workspace_.document()) && workspace_.document().resources())
            browse();
        else
            showOffers();
    });
}

void MaterialField::showOffers() {
    offers_->popup(mapToGlobal(rect().bottomLeft()));
}

void MaterialField::browse() {
    workspace_.commands().run([this] {
        if (const std::optional<Material> texture =
                chooseTexture(workspace_, surface_, window(), value_.value_or(Material()), allowsNone_))
            Q_EMIT chosen(*texture);
    });
}

void MaterialField::setValue(const std::optional<Material>& material) {
    const editor::Document& document = workspace_.document();
    const Material shipped = editor::asShipped(material.value_or(Material()), surface_, document);
    if (value_ == material && shipped_ == shipped && assets_.lock() == document.origin().assets)
        return;
    value_ = material;
    shipped_ = shipped;
    assets_ = document.origin().assets;
    look_ = material ? MaterialLook(*material, surface_, document) : MaterialLook();
    setText(material ? look_.name : tr("mixed"));
    const QString size = look_.unknown ? tr("not among the resources") : look_.size;
    setAccessibleDescription(size);
    setToolTip(plainTip(QString("%1: %2\n%3").arg(caption_, text(), size).trimmed()));
    update();
}

bool MaterialField::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
        return FieldButton::event(event);
    // The window would delete the whole selection.
    event->accept();
    if (event->type() == QEvent::KeyPress && allowsNone_)
        Q_EMIT chosen({});
    return true;
}

void MaterialField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawFrame(painter);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    QRect inside = rect().adjusted(3, 2, -3, -2);
    QFont small = font();
    const QString note = look_.unknown ? tr("unknown") : look_.size;
    constexpr int kRoomyWidth = 90;
    small.setPixelSize(width() < kRoomyWidth ? 9 : 10);
    painter.setFont(small);
    painter.setPen(theme().muted);
    const int room = inside.width() - painter.fontMetrics().horizontalAdvance(note + " ");
    painter.drawText(inside, Qt::AlignLeft, painter.fontMetrics().elidedText(caption_, Qt::ElideRight, room));
    painter.setPen(look_.unknown ? theme().error : theme().muted);
    painter.drawText(inside, Qt::AlignRight, note);
    inside.setTop(inside.top() + painter.fontMetrics().height() + 1);

    small.setPixelSize(11);
    painter.setFont(small);
    const bool empty = look_.picture.isNull();
    painter.setPen(empty ? theme().muted : theme().text);
    painter.drawText(inside, empty ? Qt::AlignCenter : Qt::AlignHCenter | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(text(), Qt::ElideLeft, inside.width() + 4));
    if (!empty)
        drawThumbnail(painter, inside.adjusted(0, 0, 0, -painter.fontMetrics().height() - 1), look_.picture);
}

} // namespace sw::ui
