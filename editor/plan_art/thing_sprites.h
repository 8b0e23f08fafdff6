// A thing on the plan: its sprite on a disc of its size, and an arrowhead on the rim for the way that it faces.
#pragma once

#include "level/assets.h"
#include "level/records.h"
#include "profile/profile.h"

#include <QImage>

#include <map>
#include <tuple>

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
        QImage image;
        QSizeF units; ///< Empty for a type that has no sprite.
    };
    /// A body serves every angle, so that a change of scale has few large stamps to make.
    enum class Part { Disc, Body, Arrow };
    using StampKey = std::tuple<Part, int, int, QRgb>; ///< With the type, the angle and the colour.

    const Sprite& spriteOf(int type);
    /// As a radius in pixels.
    double roomForSprite(int type) const;
    void drawBody(QPainter& painter, QPointF centre, const profile::ThingType& type, const QColor& colour);
    /// `drawPart` takes a painter and a centre, and stays within `reach` pixels of that.
    template <class Draw>
    void stamp(QPainter& painter, QPointF centre, double reach, const StampKey& key, const Draw& drawPart);

    Style style_;
    std::map<int, Sprite> sprites_;
    std::map<StampKey, QImage> stamps_;
    qsizetype stampBytes_ = 0;
};

} // namespace sw::ui
