#include "ui/board/meter.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QProgressBar>

namespace sw::ui {
namespace {

constexpr int kPartsGap = 4; ///< In pixels, between the bar and its legend.

QString captionOf(const PartsMeter::Part& part) {
    return part.name + ' ' + kibibytes(part.bytes);
}

} // namespace

void setMeter(QProgressBar& meter, std::size_t used, std::size_t limit, const QString& text) {
    meter.setRange(0, std::max(1, static_cast<int>(limit))); // An empty range would keep the bar moving.
    meter.setValue(static_cast<int>(std::min(used, limit)));
    meter.setFormat(used > limit ? tr("%1: too much").arg(text) : text);
    const QColor fill = mix(theme().base, used > limit ? theme().error : theme().accent, 0.55);
    meter.setStyleSheet(QString("QProgressBar::chunk { background: %1; }").arg(fill.name()));
    meter.setProperty("meter", true);
}

QString kibibytes(std::size_t bytes) {
    return tr("%L1 KiB").arg(static_cast<double>(bytes) / 1024, 0, 'f', 1);
}

PartsMeter::PartsMeter() {
    setFixedHeight(2 * fontMetrics().height() + kPartsGap);
}

void PartsMeter::setParts(std::vector<Part> parts, std::size_t limit) {
    std::erase_if(parts, [](const Part& part) { return part.bytes == 0; });
    parts_ = std::move(parts);
    limit_ = limit;
    QStringList captions;
    for (const Part& part : parts_)
        captions << captionOf(part);
    setAccessibleDescription(captions.join(", "));
    setToolTip(captions.join('\n'));
    update();
}

void PartsMeter::paintEvent(QPaintEvent* /*event*/) {
    const int line = fontMetrics().height();
    std::size_t total = 0;
    for (const Part& part : parts_)
        total += part.bytes;
    const double pixelsToByte = width() / static_cast<double>(std::max(total, limit_));
    QPainter painter(this);
    painter.fillRect(0, 0, width(), line, theme().base);
    double barEnd = 0;
    int legendEnd = 0;
    for (const Part& part : parts_) {
        const double length = static_cast<double>(part.bytes) * pixelsToByte;
        painter.fillRect(QRectF(barEnd, 0, length, line), part.colour);
        barEnd += length;
        const QRect swatch(legendEnd, line + kPartsGap + line / 4, line / 2 + 1, line / 2 + 1);
        painter.fillRect(swatch, part.colour);
        const QRect words(swatch.right() + kPartsGap + 1, line + kPartsGap,
                          fontMetrics().horizontalAdvance(captionOf(part)) + line, line);
        painter.drawText(words, captionOf(part));
        legendEnd = words.right();
    }
    painter.setPen(total > limit_ ? theme().error : theme().outline);
    painter.drawRect(0, 0, width() - 1, line - 1);
}

} // namespace sw::ui
