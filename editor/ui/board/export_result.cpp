#include "ui/board/export_result.h"

#include "document/board_frame.h"
#include "ui/board/meter.h"
#include "ui/common/text.h"

#include <QHeaderView>

namespace sw::ui {
namespace {

constexpr int kStoredPictureIcon = 32;

QImage screenImageOf(const console::Frame& frame) {
    QImage image(console::kScreenWidth, console::kScreenHeight, QImage::Format_RGB32);
    std::ranges::transform(frame.pixels, reinterpret_cast<QRgb*>(image.bits()),
                           [&](std::uint8_t ink) { return 0xFF00'0000 | frame.colours[ink].packed(); });
    return image;
}

/// With hard edges, so that its texels can be counted.
QIcon storedIconOf(const formats::PlannedPicture& planned) {
    const Picture& stored = *planned.stored;
    const QSize size = QSize(planned.width, planned.height)
                           .scaled(kStoredPictureIcon, kStoredPictureIcon, Qt::KeepAspectRatio)
                           .expandedTo({1, 1});
    QImage icon(kStoredPictureIcon, kStoredPictureIcon, QImage::Format_ARGB32);
    icon.fill(Qt::transparent);
    const QSize margin = (icon.size() - size) / 2;
    for (int x = 0; x < size.width(); ++x) {
        for (int y = 0; y < size.height(); ++y) {
            const int column = x * stored.width / size.width();
            const int row = y * stored.height / size.height();
            if (stored.opaqueAt(column, row))
                icon.setPixel(margin.width() + x, margin.height() + y,
                              0xFF00'0000 | stored.colours[stored.offset(column, row)]);
        }
    }
    return QPixmap::fromImage(icon);
}

QString wordFor(formats::PictureKind kind) {
    switch (kind) {
    case formats::PictureKind::Flat: return tr("Flat");
    case formats::PictureKind::Sky: return tr("Sky");
    case formats::PictureKind::Sprite: return tr("Sprite");
    case formats::PictureKind::Texture: break;
    }
    return tr("Texture");
}

} // namespace

ExportPreview::ExportPreview() {
    setObjectName("export.preview");
    setAccessibleName(tr("The board's screen"));
    setFixedSize(console::kScreenWidth, console::kScreenHeight);
    showNothing();
}

void ExportPreview::showLevel(const formats::Bytes& pack, int level) {
    drawn_.request(
        [pack, level](const std::stop_token&) {
            return screenImageOf(editor::firstFrameOf(pack, static_cast<std::uint32_t>(level)));
        },
        [this](const QImage& image) { setPixmap(QPixmap::fromImage(image)); });
}

void ExportPreview::showNothing() {
    drawn_.cancel();
    QPixmap dark(size());
    dark.fill(Qt::black);
    setPixmap(dark);
}

ExportPictures::ExportPictures() {
    setObjectName("export.pictures");
    setAccessibleName(tr("Pictures"));
    setHeaderLabels({tr("Picture"), tr("Kind"), tr("Full size"), tr("On the board"), tr("Flash")});
    header()->setSectionResizeMode(QHeaderView::Stretch);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({kStoredPictureIcon, kStoredPictureIcon});
}

void ExportPictures::showPlan(const formats::PackPlan& plan) {
    clear();
    const auto area = [](int width, int height) { return tr("%1 × %2").arg(width).arg(height); };
    for (const formats::PlannedPicture& picture : plan.pictures) {
        auto* row = new QTreeWidgetItem(this, {toQString(picture.name), wordFor(picture.kind),
                                               area(picture.width, picture.height), area(picture.columns, picture.rows),
                                               kibibytes(picture.bytes)});
        row->setIcon(0, storedIconOf(picture));
    }
}

} // namespace sw::ui
