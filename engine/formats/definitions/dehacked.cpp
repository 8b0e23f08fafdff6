#include "formats/definitions/dehacked.h"

#include "formats/definitions/editor_hints.h"
#include "level/letters.h"
#include "level/resources.h"

#include <fmt/format.h>

#include <charconv>

namespace sw::formats {
namespace {

using rules::ThingTraits;

constexpr int kFixedUnit = 0x10000;
constexpr std::string_view kTitlePrefix = "hustr_";

enum ThingBit : std::uint32_t {
    kSpecialBit = 0x1,
    kSolidBit = 0x2,
    kShootableBit = 0x4,
    kNoSectorBit = 0x8,
    kCeilingBit = 0x100,
    kCountKillBit = 0x400000
};
constexpr auto kBitNames = std::to_array<std::pair<std::string_view, ThingBit>>({{"special", kSpecialBit},
                                                                                 {"solid", kSolidBit},
                                                                                 {"shootable", kShootableBit},
                                                                                 {"nosector", kNoSectorBit},
                                                                                 {"spawnceiling", kCeilingBit},
                                                                                 {"countkill", kCountKillBit}});

/// They change nothing that an editor shows.
constexpr auto kUnreadBlocks =
    std::to_array<std::string_view>({"patch", "pointer", "sound", "sounds", "ammo", "weapon", "sprite", "cheat", "misc",
                                     "par", "[pars]", "[codeptr]", "[helper]", "[sounds]", "[music]"});

/// The number at the start. Only its low 32 bits count, as in the game.
std::optional<int> leadingNumber(std::string_view text) {
    const bool isHex = text.starts_with("0x") || text.starts_with("0X");
    text.remove_prefix(isHex ? 2 : 0);
    std::int64_t value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value, isHex ? 16 : 10).ec != std::errc())
        return std::nullopt;
    return static_cast<int>(value);
}

