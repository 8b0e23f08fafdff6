#include "document/workspace.h"

#include "document/open_project.h"
#include "document/resource_choice.h"
#include "document/sector_play.h"
#include "document/targets.h"
#include "document/tools/toolbox.h"

namespace sw::editor {
namespace {

bool onlyBlank(const std::vector<std::unique_ptr<Document>>& documents) {
    if (documents.size() != 1)
        return false;
    const Document& document = *documents.front();
    return document.history().steps().size() == 1 &&
           (document.committed() == Level{} || document.committed() == Level{newSectorLevel()}) &&
           document.origin().sourcePath.isEmpty() && document.origin().savePath.isEmpty();
}

} // namespace

Workspace::Workspace(EditRunner runEdit)
    : runEdit_(std::move(runEdit)), project_(std::make_unique<OpenProject>(*this)), tools_(makeTools(*this)),
      sectorPlay_(std::make_unique<SectorPlay>(*this)) {
    activeTools_ = {&tool("sector"), &tool("brush")};
    create(newSectorLevel());
}

Workspace::~Workspace() = default;

Document& Workspace::open(Level level, Origin origin) {
    Document* replaced = onlyBlank(documents_) ? active_ : nullptr;
    level = project_->told(level, origin.sourcePath);
    Document& document =
        *documents_.emplace_back(std::make_unique<Document>(std::move(level), std::move(origin), runEdit_));
    connect(&document, &Document::announced, this, &Workspace::announced);
    connect(&document, &Document::moved, this, [this, &document](const Origin& former, const std::string& name) {
        carryChoice(*this, document, former.sourcePath);
        Q_EMIT documentMoved(document, former, name);
    });
    connect(&document, &Document::changed, this, [this, &document](Changes what) {
        if (&document != active_)
            return;
        if ((what & Change::History) && document.origin().wad && !project_->holds(document.origin().sourcePath))
            shareTarget(*this, document);
        Q_EMIT changed(what);
    });
    activate(document);
    if (replaced)
        close(*replaced);
    return document;
}

Document& Workspace::create(Level::Content content) {
    const auto taken = [&](const QString& title) {
        return !onlyBlank(documents_) &&
               std::ranges::any_of(documents_, [&](const auto& open) { return open->origin().title == title; });
    };
    QString title = tr("Untitled");
    for (int number = 2; taken(title); ++number)
        title = tr("Untitled %1").arg(number);
    return open({std::move(content)}, {title});
}

void Workspace::activate(Document& document) {
    if (active_)
        cancelGesture();
    active_ = &document;
    Q_EMIT changed(~Changes());
}

void Workspace::close(Document& document) {
    cancelGesture();
    const auto place = std::ranges::find(documents_, &document, &std::unique_ptr<Document>::get);
    const std::unique_ptr<Document> closing = std::move(*place);
    const auto next = documents_.erase(place);
    if (documents_.empty())
        create(newSectorLevel());
    else
        activate(&document != active_ ? *active_ : next == documents_.end() ? *documents_.back() : **next);
}

Tool& Workspace::tool(std::string_view id) const {
    const auto found = std::ranges::find(tools_, id, [](const auto& tool) { return tool->info().id; });
    assert(found != tools_.end());
    return **found;
}

void Workspace::setTool(Tool& tool) {
    cancelGesture();
    activeTools_[tool.info().forMaze] = &tool;
    if (&tool == &this->tool())
        tool.activate();
    Q_EMIT changed(Change::Tool | Change::Gesture);
}

void Workspace::selectInItsMode(const Selection& selection) {
    constexpr std::array kModeIds{"vertex", "line", "sector", "thing"};
    setTool(tool(kModeIds[static_cast<std::size_t>(selection.kind())]));
    active_->select(selection);
}

void Workspace::changeSettings(const std::function<void(Settings&)>& change) {
    change(settings_);
    Q_EMIT changed(Change::Settings);
}

void Workspace::undo() {
    if (tool().busy())
        cancelGesture();
    else if (active_->history().canUndo())
        goToStep(active_->history().position() - 1);
}

void Workspace::redo() {
    if (active_->history().canRedo())
        goToStep(active_->history().position() + 1);
}

void Workspace::goToStep(std::size_t position) {
    cancelGesture();
    active_->goToStep(position);
}

void Workspace::cancelGesture() {
    tool().cancel();
    active_->setHover({});
}

} // namespace sw::editor
