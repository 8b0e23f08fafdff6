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

constexpr const char* kThemeSetting = "window/theme";

} // namespace

void chooseTheme(bool light) {
    QSettings().setValue(kThemeSetting, light ? "light" : "dark");
    applyTheme();
}

void applyTheme() {
    setThemeIsLight(QSettings().value(kThemeSetting).toString() == "light");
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

} // namespace sw::ui
