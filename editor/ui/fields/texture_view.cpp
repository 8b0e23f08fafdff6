#include "ui/fields/texture_view.h"

#include "ui/art/thumbnails.h"
#include "ui/common/theme.h"
#include "ui/common/tiles.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <cmath>
#include <numbers>

namespace sw::ui {
namespace {

QRect starIn(const QRect& tile) {
    constexpr int kSide = 18;
    return {tile.right() - kSide - 1, tile.top() + 2, kSide, kSide};
}

void drawStar(QPainter& painter, const QRectF& box, bool filled) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        const double radius = box.width() * (corner % 2 == 0 ? 0.42 : 0.19);
        star << box.center() + QPointF(std::sin(angle), -std::cos(angle)) * radius;
    }
    // It lies on a picture, so its colours are not the theme's.
    painter.setPen(QPen(filled ? Qt::black : Qt::white, 1));
    painter.setBrush(filled ? QColor(0xFFC93C) : QColor(0, 0, 0, 150));
    painter.drawPolygon(star);
}

class TextureTile : public QStyledItemDelegate {
public:
    explicit TextureTile(QListView& view) : QStyledItemDelegate(&view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return view_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kHeightWithSize = 100;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected || hovered) {
            painter->setPen(QPen(selected ? theme().accent : theme().outline, 2));
            painter->setBrush(selected ? QBrush(theme().chosen) : QBrush());
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
        }

        QFont font = option.font;
        font.setPixelSize(11);
        painter->setFont(font);
        QRect rest = option.rect.adjusted(4, 4, -4, -3);
        const auto addLineBelow = [&](const QString& text, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(rest, Qt::AlignHCenter | Qt::AlignBottom,
                              painter->fontMetrics().elidedText(text, Qt::ElideMiddle, rest.width() + 4));
            rest.setBottom(rest.bottom() - painter->fontMetrics().height());
        };
        if (option.rect.height() >= kHeightWithSize)
            addLineBelow(index.data(TextureList::kSizeRole).toString(), theme().muted);
        addLineBelow(index.data().toString(), theme().text);

        if (const auto thumbnail = index.data(Qt::DecorationRole).value<QPixmap>(); thumbnail.isNull())
            painter->fillRect(rest, faded(theme().muted, 24));
        else
            drawThumbnail(*painter, rest, thumbnail);
        if (const bool favourite = index.data(TextureList::kFavouriteRole).toBool(); favourite || hovered)
            drawStar(*painter, starIn(option.rect), favourite);
        painter->restore();
    }

private:
    const QListView& view_;
};

} // namespace

TextureView::TextureView(TextureList& list, QSize tile, Handler chosen, Handler starred)
    : list_(list), starred_(std::move(starred)) {
    setObjectName("textures");
    setAccessibleName(tr("Textures"));
    layOutAsTiles(*this, tile);
    setItemDelegate(new TextureTile(*this));
    setModel(&list);
    viewport()->setAttribute(Qt::WA_Hover);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(this, &QListView::clicked, this, [this, choose = std::move(chosen)](const QModelIndex& index) {
        if (!pressWasForStar_)
            choose(nameAt(index));
    });
}

bool TextureView::toggleStar(const QMouseEvent& press) {
    const QModelIndex index = indexAt(press.pos());
    pressWasForStar_ =
        index.isValid() && (press.button() == Qt::RightButton || starIn(visualRect(index)).contains(press.pos()));
    if (pressWasForStar_)
        starred_(nameAt(index));
    return pressWasForStar_;
}

void TextureView::mousePressEvent(QMouseEvent* event) {
    if (!toggleStar(*event))
        QListView::mousePressEvent(event);
}

void TextureView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleStar(*event))
        QListView::mouseDoubleClickEvent(event);
}

void TextureView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentIndex().isValid())
        starred_(nameAt(currentIndex()));
    else
        QListView::keyPressEvent(event);
}

} // namespace sw::ui
