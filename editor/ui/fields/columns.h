// Widgets side by side, in as many columns as there is room for.
#pragma once

#include <QWidget>

class QGridLayout;

namespace sw::ui {

/// They fill it a column at a time.
class Columns : public QWidget {
public:
    Columns(std::vector<QWidget*> parts, QSize spacing);

    /// As narrow as one column, so that it is told when there is no room for more.
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int widthInRows(std::size_t rows) const;
    void arrange(std::size_t rows);

    std::vector<QWidget*> parts_;
    QGridLayout* grid_;
    std::size_t rows_ = 0;
};

} // namespace sw::ui
