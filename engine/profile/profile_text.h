// A profile's file as sections of rows, before any of it is given a meaning. docs/profile-format.md describes it.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace sw::profile {

/// What is wrong with a profile. It never leaves this module: `Library` turns it into a message.
class Fault : public std::runtime_error {
public:
    template <class... Args>
    explicit Fault(fmt::format_string<Args...> cause, Args&&... args)
        : std::runtime_error(fmt::format(cause, std::forward<Args>(args)...)) {}
};

using Words = std::vector<std::string_view>;

/// Without the blanks around each part. Separators within brackets part nothing.
Words split(std::string_view text, char separator);
Words wordsOf(std::string_view text);
/// Decimal or hexadecimal.
std::optional<int> asNumber(std::string_view text);
/// Throws `Fault`.
int numberIn(std::string_view text);

/// Views its file's path and text. A setting has the two cells key and value.
struct Row {
    std::string_view path;
    int line = 0;
    std::string_view text;
    char separator = '|';

    std::string_view key() const;
    /// Exactly `count` of them, of which the last may be empty. Throws `Fault` if there are more.
    Words cells(std::size_t count) const;

    /// Calls `read`, and puts the row's place in front of any fault.
    template <class Read>
    auto blame(const Read& read) const {
        try {
            return read();
        } catch (const Fault& fault) {
            throw Fault("{}: line {}: {}", path, line, fault.what());
        }
    }
};

struct Section {
    std::string_view name;
    Row heading;
    Words games; ///< Empty for all.
    std::optional<bool> withArguments;
    std::optional<bool> inUdmf;
    std::vector<Row> rows;
};

/// The first section has the settings at the top. Throws `Fault`.
std::vector<Section> sectionsOf(std::string_view path, std::string_view text);

} // namespace sw::profile
