// The text of a stack's definitions, and of what they include, within limits that no file can get round.
#pragma once

#include "formats/assets/lump_stack.h"
#include "formats/definitions/scanner.h"

namespace sw::formats {

/// Of all definitions of things and maps in a stack together, and again of those of pictures.
inline constexpr std::size_t kMaxDefinitionsSize = 32 * kMebibyte;
inline constexpr std::size_t kMaxIncludeDepth = 32;

class DefinitionFiles {
public:
    using Parse = std::function<void(Scanner&)>;

    DefinitionFiles(const LumpStack& stack, Notes& notes) : stack_(stack), notes_(notes) {}

    const LumpStack& stack() const { return stack_; }
    Notes& notes() { return notes_; }

    /// Empty, with a note, if it cannot be read.
    Bytes bytesOf(const StackLump& lump);
    std::string textOf(const StackLump& lump);
    void scan(const StackLump& lump, Scanner::Syntax syntax, const Parse& parse);
    /// While `from` is being scanned, scans the file that it names next. No file is included twice, so the work is
    /// bounded by the size of the files.
    void include(Scanner& from, Scanner::Syntax syntax, const Parse& parse);

private:
    using Identity = std::pair<std::size_t, std::string>; ///< A source, and a path or a lump's name there.
    static Identity identityOf(const StackLump& lump);

    const LumpStack& stack_;
    Notes& notes_;
    std::vector<const StackLump*> open_;
    std::set<Identity> included_;
    std::size_t left_ = kMaxDefinitionsSize;
};

} // namespace sw::formats
