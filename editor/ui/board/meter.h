// Bars of bytes against a limit.
#pragma once

#include <QWidget>

#include <vector>

class QProgressBar;

namespace sw::ui {

/// Shows bytes against a limit, and past it turns red and says so.
void setMeter(QProgressBar& meter, std::size_t used, std::size_t limit, const QString& text);

QString kibibytes(std::size_t bytes);

/// A bar of coloured parts, with their names and sizes below it.
class PartsMeter : public QWidget {
public:
    struct Part {
        QString name;
        std::size_t bytes = 0;
        QColor colour;
    };

    PartsMeter();

    /// Empty parts are left out.
    void setParts(std::vector<Part> parts, std::size_t limit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Part> parts_;
    std::size_t limit_ = 1;
};

} // namespace sw::ui
