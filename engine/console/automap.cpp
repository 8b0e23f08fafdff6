#include "console/automap.h"

#include "common/doom.h"
#include "console/icons.h"
#include "console/key_looks.h"

namespace sw::console {
namespace {

/// Between a note at the top and the buttons, which the map runs on under.
constexpr Rect kMapRoom{8, kPlayArea.y + 10, kScreenWidth - 16, 232};
/// Pixels to a map unit.
constexpr float kClosestScale = 0.5F;

constexpr Ink kMapGround = kBlack;
constexpr Ink kMapStep = inkOf(Hue::Slate, 6);
constexpr Ink kMapWall = inkOf(Hue::Slate, 13);
constexpr Ink kMapSwitch = inkOf(Hue::Cyan, 12);
constexpr Ink kMapTeleport = inkOf(Hue::Violet);
constexpr Ink kMapExit = inkOf(Hue::Green);

struct Extent {
    Vec2 middle;
    Vec2 size;
};

Extent extentOf(const pack::PackScene& level) {
    // The root's box holds every seg. A level without nodes is a single room.
    const bool hasNodes = level.depth() > 0;
    scene::Bounds box =
        hasNodes ? level.node(level.root()).bounds : scene::Bounds{INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN};
    for (std::uint32_t index = 0; !hasNodes && index < level.lineCount(); ++index) {
        const scene::Line line = level.line(index);
        for (const Vec2 end : {line.from, line.to}) {
            const auto x = static_cast<std::int16_t>(end.x);
            const auto y = static_cast<std::int16_t>(end.y);
            box = {std::min(box.left, x), std::min(box.bottom, y), std::max(box.right, x), std::max(box.top, y)};
        }
    }
    const Vec2 low{static_cast<float>(box.left), static_cast<float>(box.bottom)};
    const Vec2 high{static_cast<float>(box.right), static_cast<float>(box.top)};
    return {(low + high) * 0.5F, {std::max(high.x - low.x, 1.0F), std::max(high.y - low.y, 1.0F)}};
}

float fittingScale(const Extent& extent) {
    return std::min({kMapRoom.width / extent.size.x, kMapRoom.height / extent.size.y, kClosestScale});
}

class MapPen {
public:
    MapPen(Frame& frame, const Extent& extent, Vec2 player, int zoom)
        : canvas(frame, kPlayArea), scale_(fittingScale(extent) * static_cast<float>(1 << zoom)) {
        const auto centre = [this](float wanted, float middle, float size, int room) {
            const float spare = std::max((size - static_cast<float>(room) / scale_) / 2, 0.0F);
            return std::clamp(wanted, middle - spare, middle + spare);
        };
        const Pixel middle = kMapRoom.middle();
        origin_ = {
            static_cast<float>(middle.x) - scale_ * centre(player.x, extent.middle.x, extent.size.x, kMapRoom.width),
            static_cast<float>(middle.y) + scale_ * centre(player.y, extent.middle.y, extent.size.y, kMapRoom.height)};
    }

    Pixel pixelOf(Vec2 place) const {
        return {static_cast<int>(origin_.x + place.x * scale_), static_cast<int>(origin_.y - place.y * scale_)};
    }

    static bool mayShow(Pixel from, Pixel to) {
        return std::max(from.x, to.x) >= 0 && std::min(from.x, to.x) < kScreenWidth &&
               std::max(from.y, to.y) >= kPlayArea.y && std::min(from.y, to.y) < kScreenHeight;
    }

    /// It covers only the ground and steps.
    void thinLine(Pixel from, Pixel to, Ink ink) const {
        std::uint8_t* const pixels = canvas.frame().pixels.data();
        forEachPixel(from, to, [=](Pixel at) {
            if (!kPlayArea.contains(at))
                return;
            std::uint8_t& pixel = pixels[at.y * kScreenWidth + at.x];
            if (pixel == kMapGround || pixel == kMapStep)
                pixel = ink;
        });
    }

    void thickLine(Pixel from, Pixel to, int thickness, Ink ink) const {
        forEachPixel(from, to, [&](Pixel at) {
            canvas.fill({at.x - thickness / 2, at.y - thickness / 2, thickness, thickness}, ink);
        });
    }

    /// One that is out of sight waits at the edge.
    void mark(Vec2 place, Icon icon, Ink ink) const {
        const Pixel at = pixelOf(place);
        const Pixel shown{std::clamp(at.x, kMapRoom.x, kMapRoom.right()),
                          std::clamp(at.y, kMapRoom.y, kMapRoom.bottom())};
        canvas.rounded(Rect{shown.x, shown.y, 1, 1}.inset(-6), kPanel);
        drawIcon(canvas, shown, icon, ink);
    }

