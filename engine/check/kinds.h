// What each kind of problem is called where problems are listed by kind.
#pragma once

#include <string_view>

namespace sw::check {

/// The title of a kind's group, such as "Lines that cross" for "crossing-lines". A kind without one is its own title.
std::string_view titleOfKind(std::string_view kind);

} // namespace sw::check
