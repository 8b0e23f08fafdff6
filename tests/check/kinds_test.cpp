#include "check/kinds.h"
#include "support/catch.h"

#include <fstream>
#include <string>

TEST_CASE("every kind of problem in the manual's tables has a title for its group") {
    std::ifstream page(SECTORWRIGHT_SOURCE_DIR "/docs/" +
                       std::string(GENERATE("checks.md", "engine-errors.md", "limits.md")));
    int kinds = 0;
    bool inTableOfKinds = false;
    for (std::string row; std::getline(page, row);) {
        inTableOfKinds = row.starts_with("| Kind |") || (inTableOfKinds && row.starts_with('|'));
        if (!inTableOfKinds || !row.starts_with("| `"))
            continue;
        const std::string kind = row.substr(3, row.find('`', 3) - 3);
        CHECK(sw::check::titleOfKind(kind) != kind);
        ++kinds;
    }
    CHECK(kinds >= 5);
}
