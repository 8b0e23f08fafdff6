// A picture that is made of others, as TEXTURE1 or TEXTURES defines it, and the painting of one part of it.
#pragma once

#include "formats/assets/painting.h"

namespace sw::formats {

/// What a picture was made for. `Any` is for both walls and flats.
enum class PictureUse : std::uint8_t { Wall, Flat, Any, Patch, Sprite, Graphic };

struct CompositePart {
    enum class Style : std::uint8_t { Copy, Translucent, Add, Subtract, ReverseSubtract, Modulate };

    PictureName name;
    int x = 0;
    int y = 0;
    PictureUse use = PictureUse::Patch; ///< Which of several pictures of that name is meant.
    bool flipX = false;
    bool flipY = false;
    int quarterTurns = 0;     ///< Clockwise and after the flips, from 0 to 3.
    bool usesOffsets = false; ///< The picture's origin goes to its place, and not its corner.
    Style style = Style::Copy;
    float alpha = 1; ///< Of no effect on a copy.
};

struct Composite {
    int width = 0;
    int height = 0;
    std::vector<CompositePart> parts;
    int left = 0;
    int top = 0;
    float scaleX = 1;
    float scaleY = 1;
    bool worldPanning = false;
    bool optional = false; ///< A part that no file has is no damage.
};

/// Paints the parts in turn. It stays paletted for as long as they are only paletted copies.
class Canvas {
public:
    /// `blank` is from `blankPicture`.
    Canvas(Picture blank, const Palette& palette) : picture_(std::move(blank)), palette_(palette) {}

    Result<void> paint(const Picture& source, const CompositePart& part, PaintBudget& budget);
    /// Tiles a paletted picture over what no part covers.
    void fillHoles(const Picture& pattern);
    Picture finish() &&;

private:
    std::uint32_t argbOf(const Picture& picture, std::size_t at) const;
    void turnTrueColour();

    Picture picture_;
    const Palette& palette_;
};

} // namespace sw::formats
