#include "ui/common/theme.h"

#include "ui/common/icons.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QSettings>

namespace sw::ui {
namespace {

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.raised, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, mix(colours.window, colours.text, 0.38));
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, mix(colours.window, colours.accent, themeIsLight() ? 0.3 : 0.5));
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::Disabled, QPalette::Light, colours.window);
    return palette;
}

const Theme& darkTheme() {
    static const Theme colours{.window = 0x22252B,
                               .base = 0x191B20,
                               .raised = 0x31353D,
                               .border = 0x101114,
                               .outline = 0x3D424C,
                               .text = 0xDDE1E7,
                               .muted = 0x949CAA,
                               .accent = 0x4C9BF0,
                               .chosen = 0x283D57,
                               .error = 0xF0685F,
                               .warning = 0xE8B23E,
                               .paper = 0x14161A,
                               .grid = 0x8C9BB8,
                               .wall = 0xE9ECF1,
                               .portal = 0xA3ADBD,
                               .special = 0x6FD6C4,
                               .selected = 0xFFA63D,
                               .hovered = 0x7CC0FF,
                               .start = 0x63D47B,
                               .thing = 0xC79BF0,
                               .camera = 0xFFE07A};
    return colours;
}

/// Mazes stay black, as in the game, so the marks of the plan are mid-tones that show on both.
const Theme& lightTheme() {
    static const Theme colours{.window = 0xECEEF2,
                               .base = 0xFFFFFF,
                               .raised = 0xDDE1E8,
                               .border = 0xC4C9D2,
                               .outline = 0xB0B7C3,
                               .text = 0x1C2028,
                               .muted = 0x565E6C,
                               .accent = 0x1767C8,
                               .chosen = 0xCFE1F8,
                               .error = 0xC42B22,
                               .warning = 0x8F5F00,
                               .paper = 0xFAFBFC,
                               .grid = 0x34456A,
                               .wall = 0x181C24,
                               .portal = 0x596374,
                               .special = 0x008573,
                               .selected = 0xDB5A00,
                               .hovered = 0x1478E8,
                               .start = 0x15873A,
                               .thing = 0x8445C4,
                               .camera = 0xB88000};
    return colours;
}

constexpr const char* kThemeSetting = "window/theme";
bool lightInUse = false;

} // namespace

const Theme& theme() {
    return lightInUse ? lightTheme() : darkTheme();
}

bool themeIsLight() {
    return lightInUse;
}

void chooseTheme(bool light) {
    QSettings().setValue(kThemeSetting, light ? "light" : "dark");
    applyTheme();
}

void applyTheme() {
    lightInUse = QSettings().value(kThemeSetting).toString() == "light";
    const Theme& colours = theme();
    // Widgets under a style sheet keep the palette that they were polished with.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(colours));
    QApplication::setWindowIcon(icon("sectorwright"));
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@window", colours.window},
                                                               {"@base", colours.base},
                                                               {"@raised", colours.raised},
                                                               {"@border", colours.border},
                                                               {"@outline", colours.outline},
                                                               {"@text", colours.text},
                                                               {"@muted", colours.muted},
                                                               {"@accent", colours.accent},
                                                               {"@chosen", colours.chosen},
                                                               {"@error", colours.error}})
        sheet.replace(name, colour.name());
    qApp->setStyleSheet(sheet);
}

QColor mix(const QColor& from, const QColor& to, double part) {
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * part); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

} // namespace sw::ui
