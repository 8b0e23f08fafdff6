// A number of one or many objects. It shows what it is given, and only reports what the user asks for.
#pragma once

#include <QAbstractSpinBox>

#include <optional>

namespace sw::ui {

class NumberField : public QAbstractSpinBox {
    Q_OBJECT

public:
    NumberField(double step, bool fractional);

    /// It follows the number, and may be typed or left out.
    void setUnit(const QString& unit) { unit_ = unit; }
    /// Nothing stands for mixed values.
    void setValue(std::optional<double> value);

    /// Reports what is typed, if anything is, as Enter does.
    void submit();

    void stepBy(int steps) override;
    QSize sizeHint() const override;

Q_SIGNALS:
    void entered(double value);
    /// By the arrows or the wheel, or typed as "++8" or "--8". Each object changes by this much.
    void shifted(double by);
    void rejected(const QString& text);

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double step_;
    bool fractional_;
    QString unit_;
    QString shown_;
};

} // namespace sw::ui
