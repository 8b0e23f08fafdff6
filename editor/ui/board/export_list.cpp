#include "ui/board/export_list.h"

#include "check/check.h"
#include "formats/files.h"
#include "pack/needs.h"
#include "ui/board/meter.h"
#include "ui/common/icons.h"
#include "ui/common/text.h"

#include <QHeaderView>
#include <QProgressBar>

#include <atomic>

namespace sw::ui {

struct ExportList::Row {
    formats::OutputLevel output;
    std::atomic<bool> taken = false; ///< The worker has it, or is to leave it.
    std::optional<formats::BoardLevel> level;
    QStringList errors;
};

ExportList::ExportList() {
    setObjectName("export-levels");
    setAccessibleName(tr("Levels"));
    setHeaderLabels({tr("Level"), tr("Flash"), tr("RAM"), tr("On the board")});
    header()->setSectionResizeMode(QHeaderView::Stretch);
    setRootIsDecorated(false);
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
            QStringList errors;
            for (const check::Problem& problem : check::findProblems(row->output.level))
                if (problem.severity == check::Severity::Error)
                    errors << toQString(problem.message);
            measured_.post([this, row, errors, prepared = formats::prepareForBoard(row->output, 0)] {
                row->level = prepared;
                row->errors = errors;
                showRows(currentIndex().row());
            });
        }
    });
    showRows(static_cast<int>(rows_.size()) - 1);
}

void ExportList::removeCurrent() {
    const int row = currentIndex().row();
    rows_.at(row)->taken = true;
    rows_.erase(rows_.begin() + row);
    sources_.erase(sources_.begin() + row);
    showRows(std::min(row, static_cast<int>(rows_.size()) - 1));
}

void ExportList::moveCurrent(int by) {
    const int row = currentIndex().row();
    std::swap(rows_.at(row), rows_.at(row + by));
    std::swap(sources_.at(row), sources_.at(row + by));
    showRows(row + by);
}

bool ExportList::comesFrom(const QString& path) const {
    return std::ranges::any_of(sources_, [&](const editor::BoardEntry& source) {
        return formats::sameFile(source.level.file, path.toStdString());
    });
}

bool ExportList::measured() const {
    return std::ranges::all_of(rows_, [](const auto& row) { return row->level.has_value(); });
}

std::vector<formats::BoardLevel> ExportList::levels() const {
    std::vector<formats::BoardLevel> all;
    for (const auto& row : rows_)
        if (const auto& level = row->level)
            all.push_back(*level);
    return all;
}

QStringList ExportList::faulty() const {
    QStringList titles;
    for (const auto& row : rows_)
        if (!row->errors.empty())
            titles << toQString(row->output.title);
    return titles;
}

QString ExportList::notes() const {
    const auto index = static_cast<std::size_t>(currentIndex().row());
    if (index >= rows_.size())
        return {};
    const auto& level = rows_[index]->level;
    if (!level)
        return {};
    QStringList lines;
    if (!level->misfit.empty())
        lines << tr("Does not fit: %1").arg(toQString(level->misfit));
    for (const QString& error : rows_[index]->errors)
        lines << tr("Error: %1").arg(error);
    if (!level->losses.empty())
        lines << tr("What will not carry over:");
    for (const std::string& loss : level->losses)
        lines << "  • " + toQString(loss);
    return lines.empty() ? tr("All of this level carries over.") : lines.join('\n');
}

void ExportList::showRows(int current) {
    while (std::cmp_greater(topLevelItemCount(), rows_.size()))
        delete takeTopLevelItem(topLevelItemCount() - 1);
    while (std::cmp_less(topLevelItemCount(), rows_.size())) {
        auto* item = new QTreeWidgetItem(this);
        for (const int column : {1, 2}) {
            auto* bar = new QProgressBar;
            // As high as its row, or it would sit at the top of it.
            bar->setFixedHeight(fontMetrics().height() + 12);
            item->setSizeHint(column, {0, bar->height()});
            setItemWidget(item, column, bar);
        }
    }
    const formats::PackSizes sizes = formats::measureForBoard(levels());
    auto size = sizes.levels.begin();
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const Row& row = *rows_[index];
        QTreeWidgetItem* item = topLevelItem(index);
        const auto meter = [&](int column, std::size_t used, std::size_t limit) {
            setMeter(*static_cast<QProgressBar*>(itemWidget(item, column)), used, limit,
                     row.level ? kibibytes(used) : QString());
        };
        meter(1, row.level ? *size++ : 0, pack::kMaxSize);
        meter(2, row.level ? row.level->ram : 0, pack::kLevelRam);
        const auto state = [&]() -> std::pair<QString, QIcon> {
            if (!row.level)
                return {tr("Measuring…"), {}};
            if (!row.level->misfit.empty())
                return {tr("Does not fit"), icon("error")};
            if (!row.errors.empty())
                return {tr("Has errors"), icon("error")};
            return row.level->losses.empty() ? std::pair(tr("Plays"), QIcon())
                                             : std::pair(tr("Plays, with losses"), icon("warning"));
        }();
        item->setText(0, toQString(row.output.title));
        item->setText(3, state.first);
        item->setIcon(3, state.second);
    }
    setCurrentItem(topLevelItem(current));
    Q_EMIT changed();
}

} // namespace sw::ui
