#include "ui/shell/last_tabs.h"

#include "document/open_project.h"
#include "formats/archive/zip_paths.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/files/opening.h"

#include <QFileInfo>
#include <QSettings>

#include <cmath>

namespace sw::ui {
namespace {

constexpr auto kLastTabsKey = "session/tabs";
constexpr auto kLastProjectKey = "session/project";
constexpr qsizetype kLostTabsListed = 5;

QString fileOfTab(const editor::Origin& origin) {
    return origin.savePath.isEmpty() ? origin.sourcePath : origin.savePath;
}

/// Empty where its file holds no other. A level of a pack goes by its title.
QString levelOfTab(const editor::Document& document) {
    const editor::Origin& origin = document.origin();
    if (origin.wad)
        return toQString(document.committed().name);
    return origin.title == QFileInfo(fileOfTab(origin)).completeBaseName() || !origin.savePath.isEmpty() ? QString()
                                                                                                         : origin.title;
}

QVariantMap storedTab(const editor::Document& document, bool active) {
    QVariantMap tab{{"file", fileOfTab(document.origin())}, {"level", levelOfTab(document)}, {"active", active}};
    if (const editor::EditingCamera& camera = document.camera(); document.cameraIsPlaced())
        tab["camera"] = QVariantList{camera.position.x, camera.position.y, camera.z, camera.angle, camera.flying};
    if (const auto& place = document.planPlace; place && !place->fittedInto.isValid())
        tab["plan"] = QVariantList{place->x, place->y, place->scale};
    return tab;
}

/// Empty unless there are `count`, each of a size that a map can have.
std::vector<double> storedNumbers(const QVariant& stored, std::size_t count) {
    std::vector<double> numbers;
    for (const QVariant& each : stored.toList())
        if (std::abs(each.toDouble()) <= 2.0 * kMaxUnits)
            numbers.push_back(each.toDouble());
    return numbers.size() == count ? numbers : std::vector<double>();
}

void restoreCameras(editor::Document& document, const QVariantMap& tab) {
    if (const std::vector<double> plan = storedNumbers(tab["plan"], 3); !plan.empty() && plan[2] > 0)
        document.planPlace = {plan[0], plan[1], plan[2]};
    if (const std::vector<double> camera = storedNumbers(tab["camera"], 5); !camera.empty()) {
        const auto at = [&](std::size_t index) { return static_cast<float>(camera[index]); };
        document.setCamera({.position = {at(0), at(1)}, .z = at(2), .angle = at(3), .flying = camera[4] != 0});
    }
}

} // namespace

void rememberTabs(const editor::Workspace& workspace) {
    QVariantList tabs;
    for (const auto& document : workspace.documents()) {
        const bool onlyInMemory = document->origin().wad && !document->origin().map;
        if (!fileOfTab(document->origin()).isEmpty() && !onlyInMemory)
            tabs << storedTab(*document, document.get() == &workspace.document());
    }
    QSettings stored;
    stored.setValue(kLastTabsKey, tabs);
    stored.setValue(kLastProjectKey, workspace.project().path());
}

bool reopenTabs(QWidget& window, editor::Workspace& workspace) {
    // They are forgotten meanwhile, so that a file that brings the editor down does not do so at every start.
    QSettings stored;
    const QVariantList tabs = stored.value(kLastTabsKey).toList();
    const QString project = stored.value(kLastProjectKey).toString();
    stored.remove(kLastTabsKey);
    stored.remove(kLastProjectKey);
    stored.sync();

    editor::Document* shown = nullptr;
    QStringList lost;
    // Before its levels, which take their resources from it.
    if (QFileInfo::exists(project)) {
        if (const Result<void> opened = workspace.project().open(project); !opened)
            report(&window, tr("The project cannot be opened."), opened.error());
    } else if (!project.isEmpty()) {
        lost << project;
    }
    for (const QVariant& each : tabs) {
        const QVariantMap tab = each.toMap();
        const QString file = tab["file"].toString();
        if (!formats::fileExists(file.toStdString())) {
            lost << file;
        } else if (editor::Document* document =
                       openLevel(window, workspace, file, tab["level"].toString().toStdString())) {
            restoreCameras(*document, tab);
            if (!shown || tab["active"].toBool())
                shown = document;
        }
    }
    stored.setValue(kLastTabsKey, tabs);
    stored.setValue(kLastProjectKey, project);

    if (shown)
        workspace.activate(*shown);
    lost.removeDuplicates();
    if (!lost.empty())
        workspace.commands().post(workspace, [&workspace, lost] {
            Q_EMIT workspace.announced(
                tr("These were open last time, and are gone:\n") + shortList(lost, kLostTabsListed), false);
        });
    return shown || workspace.project().isOpen();
}

} // namespace sw::ui
