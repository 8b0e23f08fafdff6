// What a reader of definitions skipped or could not make sense of. None of it is fatal.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sw::formats {

class Notes {
public:
    /// Past these, one last note says that there are more.
    static constexpr std::size_t kMaxNotes = 100;

    /// As "FILE: line 12: MESSAGE". Line 0 stands for the whole file. A message that was noted before is dropped,
    /// wherever it comes from.
    void add(std::string_view file, int line, std::string_view message);
    /// For a construct that we do not know, by its keyword in any letter case.
    void skipped(std::string_view file, int line, std::string_view keyword);

    const std::vector<std::string>& all() const { return notes_; }

private:
    std::set<std::string> said_;
    std::vector<std::string> notes_;
};

} // namespace sw::formats
