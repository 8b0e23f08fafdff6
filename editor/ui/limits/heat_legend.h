// The colours of the heat map against counts, with a mark at the count under the pointer.
#pragma once

#include <QWidget>

#include <optional>

namespace sw::ui {

class HeatLegend : public QWidget {
public:
    HeatLegend();

    void setCounts(int limit, std::optional<int> marked);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int limit_ = 1;
    std::optional<int> marked_;
};

} // namespace sw::ui
