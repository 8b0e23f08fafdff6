// A game's things, as a DEHACKED patch changes them.
#include "level/letters.h"
#include "level/thing_definitions.h"

#include <fmt/core.h>

namespace sw {
namespace {

using profile::ThingType;

constexpr int kBrightSubnumber = 0x8000;
constexpr int kLastSubnumber = 28;
constexpr int kLastDehextraThing = 250;
constexpr int kHighestEditorNumber = 0xFFFF;
/// How far to follow frames that draw nothing, with which many a thing begins.
constexpr int kMostBlankFrames = 32;
constexpr std::string_view kBlankSprite = "TNT1";

class Patcher {
public:
    Patcher(const DehackedPatch& patch, const profile::Profile& profile) : patch_(patch), profile_(profile) {
        for (int sprite = 0; sprite < std::ssize(profile.sprites); ++sprite)
            for (const int frame : profile.sprites[sprite].firstFrames)
                spritesFrom_[frame] = sprite;
        for (const std::span<const ThingType> types : {profile.things.all(), std::span(profile.classes)})
            for (const ThingType& type : types)
                if (type.dehackedFrame != 0 && !type.sprite.empty())
                    firstShown_.emplace(type.dehackedFrame, &type);
    }

    /// A number of 0 or less keeps it out of maps.
    ThingType patched(ThingType type) const {
        const auto found = patch_.things.find(type.dehackedNumber);
        const DehackedPatch::Thing& said = found == patch_.things.end() ? kUnpatched : found->second;
        const ThingType original = type;
        type.number = said.editorNumber.value_or(type.number);
        // One that has a sprite and yet is unseen vanishes by its frames, not by its flags.
        type.unseen = type.unseen && !(said.initialFrame && !type.sprite.empty());
        said.changes.applyTo(type);
        if (said.initialFrame || patch_.frames.contains(type.dehackedFrame))
            show(type, said.initialFrame.value_or(type.dehackedFrame));
        else
            type.sprite = renamed(type.sprite, spriteNamed(type.sprite));
        // The game tells a key by its sprite, and only if it can be picked up.
        const ThingType* model =
            type.isPickup ? pickupShownAs(said.initialFrame.value_or(type.dehackedFrame)) : nullptr;
        type.key = model ? model->key : 0;
        type.colour = type.key != 0 ? model->colour : type.colour;

        // Editors write the original's name, so a thing that stays what it was keeps ours.
        const bool isNew = original.number == 0 || type.number != original.number || type.sprite != original.sprite;
        if (isNew && !said.name.empty())
            type.name = said.name;
        if (original.number == 0 || type.isMonster != original.isMonster || type.isPickup != original.isPickup)
            type.category = categoryFor(type);
        applyHints(said.hints, type);
        return type;
    }

private:
    static inline const DehackedPatch::Thing kUnpatched;

    int spriteNamed(std::string_view name) const {
        return static_cast<int>(std::ranges::find(profile_.sprites, name, &profile::NumberedSprite::name) -
                                profile_.sprites.begin());
    }

    std::string renamed(const std::string& name, int number) const {
        for (const std::string& key : {std::to_string(number), name})
            if (const auto found = patch_.sprites.find(key); found != patch_.sprites.end() && !key.empty())
                return found->second;
        return name;
    }

    int spriteOf(int frame) const {
        if (const auto said = patch_.frames.find(frame); said != patch_.frames.end() && said->second.sprite)
            return *said->second.sprite;
        const auto after = spritesFrom_.upper_bound(frame);
        return after == spritesFrom_.begin() ? spriteNamed(kBlankSprite) : std::prev(after)->second;
    }

    std::string originalName(int sprite) const {
        return sprite >= 0 && sprite < std::ssize(profile_.sprites) ? profile_.sprites[sprite].name : "";
    }

