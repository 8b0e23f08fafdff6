#include "ui/common/notice.h"

#include <QEvent>
#include <QStyle>

namespace sw::ui {

Notice::Notice(editor::Workspace& workspace, QWidget* plan) : QLabel(plan) {
    setObjectName("notice");
    // Padding is taken from the style sheet only when the label is first shown or styled.
    setProperty("role", "notice");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    plan->installEventFilter(this);
    lifetime_.setSingleShot(true);
    connect(&lifetime_, &QTimer::timeout, this, &QWidget::hide);
    connect(&workspace, &editor::Workspace::announced, this, &Notice::announce);
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what & editor::Change::History)
            hide();
    });
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Notice::place() {
    const QRect room = parentWidget()->rect();
    const int wide = std::min(fontMetrics().size(0, text()).width() + 48, room.width() - 32);
    const int high = heightForWidth(wide);
    setGeometry((room.width() - wide) / 2, room.height() - high - 20, wide, high);
}

void Notice::announce(const QString& message, bool problem) {
    setProperty("role", problem ? "problem" : "notice");
    style()->polish(this);
    setText(message);
    place();
    show();
    lifetime_.start(3000 + 50 * static_cast<int>(std::min<qsizetype>(message.size(), 300)));
}

} // namespace sw::ui
