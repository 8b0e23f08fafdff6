// What a special or a sector type does, as a profile words it, and the rule that this comes to for one line or sector.
#pragma once

#include "profile/formula.h"
#include "rules/action.h"
#include "rules/traits.h"

#include <span>
#include <string>

namespace sw::profile {

struct LockType {
    int number = 0;
    std::string name;
    std::string title;
    rules::Lock needs;
};

/// Mappers' codes for what sets a special with a tag off. The first stands for none.
inline constexpr std::array<std::string_view, 9> kTriggerCodes{"", "D1", "DR", "S1", "SR", "W1", "WR", "G1", "GR"};

class LineBehaviour {
public:
    /// `code` is one of `kTriggerCodes` or picks among them; it is empty with arguments. Throws `Fault`.
    static LineBehaviour parse(std::string_view text, std::string_view code, std::span<const LockType> locks);

    /// With tags, the line's tag is the first argument. With arguments, the result has no triggers.
    rules::Action resolve(int number, const Arguments& arguments, std::span<const LockType> locks) const;
    std::string_view code(int number) const { return kTriggerCodes[code_.of(number, {})]; }

private:
    Formula effect_;
    Formula code_;
    std::vector<std::pair<std::size_t, Formula>> details_; ///< By their places in the table of details.
};

class SectorBehaviour {
public:
    /// Throws `Fault`.
    static SectorBehaviour parse(std::string_view text);

    void addTo(rules::SectorTraits& traits, int number) const;

private:
    std::vector<std::pair<std::size_t, Formula>> details_;
};

} // namespace sw::profile
