// Single values as UDMF spells them, which is how a record's extras hold them.
#pragma once

#include "level/material.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sw {

/// Each gives nothing for a value of another type.
std::optional<double> udmfNumber(std::string_view value);
std::optional<bool> udmfBoolean(std::string_view value);
std::optional<std::string> udmfString(std::string_view value);

/// In quotes, and escaped.
std::string udmfQuoted(std::string_view text);

/// Small letters, digits and underscores, with no digit in front.
bool isUdmfKey(std::string_view text);

/// The nearest number that a field holds.
template <class Number>
Number narrowed(double value) {
    return static_cast<Number>(
        std::clamp<double>(std::round(value), std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max()));
}

} // namespace sw
