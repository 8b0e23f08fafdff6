#include "ui/common/labels.h"

namespace sw::ui {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setProperty("role", "muted");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::setWhole(const QString& whole) {
    whole_ = whole;
    setText(fontMetrics().elidedText(whole, Qt::ElideRight, contentsRect().width()));
    setToolTip(plainTip(QString(whole).replace(" · ", "\n")));
}

} // namespace sw::ui
