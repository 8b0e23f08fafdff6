#include "ui/plan/tracing_store.h"

#include "document/stored_keys.h"

#include <QImageReader>
#include <QSettings>

#include <cmath>

namespace sw::ui {
namespace {

/// In pixels.
constexpr int kLargestTracingSide = 8192;

/// Empty for a document without a file. The maps of a WAD each have their own.
QString tracingKeyOf(const editor::Document& document) {
    const editor::Origin& origin = document.origin();
    if (origin.sourcePath.isEmpty())
        return {};
    const QString map = origin.wad ? QString::fromStdString(document.committed().name) : QString();
    return editor::keyOfFile("tracing", origin.sourcePath) + QString::fromLatin1(QUrl::toPercentEncoding(':' + map));
}

} // namespace

TracingPicture heldOnMap(TracingPicture picture) {
    const auto held = [](double value, double lowest, double highest) {
        return std::isfinite(value) ? std::clamp(value, lowest, highest) : 0;
    };
    picture.left = held(picture.left, kMinUnits, kMaxUnits);
    picture.top = held(picture.top, kMinUnits, kMaxUnits);
    picture.width = std::max(kNarrowestTracing, held(picture.width, 0, kWidestTracing));
    picture.opacity = std::clamp(picture.opacity, 0, 100);
    return picture;
}

Result<std::shared_ptr<const TracingPicture::Sizes>> readTracingPicture(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > kLargestTracingSide)
        return badInput("{}: it is {} by {} pixels, and a picture to trace has at most {} a side; shrink it first",
                        path.toStdString(), size.width(), size.height(), kLargestTracingSide);
    const QImage image = reader.read();
    if (image.isNull())
        return badInput("{}: {}", path.toStdString(), reader.errorString().toLower().toStdString());
    return TracingPicture::sizesOf(image);
}

Tracing storedTracing(const editor::Document& document) {
    const QString key = tracingKeyOf(document);
    const QStringList values = key.isEmpty() ? QStringList() : QSettings().value(key).toStringList();
    return {values.value(0),
            heldOnMap({nullptr, values.value(1).toDouble(), values.value(2).toDouble(), values.value(3).toDouble(),
                       values.value(4).toInt()}),
            values.value(5) != "hidden"};
}

void storeTracing(const editor::Document& document, const Tracing& tracing) {
    const QString key = tracingKeyOf(document);
    if (key.isEmpty())
        return;
    if (tracing.path.isEmpty())
        return QSettings().remove(key);
    const TracingPicture& picture = tracing.picture;
    const auto exact = [](double value) { return QString::number(value, 'g', QLocale::FloatingPointShortest); };
    QSettings().setValue(key, QStringList{tracing.path, exact(picture.left), exact(picture.top), exact(picture.width),
                                          QString::number(picture.opacity), tracing.shown ? "shown" : "hidden"});
}

} // namespace sw::ui
