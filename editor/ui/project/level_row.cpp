#include "ui/project/level_row.h"

#include "ui/common/icons.h"
#include "ui/common/theme.h"
#include "ui/project/level_survey.h"

#include <QLineEdit>
#include <QPainter>
#include <QPainterPath>

namespace sw::ui {
namespace {

constexpr int kRowMargin = 5;
constexpr int kRowIcon = 14;

QRect thumbnailBox(const QRect& row) {
    return {{row.left() + 2 * kRowMargin, row.center().y() - kThumbnailSize.height() / 2 + 1}, kThumbnailSize};
}

/// The title's is line 0.
QRect lineBox(const QStyleOptionViewItem& option, int line) {
    const int height = option.fontMetrics.height() + 4;
    const int left = thumbnailBox(option.rect).right() + 2 * kRowMargin;
    return {left, option.rect.center().y() + 1 + (line - 1) * height, option.rect.right() - left - 2 * kRowMargin,
            height};
}

/// At the right end of `room`, which it takes its place from.
void drawCount(QPainter& painter, QRect& room, int count, const char* iconName, const QColor& colour) {
    if (count == 0)
        return;
    const QString text = QString("%L1").arg(count);
    painter.setPen(colour);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, text);
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(text) - kRowIcon - 3);
    icon(iconName).paint(&painter, {room.right(), room.center().y() - kRowIcon / 2 + 1, kRowIcon, kRowIcon});
    room.setRight(room.right() - kRowMargin);
}

void drawThumbnail(QPainter& painter, const QRect& box, const QModelIndex& index) {
    QPainterPath outline;
    outline.addRoundedRect(QRectF(box).adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);
    painter.fillPath(outline, theme().window);
    const auto image = index.data(Qt::DecorationRole).value<QImage>();
    if (!image.isNull())
        painter.drawImage(box, image);
    else if (!index.data(kFaultRole).toString().isEmpty())
        icon("error").paint(&painter, box.marginsRemoved({22, 14, 22, 14}));
    painter.strokePath(outline, theme().outline);
}

} // namespace

QSize LevelRow::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {kThumbnailSize.width(),
            std::max(kThumbnailSize.height(), 2 * option.fontMetrics.height() + 8) + 2 * kRowMargin};
}

void LevelRow::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, option.widget->hasFocus() ? theme().chosen : theme().raised);
    else if (option.state & QStyle::State_MouseOver)
        painter->fillRect(option.rect, mix(theme().base, theme().raised, 0.6));
    const bool active = index.data(kActiveRole).toBool();
    if (active)
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme().accent);
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    drawThumbnail(*painter, thumbnailBox(option.rect), index);

    const auto write = [&](const QRect& box, const QString& text, const QColor& colour, Qt::TextElideMode cut) {
        painter->setPen(colour);
        painter->drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(text, cut, box.width()));
    };
    QRect place = lineBox(option, 1);
    drawCount(*painter, place, index.data(kWarningsRole).toInt(), "warning", theme().muted);
    drawCount(*painter, place, index.data(kErrorsRole).toInt(), "error", theme().error);
    if (const QString fault = index.data(kFaultRole).toString(); fault.isEmpty())
        write(place, index.data(kPlaceRole).toString(), theme().muted, Qt::ElideMiddle);
    else
        write(place, fault, theme().error, Qt::ElideMiddle);
    QFont font = option.font;
    font.setWeight(active ? QFont::DemiBold : QFont::Normal);
    painter->setFont(font);
    write(lineBox(option, 0), index.data().toString() + (index.data(kModifiedRole).toBool() ? " •" : ""), theme().text,
          Qt::ElideRight);
    painter->restore();
}

void LevelRow::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                    const QModelIndex& /*index*/) const {
    editor->setGeometry(lineBox(option, 0).adjusted(-4, -1, 4, 1));
}

void LevelRow::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // The row's counts may change while its title is typed.
    if (!static_cast<QLineEdit*>(editor)->isModified())
        QStyledItemDelegate::setEditorData(editor, index);
}

void LevelRow::setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const {
    if (const QString title = static_cast<QLineEdit*>(editor)->text().simplified(); title != index.data().toString())
        retitled_(index.row(), title);
}

} // namespace sw::ui
