#include "console/notes.h"

#include "console/key_looks.h"

namespace sw::console {
namespace {

Note noteOfLock(const pack::LevelArt& art, const world::Player& player) {
    const KeyColour* colour = colourOfKeys(art, missingKeys(player.lockedOutBy, player.keys));
    if (!colour)
        return {Text("Needs a key")};
    for (unsigned key = 1; key <= player.keys; key <<= 1)
        if (colourOfKeys(art, static_cast<rules::KeySet>(player.keys & key)) == colour)
            return {Text("Needs the other ", colour->name, " key"), colour->textInk};
    return {Text("Needs ", colour->name, " key"), colour->textInk};
}

Note noteOfGift(const pack::LevelArt& art, const rules::Gift& gift) {
    if (const KeyColour* colour = colourOfKeys(art, gift.key))
        return {Text("Got the ", colour->name, " key"), colour->textInk};
    if (gift.shieldTics > 0)
        return {Text("Nothing can hurt")};
    if (gift.suitTics > 0)
        return {Text("Floors cannot hurt")};
    if (gift.health > 0)
        return {Text("Health")};
    if (gift.armour > 0)
        return {Text("Armour")};
    if (gift.weapon > 0)
        return {Text("Weapon")};
    return {Text(gift.ammunition == rules::Ammunition() ? "Bonus" : "Ammunition")};
}

} // namespace

std::optional<Note> latestNote(const SectorGame& game) {
    const world::State state = game.state();
    const world::Player& player = state.player;
    const int latest = std::max<int>({player.lockedOutAt, game.bossesBeatenAt(), player.secretAt, player.pickedUpAt});
    if (latest == 0)
        return std::nullopt;
    const auto isRecent = [latest](int tic) { return tic > 0 && latest - tic < world::kTicsPerSecond; };
    const auto since = [&](int tic, Note note) {
        constexpr int kLongAgo = 60 * world::kTicsPerSecond;
        note.age = std::min<int>(state.summary.tic - tic, kLongAgo) * 1000 / world::kTicsPerSecond;
        return note;
    };
    if (isRecent(player.lockedOutAt) && !player.lockedOutBy.opensWith(player.keys))
        return since(player.lockedOutAt, noteOfLock(game.map().art(), player));
    if (isRecent(game.bossesBeatenAt()))
        return since(game.bossesBeatenAt(), {Text("Boss beaten!"), kAccent});
    if (isRecent(player.secretAt))
        return since(player.secretAt, {Text("Secret found!"), kAccent});
    if (isRecent(player.pickedUpAt))
        return since(player.pickedUpAt, noteOfGift(game.map().art(), state.map.gift(player.pickedUp)));
    return std::nullopt;
}

} // namespace sw::console