    const ThingType* pickupShownAs(int frame) const {
        const std::string sprite = originalName(spriteOf(frame));
        const auto found = std::ranges::find_if(
            profile_.things.all(), [&](const ThingType& type) { return type.isPickup && type.sprite == sprite; });
        return found == profile_.things.all().end() ? nullptr : &*found;
    }

    void show(ThingType& type, int frame) const {
        const auto nameAt = [&](int at) { return renamed(originalName(spriteOf(at)), spriteOf(at)); };
        DehackedPatch::Frame said;
        for (int followed = 0; followed < kMostBlankFrames; ++followed) {
            const auto found = patch_.frames.find(frame);
            said = found == patch_.frames.end() ? DehackedPatch::Frame() : found->second;
            if (nameAt(frame) != kBlankSprite || !said.next)
                break;
            frame = *said.next;
        }
        type.sprite = frame == 0 || nameAt(frame) == kBlankSprite ? "" : nameAt(frame);
        const auto known = firstShown_.find(frame);
        type.frame = known == firstShown_.end() ? 'A' : known->second->frame;
        type.bright = known != firstShown_.end() && known->second->bright;
        type.frames =
            known == firstShown_.end() || said.subnumber ? std::vector<profile::SpriteFrame>() : known->second->frames;
        if (said.subnumber) {
            type.frame = static_cast<char>('A' + std::min(*said.subnumber & (kBrightSubnumber - 1), kLastSubnumber));
            type.bright = (*said.subnumber & kBrightSubnumber) != 0;
        }
    }

    const DehackedPatch& patch_;
    const profile::Profile& profile_;
    std::map<int, int> spritesFrom_;             ///< By the first frame of each run.
    std::map<int, const ThingType*> firstShown_; ///< The things that begin with each frame.
};

/// What the patch starts from, by the numbers of its Thing blocks.
std::map<int, ThingType> originalsFor(const DehackedPatch& patch, const profile::Profile& profile,
                                      const profile::Library& library) {
    std::map<int, ThingType> originals;
    for (const std::span<const ThingType> types : {profile.things.all(), std::span(profile.classes)})
        for (const ThingType& type : types)
            if (type.dehackedNumber != 0)
                originals.emplace(type.dehackedNumber, type);
    // The games of a family are one program, so a mod of the first can put the things of the second to use.
    for (const profile::Library::Item& game : library.games()) {
        profile::Choice relative = profile.choice;
        relative.game = game.name;
        if (library.familyOf(game.name) == library.familyOf(profile.choice.game))
            for (const ThingType& type : library.profile(relative).things.all())
                if (type.dehackedNumber != 0 && patch.things.contains(type.dehackedNumber))
                    originals.emplace(type.dehackedNumber, type);
    }
    for (const auto& [number, said] : patch.things) {
        ThingType added{{.name = fmt::format("Thing {}", number)}};
        added.dehackedNumber = number;
        if (profile.settings.has("things from", "dsdhacked") ||
            (profile.settings.has("things from", "dehextra") && number <= kLastDehextraThing))
            originals.emplace(number, std::move(added));
    }
    return originals;
}

} // namespace

void addThings(std::vector<ThingType>& things, const DehackedPatch& patch, const profile::Profile& profile,
               const profile::Library& library) {
    const std::map<int, ThingType> originals = originalsFor(patch, profile, library);
    // Of two things with one editor number, the game takes the first.
    const Patcher patcher(patch, profile);
    std::map<int, ThingType> byNumber;
    for (const auto& [number, original] : originals)
        if (ThingType type = patcher.patched(original); type.number > 0 && type.number <= kHighestEditorNumber)
            byNumber.emplace(type.number, std::move(type));

    std::vector<ThingType> result;
    for (ThingType& type : things) {
        auto taker = byNumber.extract(type.number);
        if (taker && !type.isStart)
            result.push_back(std::move(taker.mapped()));
        else if (type.dehackedNumber == 0)
            result.push_back(std::move(type));
    }
    for (auto& [number, type] : byNumber)
        result.push_back(std::move(type));
    things = std::move(result);
}

} // namespace sw
