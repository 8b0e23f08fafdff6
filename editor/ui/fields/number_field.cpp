#include "ui/fields/number_field.h"

#include "ui/common/text.h"

#include <QKeyEvent>
#include <QLineEdit>

#include <cmath>

namespace sw::ui {

NumberField::NumberField(double step, bool fractional) : step_(step), fractional_(fractional) {
    lineEdit()->setPlaceholderText(tr("mixed"));
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberField::submit);
}

void NumberField::setValue(std::optional<double> value) {
    shown_ = value ? QString::number(*value, 'g', 10) : QString();
    if (value && !unit_.isEmpty())
        shown_ += ' ' + unit_;
    if (text() != shown_)
        lineEdit()->setText(shown_);
}

void NumberField::stepBy(int steps) {
    submit();
    Q_EMIT shifted(steps * step_);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-32768") + 36, QAbstractSpinBox::sizeHint().height()};
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        lineEdit()->setText(shown_);
    QAbstractSpinBox::keyPressEvent(event);
}

void NumberField::wheelEvent(QWheelEvent* event) {
    // Scrolling past a field must not change the level.
    if (hasFocus())
        QAbstractSpinBox::wheelEvent(event);
    else
        event->ignore();
}

void NumberField::submit() {
    const QString typed = text().trimmed();
    if (typed == shown_)
        return;
    lineEdit()->setText(shown_);
    const bool relative = typed.startsWith("++") || typed.startsWith("--");
    bool valid = false;
    QString digits = typed.mid(relative ? 1 : 0);
    if (digits.endsWith(unit_))
        digits.chop(unit_.size());
    const double value = fractional_ ? digits.toDouble(&valid) : digits.toInt(&valid);
    if (!valid || !std::isfinite(value) || (relative && std::abs(value) > 0xFFFF))
        Q_EMIT rejected(typed);
    else if (relative)
        Q_EMIT shifted(value);
    else
        Q_EMIT entered(value);
}

} // namespace sw::ui
