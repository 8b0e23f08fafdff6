#include "ui/limits/heat_legend.h"

#include "plan_art/heat_art.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace sw::ui {
namespace {

constexpr int kLegendStrip = 7; ///< Its height, in pixels.

} // namespace

HeatLegend::HeatLegend() {
    setObjectName("limits.legend");
    setAccessibleName(tr("Legend"));
    setToolTip(tr("Each square has the colour of the worst of eight views from its middle.\n"
                  "In a mode that selects, a click on one puts the camera on that view."));
    setFixedSize(fontMetrics().horizontalAdvance('0') * 24, fontMetrics().height() + kLegendStrip);
}

void HeatLegend::setCounts(int limit, std::optional<int> marked) {
    limit_ = limit;
    marked_ = marked;
    setAccessibleDescription(marked ? tr("%L1 of %L2").arg(*marked).arg(limit) : tr("Up to %L1").arg(limit));
    update();
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int overWidth = fontMetrics().horizontalAdvance(tr("over")) + 10;
    const QRect ramp(0, 0, width() - overWidth, kLegendStrip);
    const QRect over(ramp.right() + 5, 0, overWidth - 4, kLegendStrip);
    painter.fillRect(ramp, theme().paper);
    for (int x = 0; x < ramp.width(); ++x)
        painter.fillRect(x, 0, 1, kLegendStrip, heatColour((x + 0.5) / ramp.width()));
    painter.fillRect(over, heatColour(2));

    const auto under = [&](const QRect& strip) { return QRect(strip.left(), kLegendStrip, strip.width(), height()); };
    painter.setPen(theme().muted);
    painter.drawText(under(over), Qt::AlignHCenter, tr("over"));
    if (!marked_) {
        painter.drawText(under(ramp), Qt::AlignLeft, "0");
        painter.drawText(under(ramp), Qt::AlignHCenter, QString("%L1").arg(limit_ / 2));
        painter.drawText(under(ramp), Qt::AlignRight, QString("%L1").arg(limit_));
        return;
    }
    const int x = *marked_ > limit_ ? over.center().x() : (ramp.width() - 2) * *marked_ / limit_;
    painter.fillRect(x, 0, 2, kLegendStrip + 1, theme().text);
    painter.setPen(theme().text);
    painter.drawText(under(ramp), Qt::AlignHCenter, tr("%L1 of %L2").arg(*marked_).arg(limit_));
}

} // namespace sw::ui
