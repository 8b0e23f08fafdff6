#include "ui/board/export_list.h"

#include "check/check.h"
#include "formats/files.h"
#include "ui/board/meter.h"
#include "ui/common/icons.h"
#include "ui/common/text.h"

#include <QHeaderView>
#include <QProgressBar>

#include <atomic>

namespace sw::ui {
namespace {

enum ExportColumn : std::uint8_t { kLevelColumn, kGeometryColumn, kPicturesColumn, kRamColumn, kStateColumn };

QStringList boardErrorsOf(const formats::OutputLevel& output, const formats::BoardLevel& level) {
    QStringList errors;
    for (const formats::BoardLack& lack : level.lacks)
        if (lack.barsExit)
            errors << tr("It cannot be finished on the board: %1").arg(toQString(lack.what));
    if (output.baked) // Only a level that can be edited can be checked.
        return errors;
    for (const check::Problem& problem : check::findProblems(output.level, {.forBoard = true}))
        if (problem.severity == check::Severity::Error)
            errors << toQString(problem.message);
    return errors;
}

} // namespace

struct ExportList::Row {
    formats::OutputLevel output;
    std::atomic<bool> taken = false; ///< The worker has it, or is to leave it.
    std::optional<formats::BoardLevel> level;
    QStringList errors;
};

ExportList::ExportList(formats::PackKind kind) : kind_(kind) {
    setObjectName("export-levels");
    setAccessibleName(tr("Levels"));
    setHeaderLabels({tr("Level"), tr("Geometry"), tr("Pictures"), tr("RAM"), tr("On the board")});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(kLevelColumn, QHeaderView::Stretch);
    setRootIsDecorated(false);
    rebake(0);
}

ExportList::~ExportList() {
    for (const auto& row : rows_)
        row->taken = true;
}

void ExportList::add(formats::OutputLevel level, const editor::BoardEntry& source) {
    Row& added = *rows_.emplace_back(std::make_shared<Row>());
    level.title = level.shownTitle(rows_.size() - 1);
    added.output = std::move(level);
    sources_.push_back(source);
    worker_.post([this, rows = rows_] {
        for (const std::shared_ptr<Row>& row : rows) {
            if (row->taken.exchange(true))
                continue;
            const formats::BoardLevel prepared = formats::prepareForBoard(row->output, 0);
            measured_.post([this, row, prepared, errors = boardErrorsOf(row->output, prepared)] {
                row->level = prepared;
                row->errors = errors;
                rebake(currentIndex().row());
            });
        }
    });
    rebake(static_cast<int>(rows_.size()) - 1);
}

void ExportList::removeCurrent() {
    const int row = currentIndex().row();
    rows_.at(row)->taken = true;
    rows_.erase(rows_.begin() + row);
    sources_.erase(sources_.begin() + row);
    rebake(std::min(row, static_cast<int>(rows_.size()) - 1));
}

void ExportList::moveCurrent(int by) {
    const int row = currentIndex().row();
    std::swap(rows_.at(row), rows_.at(row + by));
    std::swap(sources_.at(row), sources_.at(row + by));
    rebake(row + by);
}

bool ExportList::comesFrom(const QString& path) const {
    return std::ranges::any_of(sources_, [&](const editor::BoardEntry& source) {
        return formats::sameFile(source.level.file, path.toStdString());
    });
}

bool ExportList::suitsProject() const {
    const auto hasHome = [](const editor::BoardEntry& source) { return source.document || !source.level.file.empty(); };
    return !rows_.empty() && std::ranges::all_of(sources_, hasHome) &&
           std::ranges::none_of(rows_, [](const auto& row) { return row->output.baked != nullptr; });
}

const formats::BoardLevel* ExportList::currentLevel() const {
    const auto index = static_cast<std::size_t>(currentIndex().row());
    if (index >= rows_.size())
        return nullptr;
    const auto& level = rows_[index]->level;
    return level ? &*level : nullptr;
}

QStringList ExportList::faulty() const {
    QStringList titles;
    for (const auto& row : rows_)
        if (!row->errors.empty())
            titles << toQString(row->output.title);
    return titles;
}

QString ExportList::notes() const {
    const formats::BoardLevel* level = currentLevel();
    if (!level)
        return {};
    QStringList lines;
    if (!level->misfit.empty())
        lines << tr("Does not fit: %1").arg(toQString(level->misfit));
    for (const QString& error : rows_[currentIndex().row()]->errors)
        lines << tr("Error: %1").arg(error);
    if (!level->losses.empty())
        lines << tr("What will not carry over:");
    for (const std::string& loss : level->losses)
        lines << "  • " + toQString(loss);
    return lines.empty() ? tr("All of this level carries over.") : lines.join('\n');
}

void ExportList::rebake(int current) {
    baked_.reset();
    baking_.cancel();
    std::vector<formats::BoardLevel> levels;
    for (const auto& row : rows_)
        if (const auto& level = row->level)
            levels.push_back(*level);
    const auto bake = [levels, kind = kind_](const std::stop_token& stop) {
        Baked baked{formats::planForBoard(levels)};
        formats::Warnings shownByLevel;
        if (!stop.stop_requested())
            baked.pack = formats::boardImage(levels, {}, shownByLevel, kind).map([](const formats::FlashImage& image) {
                return image.bytes;
            });
        return baked;
    };
    if (rows_.empty()) {
        baked_ = bake({});
    } else if (levels.size() == rows_.size()) {
        baking_.request(bake, [this](const Baked& baked) {
            baked_ = baked;
            showRows(currentIndex().row());
        });
    }
    showRows(current);
}

void ExportList::showRows(int current) {
    while (std::cmp_greater(topLevelItemCount(), rows_.size()))
        delete takeTopLevelItem(topLevelItemCount() - 1);
    while (std::cmp_less(topLevelItemCount(), rows_.size())) {
        auto* item = new QTreeWidgetItem(this);
        auto* bar = new QProgressBar;
        // As high as its row, or it would sit at the top of it.
        bar->setFixedSize(fontMetrics().horizontalAdvance(tr("%1: too much").arg("00.0 KiB")),
                          fontMetrics().height() + 12);
        item->setSizeHint(kRamColumn, bar->size());
        setItemWidget(item, kRamColumn, bar);
    }
    for (int index = 0; index < topLevelItemCount(); ++index)
        showRow(index);
    setCurrentItem(topLevelItem(current));
    Q_EMIT changed();
}

void ExportList::showRow(int index) {
    const Row& row = *rows_[index];
    QTreeWidgetItem* item = topLevelItem(index);
    item->setText(kLevelColumn, toQString(row.output.title));
    const formats::PlannedLevel* planned =
        baked_ && std::cmp_less(index, baked_->plan.levels.size()) ? &baked_->plan.levels[index] : nullptr;
    item->setText(kGeometryColumn, planned ? kibibytes(planned->geometry + planned->play) : QString());
    item->setText(kPicturesColumn, planned ? kibibytes(planned->pictures) : QString());
    auto& ram = *static_cast<QProgressBar*>(itemWidget(item, kRamColumn));
    if (row.level)
        setMeter(ram, row.level->addedRam, row.level->mostAddedRam, kibibytes(row.level->addedRam));
    else
        setMeter(ram, 0, 0, {});

    const auto state = [&]() -> std::pair<QString, QIcon> {
        if (!row.level)
            return {tr("Measuring…"), {}};
        if (!row.level->misfit.empty())
            return {tr("Does not fit"), icon("error")};
        if (!row.level->canBeFinished())
            return {tr("Cannot be finished"), icon("error")};
        if (!row.errors.empty())
            return {tr("Has errors"), icon("error")};
        return row.level->losses.empty() ? std::pair(tr("Plays"), QIcon())
                                         : std::pair(tr("Plays, with losses"), icon("warning"));
    }();
    item->setText(kStateColumn, state.first);
    item->setIcon(kStateColumn, state.second);
}

} // namespace sw::ui
