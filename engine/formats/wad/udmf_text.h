// A TEXTMAP being read or changed: where a part of it lies, and changes that take effect together.
#pragma once

#include "level/error.h"

#include <vector>

namespace sw::formats {

/// Every `part` views `folded()`.
class UdmfText {
public:
    /// `original` outlives this.
    explicit UdmfText(std::string_view original) : original_(original), folded_(original) {}
    UdmfText(const UdmfText&) = delete;
    UdmfText& operator=(const UdmfText&) = delete;

    /// The text, with the names that were passed to `fold` in small letters.
    std::string_view folded() const { return folded_; }
    void fold(std::string_view name);
    std::size_t offsetOf(std::string_view part) const { return static_cast<std::size_t>(part.data() - folded_.data()); }

    /// An error with the line and the column of `part`.
    tl::unexpected<Error> fault(std::string_view part, std::string_view cause) const;

    /// Of two changes that overlap, the later in the text is dropped.
    void replace(std::string_view part, std::string with);
    std::size_t changeCount() const { return changes_.size(); }
    std::string changed() const;

    /// Replaces something malformed that the engines put up with.
    void mend(std::string_view part, std::string with, const std::string& flaw);
    /// `part` as a comment of as many lines, so that a mend loses nothing.
    std::string asComment(std::string_view part) const;
    /// A message for each kind of flaw, with the place of its first.
    std::vector<std::string> flaws() const;

private:
    struct Change {
        std::size_t offset = 0;
        std::size_t size = 0;
        std::string text;
    };
    struct Flaw {
        std::string cause;
        std::string_view first;
        std::size_t count = 0;
    };

    std::string_view original_;
    std::string folded_;
    std::vector<Change> changes_;
    std::vector<Flaw> flaws_;
};

} // namespace sw::formats
