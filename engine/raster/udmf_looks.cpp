#include "raster/udmf_looks.h"

#include "level/field_values.h"
#include "level/fields.h"
#include "level/letters.h"

#include <algorithm>
#include <cmath>

namespace sw::raster {
namespace {

// Values are held within these, so that places in a picture fit their fixed-point numbers.
constexpr double kLargestValue = 1 << 24;
constexpr double kLargestScale = 1024;

/// Reads those fields of one record that its level's port has.
template <class Record>
class FieldReader {
public:
    FieldReader(const SectorLevel& level, const Record& record) : level_(level), record_(record) {}

    double number(std::string_view key, double usual = 0) const {
        const profile::Field* field = given(key);
        const double value = field ? numberOf(record_, *field, level_.dialect()) : usual;
        return std::isfinite(value) ? std::clamp(value, -kLargestValue, kLargestValue) : usual;
    }
    bool flag(std::string_view key) const { return number(key) != 0; }
    /// In any letter case.
    bool says(std::string_view key, std::string_view word) const {
        const profile::Field* field = given(key);
        const FieldValue value = field ? valueOf(record_, *field, level_.dialect()) : FieldValue();
        const auto* text = std::get_if<std::string>(&value);
        return text && toLower(*text) == word;
    }
    Rgb colour(std::string_view key, Rgb usual) const {
        return Rgb::of(static_cast<std::uint32_t>(static_cast<int>(number(key, usual.packed()))));
    }
    /// ZDoom takes 0 for 1.
    float scale(std::string_view key) const {
        const double value = number(key);
        const double size = std::clamp(std::abs(value), 1 / kLargestScale, kLargestScale);
        return value == 0 ? 1 : static_cast<float>(std::copysign(size, value));
    }
    OwnLight light(std::string_view level, std::string_view absolute) const {
        return {static_cast<int>(number(level)), flag(absolute)};
    }

private:
    /// Null unless the record has the key, and the port knows it.
    const profile::Field* given(std::string_view key) const {
        return record_.extras.find(key) ? level_.profile().field(kindOf<Record>(), key) : nullptr;
    }

    const SectorLevel& level_;
    const Record& record_;
};

PartLook planeLook(const FieldReader<Sector>& read, const std::string& plane) {
    return {{read.number("xpanning" + plane), read.number("ypanning" + plane), read.scale("xscale" + plane),
             read.scale("yscale" + plane), static_cast<float>(read.number("rotation" + plane))},
            read.light("light" + plane, "light" + plane + "absolute")};
}

PartLook wallLook(const FieldReader<Sidedef>& read, const std::string& part) {
    return {{read.number("offsetx" + part), read.number("offsety" + part), read.scale("scalex" + part),
             read.scale("scaley" + part)},
            read.light("light" + part, "lightabsolute" + part)};
}

} // namespace

SectorLook lookOf(const SectorLevel& level, const Sector& sector) {
    const FieldReader read(level, sector);
    const Tint plain;
    return {planeLook(read, "floor"),
            planeLook(read, "ceiling"),
            {read.colour("lightcolor", plain.light), read.colour("fadecolor", plain.fog),
             static_cast<std::uint8_t>(std::lround(255 * std::clamp(read.number("desaturation"), 0.0, 1.0)))}};
}

SideLook lookOf(const SectorLevel& level, const Sidedef& side) {
    const FieldReader read(level, side);
    SideLook look{.upper = wallLook(read, "_top"),
                  .middle = wallLook(read, "_mid"),
                  .lower = wallLook(read, "_bottom"),
                  .light = read.light("light", "lightabsolute"),
                  .litInFog = read.flag("lightfog"),
                  .wrapsMiddle = read.flag("wrapmidtex")};
    if (read.flag("nofakecontrast"))
        look.contrast = Contrast::None;
    else if (read.flag("smoothlighting"))
        look.contrast = Contrast::Smooth;
    return look;
}

LineLook lookOf(const SectorLevel& level, const Linedef& line) {
    const FieldReader read(level, line);
    double alpha = read.number("alpha", 1);
    if (read.flag("transparent"))
        alpha = 0.25;
    else if (read.flag("translucent"))
        alpha = 0.75;
    return {Blend::of(alpha, read.says("renderstyle", "add")), read.flag("wrapmidtex")};
}

} // namespace sw::raster
