// Finds the special of a profile that behaves as one of another profile does. It knows no special's number.
#pragma once

#include "profile/library.h"

#include <limits>
#include <map>
#include <set>

namespace sw::edit {

/// A special with its arguments. With Doom's specials, the first is the line's tag.
struct Call {
    int special = 0;
    profile::Arguments arguments{};

    auto operator<=>(const Call&) const = default;
};

enum class Likeness : std::uint8_t { None, Near, Same };

struct Counterpart {
    Call call;
    Likeness likeness = Likeness::None;
};

/// What the Hexen format has room for, in a special and in each of its arguments.
inline constexpr int kLargestByte = 0xFF;

constexpr bool fitsByte(int value) {
    return value >= 0 && value <= kLargestByte;
}

bool isTag(const profile::Argument& argument);

/// Whether an action says all that matters of a special with this effect. Any other is translated only through a
/// profile's `equivalent`.
bool isToldByAction(rules::Effect effect);

/// How many arguments are set to something that the action does not tell of, such as a delay.
int untoldArguments(const profile::Profile& profile, const Call& call);

/// Between the two kinds of special of one game. The profiles outlive it.
class SpecialSearch {
public:
    SpecialSearch(const profile::Profile& withTags, const profile::Profile& withArguments);

    /// The special with arguments that does this, whatever the triggers. Its tags may be too large for the format.
    Counterpart bind(const rules::Action& wanted) const;
    Counterpart withArguments(int special, int tag);
    /// `action` is that of the line, with its triggers. The line's id becomes the tag if the special needs none.
    Counterpart withTag(const Call& call, const rules::Action& action, int lineId);

private:
    struct Numbered {
        int number = 0;
        rules::Action action;
    };

    bool fits(const Call& call) const;
    const std::vector<Numbered>& numbers(bool generalised);
    bool keepsArguments(const Call& call, int special, int tag);

    const profile::Profile& tags_;
    const profile::Profile& arguments_;
    std::set<int> equivalents_; ///< The specials that rows with tags name.
    std::map<int, Counterpart> bound_;
    std::array<std::vector<Numbered>, 2> numbers_;
};

} // namespace sw::edit
