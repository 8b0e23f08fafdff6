#include "ui/files/map_chooser.h"

#include "formats/assets/resource_stack.h"
#include "formats/definitions/definition_reader.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sw::ui {
namespace {

constexpr int kFileColumn = 4;
constexpr int kLeastLetters = 10; ///< Of a column.
constexpr int kTitleColumn = 5;   ///< It is shown second.
constexpr qsizetype kCausesShown = 3;

/// What the file and the mod around it say of its maps. Nothing, if the user cancels.
Definitions definitionsOfMaps(const formats::LevelFile& file, QWidget* parent) {
    const auto read = [file] {
        const auto stack = formats::lumpsFor(&file, {});
        return stack ? formats::readDefinitions(**stack, formats::WithThings::No) : Definitions();
    };
    if (file.format() == formats::LevelFile::Format::Pack || file.grid(0))
        return {};
    return readWithProgress(parent, tr("Reading titles…"), read).value_or(Definitions());
}

QTreeWidgetItem* rowFor(const formats::LevelSummary& level, const std::string& title) {
    const auto number = [](std::size_t value) { return QString("%L1").arg(value); };
    QStringList cells{toQString(level.name)};
    if (!level.unsupported.empty())
        cells << (level.file.empty() ? tr("not editable") : tr("unreadable"));
    else if (level.maze)
        cells << tr("%1 × %2 maze").arg(level.width).arg(level.height);
    else
        cells << number(level.lines) << number(level.sectors) << number(level.things);
    auto* row = new QTreeWidgetItem(cells);
    row->setText(kFileColumn, toQString(level.file));
    row->setText(kTitleColumn, toQString(title));
    row->setDisabled(!level.unsupported.empty());
    row->setToolTip(1, plainTip(toQString(level.unsupported)));
    return row;
}

/// Typing goes to a map. Qt's own search would take the first name that starts so, even over the whole name.
class MapList : public QTreeWidget {
public:
    void keyboardSearch(const QString& letters) override {
        typed_ += letters;
        if (!mapTyped())
            typed_ = letters;
        if (QTreeWidgetItem* map = mapTyped())
            setCurrentItem(map, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }

private:
    QTreeWidgetItem* mapTyped() const {
        for (const Qt::MatchFlag match : {Qt::MatchFixedString, Qt::MatchStartsWith})
            for (QTreeWidgetItem* map : findItems(typed_, match))
                if (!typed_.isEmpty() && !map->isDisabled())
                    return map;
        return nullptr;
    }

    QString typed_;
};

} // namespace

std::vector<std::size_t> chooseMaps(const formats::LevelFile& file, QWidget* parent, MapUse use) {
    if (file.levels().size() == 1)
        return {0};
    const Definitions definitions = definitionsOfMaps(file, parent);
    const bool titled = std::ranges::any_of(
        file.levels(), [&](const formats::LevelSummary& level) { return !definitions.map(level.name).title.empty(); });
    QDialog dialog(parent);
    dialog.setObjectName("map-chooser");
    const bool archive = file.format() == formats::LevelFile::Format::Archive;
    prepareDialog(dialog, tr("Open Map"), {440 + (archive ? 160 : 0) + (titled ? 120 : 0), 460});
    auto* list = new MapList;
    list->setHeaderLabels({tr("Map"), tr("Lines"), tr("Sectors"), tr("Things"), tr("File"), tr("Title")});
    list->setColumnHidden(kFileColumn, !archive);
    list->header()->setMinimumSectionSize(list->fontMetrics().averageCharWidth() * kLeastLetters);
    list->setColumnHidden(kTitleColumn, !titled);
    list->header()->moveSection(kTitleColumn, 1);
    list->header()->setSectionResizeMode(archive || titled ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
    list->setAccessibleName(tr("Maps"));
    list->setRootIsDecorated(false);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    std::vector<formats::LevelSummary> levels = file.levels();
    for (std::size_t index = 0; index < levels.size(); ++index)
        if (use == MapUse::Packing && file.inPack(index))
            levels[index].unsupported.clear();
    for (const formats::LevelSummary& level : levels)
        list->addTopLevelItem(rowFor(level, definitions.map(level.name).title));
    auto* buttons = closingButtons(dialog, QDialogButtonBox::Open | QDialogButtonBox::Cancel);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(
        plainLabel(tr("%1 holds %2 levels.")
                       .arg(QFileInfo(toQString(file.path())).fileName(), QString::number(file.levels().size()))));
    layout->addWidget(list);
    QStringList causes;
    for (const formats::LevelSummary& level : file.levels())
        if (archive && !level.unsupported.empty())
            causes << toQString(level.unsupported).remove(toQString(file.path()) + '/');
    if (!causes.empty()) {
        QLabel* label = plainLabel(shortList(causes, kCausesShown));
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addWidget(buttons);
    QObject::connect(list, &QTreeWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(list, &QTreeWidget::itemSelectionChanged, &dialog,
                     [=] { buttons->button(QDialogButtonBox::Open)->setEnabled(!list->selectedItems().empty()); });
    buttons->button(QDialogButtonBox::Open)->setEnabled(false);
    const auto usable = std::ranges::find(levels, "", &formats::LevelSummary::unsupported);
    list->setCurrentItem(list->topLevelItem(static_cast<int>(usable - levels.begin())));
    list->setFocus();

    std::vector<std::size_t> chosen;
    if (dialog.exec() == QDialog::Accepted)
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            if (list->topLevelItem(row)->isSelected())
                chosen.push_back(row);
    return chosen;
}

} // namespace sw::ui
