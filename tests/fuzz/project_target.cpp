#include "project_target.h"

#include "project/dismissed_file.h"
#include "project/project_file.h"
#include "project/slots.h"
#include "support/scratch_folder.h"

#include <set>

namespace sw::fuzz {

bool runProject(formats::ByteView input) {
    // No such folder exists, and none of the files that a project names is opened.
    const std::string path = "/sectorwright-fuzz/mod/input.swproject";
    Result<project::Project> read = project::parseProject(formats::decodeText(input), path);
    if (!read)
        return false;
    if (const Result<std::string> text = project::projectText(*read))
        if (test::must(project::parseProject(*text, path).and_then(project::projectText)) != *text)
            throw std::logic_error("a project changes when it is read and written again");

    read->iwad.clear();
    std::vector<formats::OutputLevel> levels;
    for (const project::ProjectLevel& entry : read->levels)
        levels.push_back({.level = {.name = entry.map}});
    const std::vector<std::string> slots = project::slotsOf(*read, levels);
    if (std::set(slots.begin(), slots.end()).size() != levels.size())
        throw std::logic_error("two levels have one slot");
    project::SlotOrder(project::gameOf(*read, levels)).route(slots);
    return true;
}

Seeds projectSeeds() {
    return {test::contentOf(test::fixture("campaign-v1.swproject"))};
}

bool runDismissed(formats::ByteView input) {
    const Result<project::DismissedByMap> read = project::parseDismissed(formats::decodeText(input));
    if (!read)
        return false;
    if (test::must(project::parseDismissed(project::dismissedText(*read))) != *read)
        throw std::logic_error("dismissed warnings change when they are written and read again");
    return true;
}

Seeds dismissedSeeds() {
    return {test::contentOf(test::fixture("warnings-v1.dismissed"))};
}

} // namespace sw::fuzz
