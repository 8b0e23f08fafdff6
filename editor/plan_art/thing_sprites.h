// A thing on the plan: its sprite on a disc of its size, and an arrowhead on the rim for the way that it faces.
#pragma once

#include "level/assets.h"
#include "level/records.h"
#include "profile/profile.h"

#include <QImage>

#include <map>

class QPainter;

namespace sw::ui {

/// Keeps each mark as a picture, so that panning only copies pixels.
class ThingSprites {
public:
    /// All that the marks have in common.
    struct Style {
        std::shared_ptr<const Assets> assets; ///< Null for plain discs.
        const profile::Profile* profile = nullptr;
        double scale = 1; ///< The plan's.
        double ratio = 1; ///< Of the device's pixels.
        QRgb paper = 0;

        bool operator==(const Style&) const = default;
    };

    void follow(const Style& style);
    /// Of its disc, in pixels.
    double radiusOf(int type) const;
    void draw(QPainter& painter, QPointF centre, const Thing& thing, const QColor& colour);

private:
    struct Sprite {
        QImage image; ///< Null for a type that has none.
        QSizeF units;
        QImage shrunk; ///< To the size at which it was last drawn.
    };

    Sprite& spriteOf(int type);
    void drawAfresh(QPainter& painter, QPointF centre, int type, int angle, const QColor& colour);

    Style style_;
    std::map<int, Sprite> sprites_;
    std::map<std::tuple<int, int, QRgb>, QImage> stamps_; ///< By type, angle and colour.
    qsizetype stampBytes_ = 0;
};

} // namespace sw::ui
