#include "ui/plan/plan_export.h"

#include "formats/files.h"
#include "plan_art/plan_picture.h"
#include "ui/common/dialogs.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/writing.h"
#include "ui/plan/plan_canvas.h"

#include <QFileInfo>
#include <QMenu>

namespace sw::ui {
namespace {

void savePlan(editor::Workspace& workspace, PlanCanvas& plan, QString& filter) {
    const Level level = workspace.document().committed();
    const PlanLook look = plan.look();
    const QString path = chooseOutput(plan.window(), tr("Save Plan as Picture"),
                                      QFileInfo(fileNameOf(workspace.document())).completeBaseName(),
                                      {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)")}, filter);
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    const QSize size = planPictureSize(level);
    const std::optional<Result<void>> written =
        writeWithProgress(plan.window(), tr("Writing %1…").arg(name), [&](const std::stop_token& stop) {
            return planPictureOf(level, look, size, path.toStdString()).and_then([&](const std::string& bytes) {
                return formats::writeFile(path.toStdString(), bytes, stop);
            });
        });
    if (written && *written)
        Q_EMIT workspace.announced(tr("Saved the plan, %1 × %2, as %3.").arg(size.width()).arg(size.height()).arg(name),
                                   false);
    else if (written)
        report(plan.window(), tr("The plan was not saved."), written->error());
}

} // namespace

void addPlanExport(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    const auto filter = std::make_shared<QString>();
    QAction* save =
        actions.add(Menu::File, {"file.save-plan", tr("Save Plan as Picture…"), {}, [&workspace, &plan, filter] {
                                     savePlan(workspace, plan, *filter);
                                 }});
    actions.menu(Menu::File).insertAction(&actions["file.export-board"], save);
}

} // namespace sw::ui