    const Canvas canvas;

private:
    static void forEachPixel(Pixel from, Pixel to, auto visit) {
        const int across = __builtin_abs(to.x - from.x);
        const int down = __builtin_abs(to.y - from.y);
        const Pixel step{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
        visit(from);
        for (int error = across - down; from != to; visit(from)) {
            const int doubled = 2 * error;
            if (doubled > -down) {
                error -= down;
                from.x += step.x;
            }
            if (doubled < across) {
                error += across;
                from.y += step.y;
            }
        }
    }

    float scale_;
    Vec2 origin_;
};

/// Nothing for a line that the map keeps quiet about, such as a trap or a door that is meant to be secret.
std::optional<Ink> inkOfSpecial(const pack::LevelArt& art, const rules::Action& action, bool isSecret) {
    if (!action.byPlayer.any())
        return std::nullopt;
    if (action.effect == rules::Effect::Exit)
        return action.secret ? std::nullopt : std::optional(kMapExit);
    if (action.lock.keys() != 0) {
        const KeyColour* colour = colourOfKeys(art, action.lock.keys());
        return colour ? colour->ink : kWhite;
    }
    if (isSecret)
        return std::nullopt;
    if (action.effect == rules::Effect::Teleport)
        return kMapTeleport;
    return action.byPlayer.use || action.byPlayer.shot ? std::optional(kMapSwitch) : std::nullopt;
}

void drawWallsAndSteps(const MapPen& pen, const pack::PackScene& level, const world::State& state) {
    for (std::uint32_t index = 0; index < level.lineCount(); ++index) {
        const scene::Line line = level.line(index);
        const Pixel from = pen.pixelOf(line.from);
        const Pixel to = pen.pixelOf(line.to);
        // A line within one pixel adds nothing to those that it joins.
        if (from == to || !MapPen::mayShow(from, to) || (line.flags & doom::kNotOnMap) != 0)
            continue;
        if (line.frontSector == scene::kNone || line.backSector == scene::kNone || (line.flags & doom::kSecret) != 0) {
            pen.thinLine(from, to, kMapWall);
            continue;
        }
        const world::Heights front = state.heights(line.frontSector);
        const world::Heights back = state.heights(line.backSector);
        if (front.floor != back.floor || (front.ceiling <= front.floor) != (back.ceiling <= back.floor))
            pen.thinLine(from, to, kMapStep);
    }
}

/// Of those that are not used up.
void forEachSpecial(const pack::PackMap& map, const world::State& state,
                    FunctionRef<void(const scene::Line&, const rules::Action&)> visit) {
    // In a pack of version 1, lines share their triggers.
    for (world::Index index = 0; map.scene().version1() && index < map.scene().lineCount(); ++index)
        if (const world::Line line = map.line(index); state.isLive(line))
            visit(map.scene().line(index), map.trigger(line.trigger).action);
    for (world::Index index = 0; index < state.triggers.size(); ++index)
        if (const world::Trigger trigger = map.trigger(index);
            trigger.line != world::kNone && !state.triggers[index].usedUp)
            visit(map.scene().line(trigger.line), trigger.action);
}

void drawSpecials(const MapPen& pen, const pack::PackMap& map, const world::State& state) {
    std::optional<Vec2> exit;
    forEachSpecial(map, state, [&](const scene::Line& line, const rules::Action& action) {
        const std::optional<Ink> ink = inkOfSpecial(map.art(), action, (line.flags & doom::kSecret) != 0);
        if (!ink)
            return;
        if (action.effect == rules::Effect::Exit)
            exit = (line.from + line.to) * 0.5F;
        const Pixel from = pen.pixelOf(line.from);
        const Pixel to = pen.pixelOf(line.to);
        if (MapPen::mayShow(from, to))
            pen.thickLine(from, to, action.lock.keys() != 0 ? 3 : 1, *ink);
    });
    if (exit)
        pen.mark(*exit, kFlagIcon, kMapExit);
}

void markThings(const MapPen& pen, const SectorGame& game, const world::State& state) {
    const pack::PackMap& map = game.map();
    const auto placeOf = [](auto thing) { return Vec2{static_cast<float>(thing.x), static_cast<float>(thing.y)}; };
    for (world::Index index = 0; index < state.fates.size(); ++index) {
        const pack::PlacedThing thing = map.placed(index);
        if (state.fates[index] == world::Fate::Gone || map.art().look(thing.type).marker != pack::Marker::Key)
            continue;
        if (const KeyColour* colour = colourOfKeys(map.art(), map.gift(index).key))
            pen.mark(placeOf(thing), kKeyIcon, colour->ink);
    }
    for (std::uint32_t index = 0; game.hasBosses() && index < map.bosses().size(); ++index)
        pen.mark(placeOf(map.bosses()[index]), kSkullIcon, inkOf(Hue::Orange));
}

void markPlayer(const MapPen& pen, const render::Camera& eye) {
    const Pixel at = pen.pixelOf(eye.position);
    const Vec2 way = heading(eye.angle);
    const auto arrowhead = [&](float size, Ink ink) {
        constexpr int kReach = 14;
        pen.canvas.shape(Rect{at.x, at.y, 1, 1}.inset(-kReach), ink, [=](int x, int y) {
            const Vec2 offset{static_cast<float>(x - kReach), static_cast<float>(kReach - y)};
            const float ahead = dot(offset, way);
            const float aside = __builtin_fabsf(cross(offset, way));
            return ahead + 2.4F * aside <= size && ahead + 0.8F * aside >= -0.25F * size;
        });
    };
    arrowhead(13, kMapGround);
    arrowhead(9, kWhite);
}

} // namespace

int closestZoom(const SectorGame& game) {
    const float scale = fittingScale(extentOf(game.map().scene()));
    int zoom = 0;
    while (scale * static_cast<float>(2 << zoom) <= kClosestScale)
        ++zoom;
    return zoom;
}

void drawAutomap(Frame& frame, const SectorGame& game, int zoom) {
    const world::State state = game.state();
    const render::Camera eye = game.camera();
    const MapPen pen(frame, extentOf(game.map().scene()), eye.position, zoom);
    pen.canvas.fill(kPlayArea, kMapGround);
    drawWallsAndSteps(pen, game.map().scene(), state);
    drawSpecials(pen, game.map(), state);
    markThings(pen, game, state);
    markPlayer(pen, eye);
}

} // namespace sw::console
