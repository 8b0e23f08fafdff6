// The dark and the light theme.
#include "rig.h"
#include "ui/common/theme.h"
#include "window_parts.h"

#include <QSettings>

#include <semaphore>
#include <set>

using namespace sw;
using namespace sw::test;

namespace {

/// As the Web Content Accessibility Guidelines define it.
double contrastOf(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
               0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

} // namespace

TEST_CASE("a theme shows at once, is remembered, and keeps text and marks legible") {
    Rig rig;
    rig.load(SectorLevel(Sketch().sector({rectangle(0, 0, 256, 256)}).records()));
    for (const QString name : {"light", "dark"}) {
        rig.trigger("theme." + name);
        const ui::Theme& colours = ui::theme();
        CHECK((colours.paper.lightness() > 128) == (name == "light"));
        CHECK(QSettings().value("window/theme").toString() == name);
        const QImage plan = rig.window().plan().grab().toImage();
        CHECK(plan.pixelColor(rig.pixel({400, 400}) * plan.devicePixelRatio()) == colours.paper);
        CHECK(rig.widget("swatches").palette().color(QPalette::Text) == colours.text);
        for (const QColor& text : {colours.text, colours.muted, colours.accent, colours.error, colours.warning})
            CHECK(std::min(contrastOf(text, colours.window), contrastOf(text, colours.base)) >= 4.5);
        for (const QColor& mark : {colours.wall, colours.portal, colours.special, colours.selected, colours.hovered,
                                   colours.start, colours.thing, colours.camera})
            CHECK(contrastOf(mark, colours.paper) >= 3);
    }
}
