#include "ui/common/icons.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <cassert>

namespace sw::ui {
namespace {

class SvgIcon : public QIconEngine {
public:
    explicit SvgIcon(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new SvgIcon(svg_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Disabled ? mix(theme().window, theme().text, 0.3) : theme().text;
        QByteArray svg = svg_;
        svg.replace("currentColor", colour.name().toLatin1());
        svg.replace("@error", theme().error.name().toLatin1());
        svg.replace("@warning", theme().warning.name().toLatin1());
        QSvgRenderer(svg).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QByteArray svg_;
};

} // namespace

QIcon icon(std::string_view name) {
    QFile file(":/icons/" + toQString(name) + ".svg");
    [[maybe_unused]] const bool found = file.open(QIODevice::ReadOnly);
    assert(found);
    return QIcon(new SvgIcon(file.readAll()));
}

} // namespace sw::ui
