#include "view_options.h"

#include <QByteArray>
#include <QList>

namespace sw::cli {
namespace {

constexpr int kMaxSize = 8192;

/// Nothing unless the text is exactly so many finite numbers.
template <std::size_t Count>
std::optional<std::array<double, Count>> parseNumbers(const std::string& text, char separator) {
    const QList<QByteArray> parts = QByteArray::fromStdString(text).toLower().split(separator);
    std::array<double, Count> numbers{};
    bool sound = parts.size() == Count;
    for (std::size_t index = 0; sound && index < Count; ++index) {
        numbers[index] = parts[static_cast<qsizetype>(index)].toDouble(&sound);
        sound = sound && std::isfinite(numbers[index]);
    }
    return sound ? std::optional(numbers) : std::nullopt;
}

} // namespace

Result<QSize> parseSize(const std::string& text) {
    const auto size = parseNumbers<2>(text, 'x');
    const auto fits = [](double pixels) { return pixels >= 1 && pixels <= kMaxSize && pixels == std::floor(pixels); };
    if (!size || !std::ranges::all_of(*size, fits))
        return badInput("--size takes WxH, each from 1 to {}, such as 640x400, not \"{}\"", kMaxSize, text);
    return QSize(static_cast<int>((*size)[0]), static_cast<int>((*size)[1]));
}

Result<raster::Frame> blankFrame(const std::string& text) {
    return parseSize(text).map([](QSize size) { return raster::Frame(size.width(), size.height()); });
}

Result<std::optional<bsp::Viewpoint>> parseViewpoint(const std::optional<std::string>& text) {
    if (!text)
        return std::nullopt;
    const auto at = parseNumbers<3>(*text, ',');
    if (!at || !inMapRange((*at)[0]) || !inMapRange((*at)[1]))
        return badInput("--at takes X,Y,DEGREES with X and Y from {} to {}, such as --at=64,-128,90, not \"{}\"",
                        kMinUnits, kMaxUnits, *text);
    return viewpoint((*at)[0], (*at)[1], (*at)[2]);
}

bsp::Viewpoint viewpoint(double x, double y, double degrees) {
    return {{static_cast<float>(x), static_cast<float>(y)}, static_cast<float>(std::fmod(degrees, 360))};
}

} // namespace sw::cli