std::string_view takeUpTo(std::string_view& text, std::string_view separators) {
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

std::string_view takeWord(std::string_view& text) {
    text = withoutSpaces(text);
    return takeUpTo(text, " \t");
}

void setBits(ThingChanges& changes, std::string_view value) {
    std::uint32_t bits = 0;
    while (!value.empty()) {
        const std::string word = toLower(takeUpTo(value, "+|, \t"));
        const auto* named = std::ranges::find(kBitNames, word, &decltype(kBitNames)::value_type::first);
        bits |= named == kBitNames.end() ? static_cast<std::uint32_t>(leadingNumber(word).value_or(0)) : named->second;
    }
    changes.set(&ThingTraits::isPickup, (bits & kSpecialBit) != 0);
    changes.set(&ThingTraits::solid, (bits & kSolidBit) != 0);
    changes.set(&ThingTraits::unseen, (bits & kNoSectorBit) != 0);
    changes.set(&ThingTraits::hangs, (bits & kCeilingBit) != 0);
    // A lost soul is a monster that is not counted, so the lack of that bit alone says nothing.
    if ((bits & kCountKillBit) != 0 || (bits & kShootableBit) == 0)
        changes.set(&ThingTraits::isMonster, (bits & kCountKillBit) != 0);
}

class DehackedReader {
public:
    DehackedReader(const std::string& file, std::string_view text, Notes& notes, DehackedPatch& patch, Strings& strings)
        : file_(file), rest_(text), notes_(notes), patch_(patch), strings_(strings) {}

    void run() {
        while (!rest_.empty()) {
            std::string_view line = takeLine();
            if (line.starts_with("#$") && block_ == Block::Thing)
                readHint(line.substr(2));
            if (line.empty() || line.starts_with('#') || line.starts_with("//"))
                continue;
            if (line.find('=') >= line.find('(')) {
                startBlock(line);
                continue;
            }
            const std::string key = toLower(withoutSpaces(takeUpTo(line, "=")));
            assign(key, withoutSpaces(line));
        }
    }

private:
    enum class Block : std::uint8_t { Other, Thing, Frame, Texts, Sprites };

    std::string_view takeLine() {
        ++line_;
        return withoutSpaces(takeUpTo(rest_, "\n"));
    }

    void startBlock(std::string_view line) {
        const std::string_view word = takeWord(line);
        const std::string keyword = toLower(word);
        const std::optional<int> number = leadingNumber(takeWord(line));
        number_ = number.value_or(0);
        block_ = Block::Other;
        if (keyword == "thing" && number > 0) {
            block_ = Block::Thing;
            takeUpTo(line, "(");
            name_ = plainText(line.substr(0, line.rfind(')')));
        } else if (keyword == "frame" && number) {
            block_ = Block::Frame;
        } else if (keyword == "[strings]") {
            block_ = Block::Texts;
        } else if (keyword == "[sprites]") {
            block_ = Block::Sprites;
        } else if (keyword == "text" && number) {
            const std::string old = takeCharacters(number_);
            replaceText(old, takeCharacters(leadingNumber(takeWord(line)).value_or(0)));
        } else if (std::ranges::count(kUnreadBlocks, keyword) == 0) {
            notes_.skipped(file_, line_, word);
        }
    }

    std::string takeCharacters(int count) {
        std::string text;
        for (; std::ssize(text) < count && !rest_.empty(); rest_.remove_prefix(1)) {
            line_ += rest_.front() == '\n' ? 1 : 0;
            if (rest_.front() != '\r')
                text += rest_.front();
        }
        return text;
    }

    /// The game's titles start with "E1M1:" or "level 1:".
    void replaceText(const std::string& old, const std::string& text) {
        constexpr std::string_view kLevel = "level ";
        const std::string label = toLower(old.substr(0, old.find(':')));
        if (old.size() == 4 && text.size() == 4)
            patch_.sprites[toUpper(old)] = toUpper(text);
        else if (label.size() == 4 && isEpisodeMap(label))
            strings_[fmt::format("{}{}", kTitlePrefix, label)] = text;
        else if (label.starts_with(kLevel))
            strings_[fmt::format("{}{}", kTitlePrefix, label.substr(kLevel.size()))] = text;
    }

    void assign(const std::string& key, std::string_view value) {
        if (block_ == Block::Thing) {
            assignToThing(key, value);
        } else if (block_ == Block::Frame) {
            assignToFrame(key, value);
        } else if (block_ == Block::Sprites && value.size() == 4) {
            patch_.sprites[toUpper(key)] = toUpper(value);
        } else if (block_ == Block::Texts) {
            std::string text;
            for (; value.ends_with('\\'); value = takeLine())
                text += value.substr(0, value.size() - 1);
            strings_[key] = text.append(value);
        }
    }

    std::optional<int> numberFor(const std::string& key, std::string_view value) {
        const std::optional<int> number = leadingNumber(value);
        if (!number)
            notes_.add(file_, line_, fmt::format(R"("{}" takes a number, so this is skipped)", key));
        return number;
    }

    std::optional<int> lengthFor(const std::string& key, std::string_view value) {
        const std::optional<int> fixed = numberFor(key, value);
        return fixed ? std::optional(std::max(*fixed, 0) / kFixedUnit) : std::nullopt;
    }

    /// Only a thing of which something that shows is said gets into the patch.
    DehackedPatch::Thing& thing() {
        DehackedPatch::Thing& said = patch_.things[number_];
        said.name = name_.empty() ? said.name : name_;
        return said;
    }

    void assignToThing(const std::string& key, std::string_view value) {
        if (key == "id #")
            thing().editorNumber = numberFor(key, value);
        else if (key == "initial frame")
            thing().initialFrame = numberFor(key, value);
        else if (key == "width")
            thing().changes.radius = lengthFor(key, value);
        else if (key == "height")
            thing().changes.height = lengthFor(key, value);
        else if (key == "hit points")
            thing().changes.hitPoints = numberFor(key, value);
        else if (key == "bits")
            setBits(thing().changes, value);
    }

    void assignToFrame(const std::string& key, std::string_view value) {
        if (key == "sprite number")
            patch_.frames[number_].sprite = numberFor(key, value);
        else if (key == "sprite subnumber")
            patch_.frames[number_].subnumber = numberFor(key, value);
        else if (key == "next frame")
            patch_.frames[number_].next = numberFor(key, value);
    }

    /// As "Editor category = Trees" or "Category Trees".
    void readHint(std::string_view comment) {
        std::string key = toLower(takeWord(comment));
        if (key == "editor")
            key = toLower(takeWord(comment));
        comment = withoutSpaces(comment);
        addHint(thing().hints, key, withoutSpaces(comment.substr(comment.starts_with('=') ? 1 : 0)));
    }

    const std::string& file_;
    std::string_view rest_;
    Notes& notes_;
    DehackedPatch& patch_;
    Strings& strings_;
    int line_ = 0;
    Block block_ = Block::Other;
    int number_ = 0;   ///< Of the block.
    std::string name_; ///< Of a Thing block.
};

} // namespace

void readDehacked(const std::string& file, std::string_view text, Notes& notes, DehackedPatch& patch,
                  Strings& strings) {
    DehackedReader(file, text, notes, patch, strings).run();
}

std::string mapOfTitleString(std::string_view name) {
    if (!name.starts_with(kTitlePrefix))
        return {};
    name.remove_prefix(kTitlePrefix.size());
    if (isEpisodeMap(name))
        return std::string(name);
    return std::ranges::all_of(name, isDigit) ? fmt::format("map{:0>2}", name) : std::string();
}

} // namespace sw::formats
