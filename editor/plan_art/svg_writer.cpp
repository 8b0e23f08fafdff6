#include "plan_art/svg_writer.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <fmt/core.h>

#include <cmath>
#include <map>

namespace sw::ui {
namespace {

/// Some viewers refuse an attribute of many megabytes, so long runs of strokes are cut into several paths.
constexpr std::size_t kLongestSvgStroke = 100'000;

double inHundredths(double value) {
    return std::round(value * 100) / 100;
}

/// `role` is "fill" or "stroke".
std::string svgPaint(std::string_view role, const QColor& colour) {
    std::string paint = fmt::format(R"( {}="#{:06x}")", role, colour.rgb() & RGB_MASK);
    if (colour.alpha() < 255)
        paint += fmt::format(R"( {}-opacity="{:.2f}")", role, colour.alphaF());
    return paint;
}

class SvgEngine final : public QPaintEngine {
public:
    SvgEngine() : QPaintEngine(AllFeatures) {}

    const std::string& elements() const { return elements_; }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return SVG; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush().style() != Qt::NoBrush); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        addPath(path, mode != PolylineMode && painter()->brush().style() != Qt::NoBrush);
    }

    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& part) override {
        drawImage(place, pixmap.toImage(), part, {});
    }

    /// The whole image, unturned.
    void drawImage(const QRectF& place, const QImage& image, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {
        const auto [known, isNew] = images_.try_emplace(image.cacheKey(), images_.size());
        if (isNew) {
            QBuffer png;
            image.save(&png, "PNG");
            elements_ += fmt::format(
                R"(<defs><image id="p{}" width="{}" height="{}" xlink:href="data:image/png;base64,{}"/></defs>)"
                "\n",
                known->second, image.width(), image.height(), png.data().toBase64().toStdString());
        }
        const QRectF shown = painter()->transform().mapRect(place);
        elements_ += fmt::format(R"svg(<use xlink:href="#p{}" transform="matrix({:.4g} 0 0 {:.4g} {:g} {:g})"{}/>)svg"
                                 "\n",
                                 known->second, shown.width() / image.width(), shown.height() / image.height(),
                                 inHundredths(shown.x()), inHundredths(shown.y()), opacity());
    }

private:
    std::string opacity() const {
        return painter()->opacity() < 1 ? fmt::format(R"( opacity="{:.2f}")", painter()->opacity()) : std::string();
    }

    std::string styleOf(const QPainterPath& path, bool filled) const {
        std::string style = opacity();
        if (filled)
            style += svgPaint("fill", painter()->brush().color());
        if (filled && path.fillRule() == Qt::WindingFill)
            style += R"( fill-rule="nonzero")";
        if (const QPen& pen = painter()->pen(); pen.style() != Qt::NoPen) {
            const double width = pen.widthF() * std::sqrt(std::abs(painter()->transform().determinant()));
            style += svgPaint("stroke", pen.color()) + fmt::format(R"( stroke-width="{:g}")", inHundredths(width));
            if (pen.capStyle() == Qt::RoundCap)
                style += R"( stroke-linecap="round")";
        }
        if (!painter()->testRenderHint(QPainter::Antialiasing))
            style += R"( shape-rendering="crispEdges")";
        return style;
    }

    void addPath(const QPainterPath& path, bool filled) {
        const QPainterPath shown = painter()->transform().map(path);
        const std::string style = styleOf(path, filled);
        std::string data;
        const auto flush = [&] {
            if (!data.empty())
                elements_ += fmt::format("<path d=\"{}\"{}/>\n", data, style);
            data.clear();
        };
        for (int index = 0; index < shown.elementCount(); ++index) {
            const QPainterPath::Element element = shown.elementAt(index);
            if (element.isMoveTo() && !filled && data.size() > kLongestSvgStroke)
                flush();
            constexpr std::string_view kCommands = "MLC "; // By `QPainterPath::ElementType`.
            data +=
                fmt::format("{}{:g} {:g}", kCommands[element.type], inHundredths(element.x), inHundredths(element.y));
        }
        flush();
    }

    std::string elements_;
    std::map<qint64, std::size_t> images_; ///< Their numbers, by their keys.
};

class SvgDevice final : public QPaintDevice {
public:
    SvgDevice(QSize size, SvgEngine& engine) : size_(size), engine_(engine) {}

    QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    int metric(PaintDeviceMetric which) const override {
        constexpr int kDotsPerInch = 96;
        switch (which) {
        case PdmWidth: return size_.width();
        case PdmHeight: return size_.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return kDotsPerInch;
        }
    }

private:
    QSize size_;
    SvgEngine& engine_;
};

} // namespace

std::string svgOf(QSize size, const std::function<void(QPainter&)>& draw) {
    SvgEngine engine;
    SvgDevice device(size, engine);
    QPainter painter(&device);
    draw(painter);
    painter.end();
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}" fill="none" fill-rule="evenodd" stroke-linejoin="round">)"
        "\n{2}</svg>\n",
        size.width(), size.height(), engine.elements());
}

} // namespace sw::ui
