// A sector level being played: its status bar, its buttons, and what is shown over the picture. All of these keep to
// the inks that every pack's palette has.
#include "console/automap.h"
#include "console/icons.h"
#include "console/key_looks.h"
#include "console/notes.h"
#include "console/screens.h"

namespace sw::console {
namespace {

constexpr int kLowHealth = 25;
constexpr int kHurtTics = 10;
constexpr int kShotTics = 6;
constexpr int kKeysInRow = 3;

void drawGauge(const Canvas& canvas, int x, std::string_view name, int value, Ink ink) {
    canvas.centred({x, 10}, Text(value).view(), ink);
    canvas.centred({x, 22}, name, kDim, 1);
}

void drawHeldKeys(const Canvas& canvas, const pack::LevelArt& art, rules::KeySet keys) {
    int shown = 0;
    for (unsigned key = 1; key <= keys && shown < 2 * kKeysInRow; key <<= 1) {
        if (const KeyColour* colour = colourOfKeys(art, static_cast<rules::KeySet>(keys & key))) {
            drawIcon(canvas, {120 + 9 * (shown % kKeysInRow), 7 + 13 * (shown / kKeysInRow)}, kKeyIcon, colour->ink);
            ++shown;
        }
    }
}

void drawSectorStatus(const State& state, const Canvas& canvas, const SectorGame& played) {
    const world::State game = played.state();
    const world::Player& player = game.player;
    drawGauge(canvas, 52, "Health", std::max<int>(player.health, 0), player.health <= kLowHealth ? kAlarm : kWhite);
    drawGauge(canvas, 93, "Armour", std::max<int>(player.armour, 0), player.armour > 0 ? inkOf(Hue::Sky) : kPressed);
    drawHeldKeys(canvas, played.map().art(), player.keys);

    drawIcon(canvas, {151, 8}, kStarIcon, kAccent);
    canvas.text({157, 5}, Text(int{player.secrets}, "/", int{game.summary.allSecrets}).view(), kWhite, 1);
    drawIcon(canvas, {194, 8}, kHeartIcon, kAlarm);
    canvas.text({200, 5}, Text(played.lives()).view(), kWhite, 1);
    canvas.text({148, 17}, Text(state.score()).view(), kAccent, 1);

    const Rect mapFace{211, 3, 27, 22};
    canvas.rounded(mapFace, state.showsMap ? kAccent : kPanel);
    canvas.centred(mapFace.middle(), "Map", state.showsMap ? kBlack : kWhite, 1);
}

/// Inks every other pixel, so that the picture shows through.
void veil(const Canvas& canvas, Rect area, Ink ink) {
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x + (area.x + y) % 2; x < area.right(); x += 2)
            canvas.frame().pixels[y * kScreenWidth + x] = ink;
}

void drawHarm(const Canvas& canvas, const SectorGame& played) {
    const world::State game = played.state();
    const Rect area = kPlayArea;
    if (game.summary.playerIsDead) {
        const int fallen = std::min(area.height * 2 * played.deadTics() / SectorGame::kDyingTics, area.height);
        veil(canvas, {area.x, area.y, area.width, fallen}, kAlarm);
        drawBanner(canvas, "You died");
    } else if (const int age = game.summary.tic - game.player.hurtAt; game.player.hurtAt > 0 && age < kHurtTics) {
        const int width = 2 * (kHurtTics - age);
        veil(canvas, {area.x, area.y, area.width, width}, kAlarm);
        veil(canvas, {area.x, area.bottom() - width, area.width, width}, kAlarm);
        veil(canvas, {area.x, area.y, width, area.height}, kAlarm);
        veil(canvas, {area.right() - width, area.y, width, area.height}, kAlarm);
        canvas.outline(area, width / 4, kAlarm);
    }
}

void drawShot(const Canvas& canvas, const world::State& game) {
    const int age = game.summary.tic - game.player.firedAt;
    if (game.player.firedAt == 0 || age >= kShotTics)
        return;
    const Pixel middle = kPlayArea.middle();
    for (const Pixel way : {Pixel{1, 0}, Pixel{-1, 0}, Pixel{0, 1}, Pixel{0, -1}}) {
        const int reach = 8 + 2 * age;
        canvas.arrow({middle.x - way.x * reach, middle.y - way.y * reach}, way, 5, kAccent);
    }
    canvas.disc(middle, 2 * (kShotTics - age), kWhite);
}

/// Returns whether it still shows.
bool drawNote(const Canvas& canvas, const Note& note) {
    constexpr int kPadding = 7;
    constexpr int kWidest = kScreenWidth - 2 * kPadding;
    if (note.age >= Canvas::readingTime(note.text.view(), kWidest))
        return false;
    const int width = std::min(Canvas::widthOf(note.text.view()), kWidest);
    const Rect plate{(kWidest - width) / 2, kPlayArea.y + 3, width + 2 * kPadding, 26};
    canvas.rounded(plate, kPaper);
    canvas.scrolling({plate.x + kPadding, plate.middle().y}, width, note.text.view(), note.ink, note.age);
    return true;
}

void drawNotes(const State& state, const Canvas& canvas, const SectorGame& played) {
    if (const std::optional<Note> note = latestNote(played); note && drawNote(canvas, *note))
        return;
    const Note title{state.titleOf(state.entry), kWhite, state.playedFor};
    if (drawNote(canvas, title) || !played.hasBosses())
        return;
    const int afterTitle = state.playedFor - Canvas::readingTime(title.text.view(), kScreenWidth);
    drawNote(canvas, {Text("Reach the boss"), kAccent, afterTitle});
}

void drawSectorButtons(const State& state, const Ui& ui, const SectorGame& played) {
    const auto face = [&](Rect button, std::string_view label, const Text& figure) {
        const Rect plate{button.x + 3, button.y + 10, button.width - 6, button.height - 13};
        const Pixel middle = plate.middle();
        ui.canvas.rounded(plate, ui.gestures.holds(button) ? kPressed : kPaper);
        ui.canvas.centred({middle.x, figure.view().empty() ? middle.y : middle.y - 4}, label, kWhite);
        ui.canvas.centred({middle.x, middle.y + 10}, figure.view(), kDim, 1);
    };
    const Text bullets(std::max<int>(played.state().player.ammunition[0], 0));
    face(kFireButton, state.showsMap ? "-" : "Fire", state.showsMap ? Text() : bullets);
    face(kUseButton, state.showsMap ? "+" : "Use", Text());

    const auto step = [&](Rect button, Pixel way) {
        const Pixel middle{button.middle().x, button.y + 27};
        ui.canvas.rounded(Rect{middle.x, middle.y}.inset(-11), ui.gestures.holds(button) ? kPressed : kPaper);
        ui.canvas.arrow(middle, way, 6, kDim);
    };
    step(kStepLeftButton, {-1, 0});
    step(kStepRightButton, {1, 0});
    if (state.control() == Control::Touch)
        step(kStepBackButton, {0, 1});
}

} // namespace

void playSectors(State& state, Ui& ui, SectorGame& played, int elapsed) {
    if (ui.tapped(kMapButton))
        state.showsMap = !state.showsMap;
    world::Command wanted = steerSectors(state, ui.gestures);
    wanted.use = ui.gestures.click || (!state.showsMap && ui.tapped(kUseButton));
    wanted.fire = !state.showsMap && ui.gestures.holds(kFireButton);
    played.advance(wanted, elapsed);

    if (state.showsMap) {
        const int change = int{ui.tapped(kUseButton)} - int{ui.tapped(kFireButton)};
        state.mapZoom = std::clamp(state.mapZoom + change, 0, closestZoom(played));
        drawAutomap(ui.canvas.frame(), played, state.mapZoom);
    } else {
        played.draw(ui.canvas.frame());
        drawShot(ui.canvas, played.state());
    }
    drawHarm(ui.canvas, played);
    drawNotes(state, ui.canvas, played);
    drawSectorStatus(state, ui.canvas, played);
    if (state.inputs.touchWorks)
        drawSectorButtons(state, ui, played);
    if (played.over())
        state.endLevel();
}

} // namespace sw::console
