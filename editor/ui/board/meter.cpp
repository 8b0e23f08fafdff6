#include "ui/board/meter.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QProgressBar>

namespace sw::ui {

void setMeter(QProgressBar& meter, std::size_t used, std::size_t limit, const QString& text) {
    meter.setRange(0, static_cast<int>(limit));
    meter.setValue(static_cast<int>(std::min(used, limit)));
    meter.setFormat(used > limit ? tr("%1: too much").arg(text) : text);
    const QColor fill = mix(theme().base, used > limit ? theme().error : theme().accent, 0.55);
    meter.setStyleSheet(QString("QProgressBar::chunk { background: %1; }").arg(fill.name()));
    meter.setProperty("meter", true);
}

QString kibibytes(std::size_t bytes) {
    return tr("%L1 KiB").arg(static_cast<double>(bytes) / 1024, 0, 'f', 1);
}

} // namespace sw::ui
