#include "document/checker.h"

#include "check/check.h"
#include "document/dismissed_warnings.h"
#include "document/open_project.h"
#include "document/saving.h"
#include "formats/wad/node_source.h"

namespace sw::editor {

Checker::Checker(Workspace& workspace, const RouteFinder& routeFinder)
    : workspace_(workspace), routeFinder_(routeFinder) {
    connect(&workspace, &Workspace::changed, this, [this](Changes what) {
        const Document& document = workspace_.document();
        if (what & Change::Document) {
            request();
            all_ = std::make_shared<check::Problems>();
            publish();
        } else if (((what & Change::History) && document.committed() != level_) ||
                   document.origin().assets != assets_) {
            request();
        }
    });
    connect(&workspace.project(), &OpenProject::changed, this, &Checker::request);
    connect(&routeFinder_, &RouteFinder::changed, this, [this] {
        // While it works, the quick checks' answer brings its earlier problems up to date.
        if (routeFinder_.state() == RouteFinder::State::Done || routeFinder_.state() == RouteFinder::State::Stopped)
            publish();
    });
    request();
}

void Checker::dismiss(const check::Dismissals& warnings) {
    DismissedWarnings::of(workspace_.document()).dismiss(warnings);
    publish();
}

void Checker::bringBack(const check::Dismissals& warnings) {
    DismissedWarnings::of(workspace_.document()).bringBack(warnings);
    publish();
}

void Checker::publish() {
    const check::Dismissals& dismissals = DismissedWarnings::of(workspace_.document()).all();
    problems_ = *all_;
    std::ranges::move(routeFinder_.problems(), std::back_inserter(problems_));
    dismissed_ = check::takeDismissed(problems_, dismissals);
    Q_EMIT problemsChanged();
}

void Checker::request() {
    const Document& document = workspace_.document();
    level_ = document.committed();
    assets_ = document.origin().assets;
    found_.cancel();
    found_.request(
        [level = level_, assets = assets_, nodes = formats::nodeSourceOf(outputOf(document).source),
         isBuilt = workspace_.project().holds(document.origin().savePath)](const std::stop_token& stop) {
            return std::make_shared<const check::Problems>(check::findProblems(
                level, {.resources = assets->resources(), .converted = isBuilt}, check::Scope::All, stop, nodes));
        },
        [this](const std::shared_ptr<const check::Problems>& problems) {
            all_ = problems;
            publish();
        });
}

} // namespace sw::editor
