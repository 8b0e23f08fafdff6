// Users' text in C source, where it must never become code.
#pragma once

#include <string>
#include <string_view>

namespace sw::formats {

/// The text's ASCII letters, made small, and digits, with one underscore between runs of them. It may be empty, or
/// start with a digit, so it is only ever a part of an identifier.
std::string identifierPart(std::string_view text);

/// In quotes. It is plain ASCII without trigraphs, and gives the same bytes in C and C++.
std::string stringLiteral(std::string_view text);

} // namespace sw::formats
