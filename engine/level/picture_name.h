// The names of textures and flats: eight bytes in a WAD, and any length in UDMF.
#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace sw {

/// The eight bytes of a name in a WAD, padded with zeros. What follows a zero means nothing, but is kept.
using DoomName = std::array<char, 8>;

/// `text` has at most eight characters.
constexpr DoomName doomName(std::string_view text) {
    DoomName name{};
    assert(text.size() <= name.size());
    text.copy(name.data(), name.size());
    return name;
}
/// In capitals, and without what follows the first zero: the form in which Doom compares names.
constexpr DoomName normalised(const DoomName& name) {
    DoomName result{};
    for (std::size_t at = 0; at < name.size() && name[at] != 0; ++at)
        result[at] = name[at] >= 'a' && name[at] <= 'z' ? static_cast<char>(name[at] - 'a' + 'A') : name[at];
    return result;
}
/// Up to the first zero.
std::string toString(const DoomName& name);
/// What ports call the file at this path: the first eight characters of its name without the ending, in capitals.
DoomName lumpNameOf(std::string_view path);

/// A name of more than eight characters, such as a full path. Each spelling is kept once, until the program ends.
struct LongName {
    /// Safe to call from any thread.
    static const LongName& of(std::string_view text);

    std::string text;
    DoomName cut{};                  ///< See `lumpNameOf`.
    const LongName* small = nullptr; ///< The same in small letters.
};

/// What a picture is looked up by. Cheap to copy, compare and hash, and equal in any letter case.
class PictureName {
public:
    PictureName() = default;
    PictureName(const DoomName& name) : cut_(normalised(name)) {}
    explicit PictureName(const LongName& name) : cut_(name.cut), long_(&name) {}
    /// Of any length.
    explicit PictureName(std::string_view text);

    /// Null for a name of up to eight characters.
    const LongName* longName() const { return long_; }
    /// All that a binary map can hold of it.
    const DoomName& cut() const { return cut_; }
    /// A short name is in capitals, and a long one as it was spelled.
    std::string text() const { return long_ ? long_->text : toString(cut_); }
    std::size_t hash() const;

    bool operator==(const PictureName& other) const { return cut_ == other.cut_ && small() == other.small(); }
    /// By `cut`, and then by the whole name.
    std::strong_ordering operator<=>(const PictureName& other) const;

private:
    const LongName* small() const { return long_ ? long_->small : nullptr; }

    DoomName cut_{};
    const LongName* long_ = nullptr;
};

} // namespace sw

template <>
struct std::hash<sw::PictureName> {
    std::size_t operator()(const sw::PictureName& name) const { return name.hash(); }
};
