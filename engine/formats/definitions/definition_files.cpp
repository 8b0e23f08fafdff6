#include "formats/definitions/definition_files.h"

#include "formats/files.h"

#include <fmt/format.h>

#include <filesystem>

namespace sw::formats {

DefinitionFiles::Identity DefinitionFiles::identityOf(const StackLump& lump) {
    return {lump.source, lump.path.empty() ? toString(lump.name) : lump.path};
}

Bytes DefinitionFiles::bytesOf(const StackLump& lump) {
    if (lump.size > left_) {
        notes_.add(stack_.placeOf(lump), 0,
                   fmt::format("the definitions are larger than the limit of {} MiB, so this is skipped",
                               kMaxDefinitionsSize / kMebibyte));
        return {};
    }
    left_ -= lump.size;
    Result<Bytes> bytes = stack_.read(lump, kMaxDefinitionsSize);
    if (!bytes)
        notes_.add(stack_.placeOf(lump), 0, "this is skipped: " + bytes.error().message);
    return std::move(bytes).value_or(Bytes());
}

std::string DefinitionFiles::textOf(const StackLump& lump) {
    return decodeText(bytesOf(lump));
}

void DefinitionFiles::scan(const StackLump& lump, Scanner::Syntax syntax, const Parse& parse) {
    const std::string text = textOf(lump);
    Scanner scanner(stack_.placeOf(lump), text, notes_, syntax);
    open_.push_back(&lump);
    parse(scanner);
    open_.pop_back();
}

void DefinitionFiles::include(Scanner& from, Scanner::Syntax syntax, const Parse& parse) {
    const std::string named = from.looseName().value_or("");
    std::string path = named;
    std::ranges::replace(path, '\\', '/');
    // This only ever names a file of the stack: no path that leads out of one is among those.
    if (path.starts_with("./") || path.starts_with("../"))
        path = (std::filesystem::path(open_.back()->path).parent_path() / path).lexically_normal().generic_string();
    const StackLump* lump = stack_.find(path);
    const auto isThat = [&](const StackLump* open) { return identityOf(*open) == identityOf(*lump); };
    if (!lump)
        from.note(fmt::format(R"(the included "{:.200}" is not among the resources)", named));
    else if (std::ranges::any_of(open_, isThat))
        from.note(fmt::format(R"("{}" includes itself, so this include is skipped)", named));
    else if (open_.size() > kMaxIncludeDepth)
        from.note(fmt::format("includes are more than {} deep, so this one is skipped", kMaxIncludeDepth));
    else if (included_.insert(identityOf(*lump)).second)
        scan(*lump, syntax, parse);
}

} // namespace sw::formats
