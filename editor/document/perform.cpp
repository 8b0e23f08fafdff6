#include "document/perform.h"

#include "formats/profile_files.h"
#include "operations/twins.h"

namespace sw::editor {
namespace {

template <class Record>
std::vector<Id<Record>> addedTo(const Table<Record>& before, const Table<Record>& after) {
    std::vector<Id<Record>> added;
    for (Id<Record> id{before.idLimit()}; id.value < after.idLimit(); ++id.value)
        if (after.contains(id))
            added.push_back(id);
    return added;
}

operations::Context contextOf(const Document& document) {
    return {.resources = [assets = document.origin().assets] { return assets->resources(); },
            .profiles = &formats::installedProfiles()};
}

operations::Operation mirrored(const Document& document, const operations::Operation& operation) {
    return document.mirrors ? operation.mirroredIn(*document.mirrors) : operation;
}

void selectAdded(Document& document, const SectorLevel& before) {
    const Selection sectors = addedTo(before.sectors(), document.sectors().sectors());
    std::vector<ThingId> newThings = addedTo(before.things(), document.sectors().things());
    // The start gets a new id when it moves behind the dolls that were added.
    if (before.playerStart())
        std::erase(newThings, document.sectors().playerStart());
    const Selection things = newThings;
    // Without the images, which would be dragged the same way as their twins.
    if (const Selection& added = sectors.empty() ? things : sectors; !added.empty())
        document.select(withoutTwins(document.sectors(), added, document.mirrors.value_or(edit::Mirrors())));
}

} // namespace

Edit editOf(const Document& document, const operations::Operation& operation) {
    return [run = mirrored(document, operation), level = document.committed(),
            context = contextOf(document)](const std::stop_token& stop) {
        return run(level, {context.resources, context.profiles, stop}).map([](const Level::Content& content) {
            return std::get<SectorLevel>(content);
        });
    };
}

bool perform(Document& document, const operations::Operation& operation, bool merge) {
    // A maze has so few cells that none of its operations is slow.
    if (document.isMaze())
        return document.apply(operation.label(), operation(document.committed(), contextOf(document)), merge);
    return document.run(operation.label(), editOf(document, operation), merge);
}

bool performAsShown(Document& document, const operations::Operation& operation,
                    const std::optional<Result<SectorLevel>>& shown) {
    return shown ? document.apply(operation.label(), *shown) : perform(document, operation);
}

void previewAtOnce(Document& document, const operations::Operation& operation) {
    if (const Result<Level::Content> result = operation(document.committed(), contextOf(document)))
        document.preview(*result);
    else
        document.endPreview();
}

bool performAndSelect(Document& document, const operations::Operation& operation,
                      const std::optional<Result<SectorLevel>>& shown) {
    const SectorLevel before = document.sectors();
    const bool accepted = performAsShown(document, operation, shown);
    if (accepted)
        selectAdded(document, before);
    return accepted;
}

} // namespace sw::editor
