#include "document/checker.h"

#include "check/check.h"
#include "document/open_project.h"

namespace sw::editor {

Checker::Checker(Workspace& workspace) {
    connect(&workspace, &Workspace::changed, this, [this, &workspace](Changes what) {
        const Document& document = workspace.document();
        if (what & Change::Document) {
            request(workspace);
            problems_ = std::make_shared<check::Problems>();
            Q_EMIT problemsChanged();
        } else if (((what & Change::History) && document.committed() != level_) ||
                   document.origin().assets != assets_) {
            request(workspace);
        }
    });
    connect(&workspace.project(), &OpenProject::changed, this, [this, &workspace] { request(workspace); });
    request(workspace);
}

void Checker::request(const Workspace& workspace) {
    const Document& document = workspace.document();
    level_ = document.committed();
    assets_ = document.origin().assets;
    found_.cancel();
    found_.request(
        [level = level_, assets = assets_,
         isBuilt = workspace.project().holds(document.origin().savePath)](const std::stop_token& stop) {
            return std::make_shared<const check::Problems>(check::findProblems(
                level, {.resources = assets->resources(), .converted = isBuilt}, check::Scope::All, stop));
        },
        [this](const std::shared_ptr<const check::Problems>& problems) {
            problems_ = problems;
            Q_EMIT problemsChanged();
        });
}

} // namespace sw::editor
