#include "ui/project/level_list.h"

#include "document/open_project.h"
#include "document/project_levels.h"
#include "formats/archive/zip_paths.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/project/level_row.h"
#include "ui/project/level_survey.h"

#include <QFileInfo>
#include <QMouseEvent>

namespace sw::ui {
namespace {

QString problemsInWords(const LevelCard& card) {
    if (!card.fault.isEmpty())
        return card.fault;
    QStringList parts;
    if (card.errors > 0)
        parts << (card.errors == 1 ? tr("1 error") : tr("%L1 errors").arg(card.errors));
    if (card.warnings > 0)
        parts << (card.warnings == 1 ? tr("1 warning") : tr("%L1 warnings").arg(card.warnings));
    return parts.empty() ? tr("No problems") : parts.join(", ");
}

void showLevel(QListWidgetItem& item, const project::ProjectLevel& level, const LevelCard* known) {
    const LevelCard card = known ? *known : LevelCard();
    const QFileInfo file(toQString(formats::fileOnDisk(level.file)));
    const QString title =
        level.title.empty() && !card.title.isEmpty() ? card.title : toQString(project::shownTitle(level));
    const QString map = toQString(level.map);
    const bool namesMap =
        !map.isEmpty() && map != title && map.compare(file.completeBaseName(), Qt::CaseInsensitive) != 0;
    const QString problems = known ? problemsInWords(card) : tr("Checking…");
    const QString fault = file.exists() ? tr("Cannot be opened") : tr("Missing: %1").arg(file.fileName());
    item.setText(title);
    item.setData(Qt::DecorationRole, card.thumbnail);
    item.setData(kPlaceRole, (namesMap ? map + " · " : QString()) + file.fileName() +
                                 (level.slot.empty() ? QString() : tr(" as %1").arg(toQString(level.slot))));
    item.setData(kErrorsRole, card.errors);
    item.setData(kWarningsRole, card.warnings);
    item.setData(kFaultRole, card.fault.isEmpty() ? QString() : fault);
    item.setData(Qt::AccessibleDescriptionRole, problems);
    item.setToolTip(plainTip(item.text() + '\n' + toQString(level.file) + '\n' + problems));
}

} // namespace

LevelList::LevelList(editor::Workspace& workspace, const LevelSurvey& survey) : workspace_(workspace), survey_(survey) {
    setObjectName("project.levels");
    setAccessibleName(tr("Project's levels"));
    setEditTriggers(NoEditTriggers);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    setItemDelegate(new LevelRow(this, [this](int row, const QString& title) {
        change([&, level = levels_[row]](auto& project) { editor::retitleLevel(project, level, title.toStdString()); });
    }));
    connect(&survey, &LevelSurvey::changed, this, &LevelList::showRows);
    connect(&workspace.project(), &editor::OpenProject::changed, this, &LevelList::followProject);
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what & editor::Change::History)
            showRows();
        if (what & editor::Change::Document)
            followDocument();
    });
    connect(&workspace.commands(), &editor::CommandGate::aboutToRun, this, [this] {
        if (state() == EditingState)
            setFocus();
    });
}

const project::ProjectLevel* LevelList::currentLevel() const {
    return currentRow() >= 0 && currentRow() < std::ssize(levels_) ? &levels_[currentRow()] : nullptr;
}

void LevelList::moveCurrent(int by) {
    change([level = *currentLevel(), place = currentRow() + by](auto& project) {
        editor::moveLevel(project, level, place);
    });
}

void LevelList::removeCurrent() {
    const project::ProjectLevel level = *currentLevel();
    const QString title = currentItem()->text();
    const std::size_t before = levels_.size();
    change([&](auto& project) { editor::removeLevel(project, level); });
    if (levels_.size() < before)
        Q_EMIT workspace_.announced(tr("Removed “%1” from the project. Its file stays.").arg(title), false);
}

void LevelList::renameCurrent() {
    scrollToItem(currentItem());
    editItem(currentItem());
}

void LevelList::mousePressEvent(QMouseEvent* event) {
    QListWidget::mousePressEvent(event);
    pressedRow_ = event->button() == Qt::LeftButton ? indexAt(event->pos()).row() : -1;
}

void LevelList::mouseMoveEvent(QMouseEvent* event) {
    if (pressedRow_ < 0 || !(event->buttons() & Qt::LeftButton))
        return QListWidget::mouseMoveEvent(event);
    const QRect first = visualItemRect(item(0));
    const int to = std::clamp((event->pos().y() - first.top()) / first.height(), 0, count() - 1);
    const int from = currentRow();
    if (to == from)
        return;
    const project::ProjectLevel held = levels_[from];
    levels_.erase(levels_.begin() + from);
    levels_.insert(levels_.begin() + to, held);
    viewport()->setCursor(Qt::ClosedHandCursor);
    showRows();
    setCurrentRow(to);
}

void LevelList::mouseReleaseEvent(QMouseEvent* event) {
    viewport()->unsetCursor();
    const bool moved = pressedRow_ >= 0 && pressedRow_ != currentRow();
    pressedRow_ = -1;
    if (moved)
        moveCurrent(0);
    else
        QListWidget::mouseReleaseEvent(event);
}

void LevelList::followProject() {
    const std::optional<project::ProjectLevel> current = currentLevel() ? std::optional(*currentLevel()) : std::nullopt;
    const int row = currentRow();
    pressedRow_ = -1;
    levels_ = workspace_.project().value().levels;
    showRows();
    auto same = current ? std::ranges::find(levels_, *current) : levels_.end();
    setCurrentRow(same != levels_.end() ? static_cast<int>(same - levels_.begin())
                                        : std::min(std::max(row, 0), count() - 1));
}

void LevelList::followDocument() {
    for (int row = 0; row < count(); ++row)
        if (item(row)->data(kActiveRole).toBool() && !(currentItem() && currentItem()->data(kActiveRole).toBool()))
            setCurrentRow(row);
}

void LevelList::showRows() {
    while (count() > std::ssize(levels_))
        delete takeItem(count() - 1);
    while (count() < std::ssize(levels_))
        (new QListWidgetItem(this))->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
    for (int row = 0; row < count(); ++row) {
        const editor::Document* document = editor::documentOf(workspace_, levels_[row]);
        showLevel(*item(row), levels_[row], survey_.cardOf(levels_[row]));
        item(row)->setData(kActiveRole, document == &workspace_.document());
        item(row)->setData(kModifiedRole, document && document->modified());
    }
}

void LevelList::change(const std::function<void(project::Project&)>& edit) {
    if (const Result<void> changed = workspace_.project().change(edit); !changed) {
        followProject();
        Q_EMIT workspace_.announced(tr("The project was not changed.\n") + toQString(changed.error().message), true);
    }
}

} // namespace sw::ui
