#include "ui/limits/limit_words.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace sw::ui {

QString titleOf(limits::Resource resource) {
    const QString name = toQString(limits::nameOf(resource));
    return name.first(1).toUpper() + name.sliced(1);
}

QColor colourOfShare(double share) {
    if (share > 1)
        return theme().error;
    return share >= limits::kNearLimit ? theme().warning : theme().muted;
}

QString nodesBriefly(const editor::LimitWatch& watch) {
    if (!watch.origin())
        return watch.refusal().empty() ? tr("Building nodes…") : tr("Nothing to count");
    switch (*watch.origin()) {
    case limits::NodeOrigin::File: return tr("The file's nodes");
    case limits::NodeOrigin::Draft: return tr("Draft nodes");
    case limits::NodeOrigin::Export: return tr("Nodes as exported");
    }
    return {};
}

QString nodesExplained(const editor::LimitWatch& watch) {
    if (!watch.origin())
        return watch.refusal().empty() ? QString() : tr("Nothing is counted: %1.").arg(toQString(watch.refusal()));
    const QString aside =
        watch.portHasLimits() ? QString() : tr("\nThis level's port has no such limits. They are the original game's.");
    switch (*watch.origin()) {
    case limits::NodeOrigin::File:
        return tr("Counted on the nodes in the WAD, which Save keeps. An export builds its own.") + aside;
    case limits::NodeOrigin::Draft:
        return tr("Counted on a quick build of the nodes. Those in a WAD may differ by some visplanes.") + aside;
    case limits::NodeOrigin::Export: return tr("Counted on the nodes that an export writes.") + aside;
    }
    return {};
}

} // namespace sw::ui
