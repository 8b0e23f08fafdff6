#include "document/dismissed_warnings.h"

#include "document/saving.h"

namespace sw::editor {
namespace {

std::optional<project::DismissedPlace> dismissedPlaceOf(const Document& document) {
    const Origin& origin = document.origin();
    if (isInGame(document))
        return std::nullopt;
    if (origin.wad)
        return project::DismissedPlace::of(origin.wad->path(), document.committed().name);
    if (origin.savePath.isEmpty())
        return std::nullopt;
    return project::DismissedPlace::of(origin.savePath.toStdString());
}

/// A WAD that is saved under another name takes along the maps that are not open.
Result<void> copyForOtherMaps(const std::string& from, const std::string& to) {
    return project::readDismissedFile(from).and_then([&](const project::DismissedByMap& former) {
        return project::readDismissedFile(to).and_then([&](project::DismissedByMap maps) {
            maps.insert(former.begin(), former.end());
            return project::writeDismissedFile(to, maps);
        });
    });
}

} // namespace

DismissedWarnings& DismissedWarnings::of(Document& document) {
    auto* known = document.findChild<DismissedWarnings*>(QString(), Qt::FindDirectChildrenOnly);
    return known ? *known : *new DismissedWarnings(document);
}

DismissedWarnings::DismissedWarnings(Document& document)
    : QObject(&document), document_(document), place_(dismissedPlaceOf(document)) {
    connect(&document, &Document::moved, this, &DismissedWarnings::follow);
    read();
}

void DismissedWarnings::dismiss(const check::Dismissals& warnings) {
    read();
    dismissals_.insert(warnings.begin(), warnings.end());
    write();
}

void DismissedWarnings::bringBack(const check::Dismissals& warnings) {
    read();
    std::erase_if(dismissals_, [&](const check::Dismissal& each) { return warnings.contains(each); });
    write();
}

void DismissedWarnings::read() {
    if (!place_ || unwritten_)
        return;
    if (Result<check::Dismissals> stored = project::readDismissed(*place_))
        dismissals_ = std::move(*stored);
    else
        Q_EMIT document_.announced(
            tr("The dismissed warnings were not read: %1").arg(QString::fromStdString(stored.error().message)), true);
}

void DismissedWarnings::write() {
    if (!place_)
        return;
    const Result<void> written = project::writeDismissed(*place_, dismissals_);
    unwritten_ = !written;
    if (!written)
        Q_EMIT document_.announced(tr("The dismissed warnings will be back after a restart: %1")
                                       .arg(QString::fromStdString(written.error().message)),
                                   true);
}

void DismissedWarnings::follow(const Origin& former) {
    const auto left = std::exchange(place_, dismissedPlaceOf(document_));
    if (!place_ || left == place_)
        return;
    // If either fails, the write below fails alike and says why, or else the former file was beyond reading anyway.
    if (left && left->path == place_->path)
        std::ignore = project::writeDismissed(*left, {});
    else if (left && former.wad && document_.origin().wad)
        std::ignore = copyForOtherMaps(left->path, place_->path);
    write();
}

} // namespace sw::editor
