#include "ui/files/meanings_dialog.h"

#include "formats/assets/painting.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/files/maze_preview.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialog>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QImageReader>
#include <QPushButton>
#include <QRadioButton>
#include <QTreeWidget>

namespace sw::ui {
namespace {

using formats::Symbol;
using formats::SymbolGrid;
using formats::SymbolKind;

constexpr int kSymbolIconSize = 22;
constexpr int kMeaningColumn = 2;
constexpr int kSymbolRole = Qt::UserRole;

/// In the order of the brushes.
constexpr std::array kMeaningOrder{Cell::Wall,   Cell::Empty, Cell::Pellet,   Cell::PowerPellet,
                                   Cell::Player, Cell::Ghost, Cell::GhostDoor};

QString meaningText(Cell cell) {
    constexpr std::array<const char*, kCellKinds> kTexts{"&Empty",        "&Wall",        "&Pellet",    "Powe&r pellet",
                                                         "Player &start", "&Ghost start", "Ghost &door"};
    return tr(kTexts[static_cast<std::size_t>(cell)]);
}

QString symbolHeading(SymbolKind kind) {
    constexpr std::array kHeadings{"Character", "Value", "Tile", "Colour"};
    return tr(kHeadings[static_cast<std::size_t>(kind)]);
}

/// Reads each tileset's picture once.
class SymbolIcons {
public:
    QIcon of(const Symbol& symbol, SymbolKind kind) {
        if (kind == SymbolKind::Colour) {
            QPixmap swatch(kSymbolIconSize, kSymbolIconSize);
            swatch.fill(QColor(toQString(symbol.name.starts_with('#') ? symbol.name.substr(0, 7) : symbol.name)));
            return unchanging(swatch);
        }
        const auto& [path, left, top, width, height] = symbol.picture;
        const QImage& sheet = sheetAt(toQString(path));
        const QRect part = width == 0 ? sheet.rect() : QRect(QPoint(left, top), QSize(width, height)) & sheet.rect();
        if (part.isEmpty())
            return {};
        return unchanging(QPixmap::fromImage(sheet.copy(part).scaled(kSymbolIconSize, kSymbolIconSize)));
    }

private:
    static constexpr qsizetype kMostBytesKept = 128 << 20;

    /// Qt would tint it in a selected row.
    static QIcon unchanging(const QPixmap& picture) {
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        return icon;
    }

    const QImage& sheetAt(const QString& path) {
        const auto [sheet, isNew] = sheets_.try_emplace(path);
        if (isNew && QFileInfo(path).isFile() && bytesKept_ < kMostBytesKept) {
            QImageReader reader(path);
            if (std::max(reader.size().width(), reader.size().height()) <= formats::kMaxPictureSize)
                sheet->second = reader.read();
            bytesKept_ += sheet->second.sizeInBytes();
        }
        return sheet->second;
    }

    std::map<QString, QImage> sheets_;
    qsizetype bytesKept_ = 0;
};

QString countsOfMaze(const Maze& maze) {
    const auto count = [&](Cell cell) { return maze.find(cell).size(); };
    return tr("%1 × %2 cells  ·  Pellets: %3  ·  Player starts: %4  ·  Ghost starts: %5")
        .arg(maze.width())
        .arg(maze.height())
        .arg(count(Cell::Pellet) + count(Cell::PowerPellet))
        .arg(count(Cell::Player))
        .arg(count(Cell::Ghost));
}

class MeaningsDialog : public QDialog {
public:
    MeaningsDialog(QWidget* parent, const QString& fileName, const SymbolGrid& grid, const formats::Legend& known,
                   const formats::Legend& earlier)
        : QDialog(parent), grid_(grid), legend_(known) {
        for (const Symbol& symbol : grid.symbols) {
            guessed_.push_back(!formats::meaningOf(symbol, known));
            if (const auto found = earlier.find(symbol.name); guessed_.back() && found != earlier.end())
                legend_.insert(*found);
        }
        legend_ = formats::withSuggestions(legend_, grid);
        setObjectName("meanings");
        prepareDialog(*this, tr("Meanings of Cells"), {860, 560});
        fillList();
        layOut(fileName);
        connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] { refresh(); });
        connect(&meanings_, &QButtonGroup::idClicked, this, [this](int id) { give(static_cast<Cell>(id)); });
        list_->setCurrentItem(list_->topLevelItem(0));
        list_->setFocus();
        refresh();
    }

    const formats::Legend& legend() const { return legend_; }

private:
    static std::size_t idOf(const QTreeWidgetItem* row) { return row->data(0, kSymbolRole).toUInt(); }
    Cell meaningAt(std::size_t id) const {
        return formats::meaningOf(grid_.symbols[id], legend_).value_or(Cell::Empty);
    }

    /// Those in question come first, and among them the commonest.
    void fillList() {
        list_->setObjectName("symbols");
        list_->setAccessibleName(tr("Symbols"));
        list_->setHeaderLabels({symbolHeading(grid_.kind), tr("Cells"), tr("Meaning")});
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 10);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        list_->setIconSize({kSymbolIconSize, kSymbolIconSize});
        SymbolIcons icons;
        for (const Symbol& symbol : grid_.symbols) {
            const QString name = QString("%1  %2").arg(toQString(symbol.name), toQString(symbol.label)).trimmed();
            auto* row = new QTreeWidgetItem({name.left(24), QString("%L1").arg(symbol.count)});
            row->setIcon(0, icons.of(symbol, grid_.kind));
            row->setData(0, kSymbolRole, static_cast<uint>(rows_.size()));
            rows_.push_back(row);
        }
        QList<QTreeWidgetItem*> sorted(rows_.begin(), rows_.end());
        std::ranges::stable_sort(sorted, std::greater(), [&](const QTreeWidgetItem* row) {
            return std::pair<bool, std::size_t>(guessed_[idOf(row)], grid_.symbols[idOf(row)].count);
        });
        list_->addTopLevelItems(sorted);
    }

    void layOut(const QString& fileName) {
        auto* choices = new QGridLayout;
        for (const Cell cell : kMeaningOrder) {
            auto* button = new QRadioButton(meaningText(cell));
            button->setObjectName(QString("meaning-%1").arg(static_cast<int>(cell)));
            const int place = choices->count();
            choices->addWidget(button, place % 4, place / 4);
            meanings_.addButton(button, static_cast<int>(cell));
        }
        list_->setFixedWidth(fontMetrics().averageCharWidth() * 48);
        auto* body = new QGridLayout;
        body->addWidget(list_, 0, 0);
        body->addWidget(plainLabel(tr("The selected ones mean:")), 1, 0);
        body->addLayout(choices, 2, 0);
        body->addWidget(preview_, 0, 1, 3, 1);
        body->setColumnStretch(1, 1);
        body->setRowStretch(0, 1);
        preview_->setObjectName("maze-preview");

        QLabel* question = plainLabel(tr("What do the cells of “%1” mean? Select them in the list or in the maze, and "
                                         "choose. The answer is remembered for this file.")
                                          .arg(fileName));
        question->setWordWrap(true);
        summary_->setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(question);
        layout->addLayout(body, 1);
        layout->addWidget(summary_);
        buttons_ = closingButtons(*this, QDialogButtonBox::Open | QDialogButtonBox::Cancel);
        layout->addWidget(buttons_);
    }

    /// Selects the highest symbol there. Ctrl and Shift add it to the selection.
    void pick(CellPos cell, Qt::KeyboardModifiers keys) {
        if (cell.column >= grid_.width || cell.row >= grid_.height)
            return;
        const auto hasSymbol = [&](const auto& layer) { return grid_.at(layer, cell) != SymbolGrid::kNothing; };
        const auto layer = std::find_if(grid_.layers.rbegin(), grid_.layers.rend(), hasSymbol);
        if (layer == grid_.layers.rend())
            return;
        const bool adds = keys.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        list_->setCurrentItem(rows_[grid_.at(*layer, cell)], 0,
                              (adds ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect) |
                                  QItemSelectionModel::Rows);
    }

    void give(Cell meaning) {
        for (const QTreeWidgetItem* row : list_->selectedItems()) {
            legend_[grid_.symbols[idOf(row)].name] = meaning;
            guessed_[idOf(row)] = false;
        }
        refresh();
    }

    std::vector<CellPos> selectedCells() const {
        std::vector<bool> selected(rows_.size());
        for (const QTreeWidgetItem* row : list_->selectedItems())
            selected[idOf(row)] = true;
        std::vector<CellPos> cells;
        for (int row = 0; row < grid_.height; ++row) {
            for (int column = 0; column < grid_.width; ++column) {
                const auto isSelected = [&](const std::vector<formats::SymbolId>& layer) {
                    const formats::SymbolId id = grid_.at(layer, {column, row});
                    return id != SymbolGrid::kNothing && selected[id];
                };
                if (std::ranges::any_of(grid_.layers, isSelected))
                    cells.push_back({column, row});
            }
        }
        return cells;
    }

    /// A meaning is ticked where all that are selected have it.
    void showSharedMeaning() {
        const QList<QTreeWidgetItem*> selected = list_->selectedItems();
        meanings_.setExclusive(false);
        for (QAbstractButton* button : meanings_.buttons()) {
            const auto hasIt = [&](const QTreeWidgetItem* row) {
                return static_cast<int>(meaningAt(idOf(row))) == meanings_.id(button);
            };
            button->setEnabled(!selected.empty());
            button->setChecked(!selected.empty() && std::ranges::all_of(selected, hasIt));
        }
        meanings_.setExclusive(true);
    }

    void refresh() {
        for (std::size_t id = 0; id < rows_.size(); ++id) {
            const QString meaning = meaningText(meaningAt(id)).remove('&');
            rows_[id]->setText(kMeaningColumn, guessed_[id] ? tr("%1 (a guess)").arg(meaning) : meaning);
        }
        showSharedMeaning();
        const Result<Level> level = formats::mazeOfGrid(grid_, legend_);
        preview_->setMaze(level ? std::optional(*level->maze()) : std::nullopt, selectedCells());
        summary_->setText(level ? countsOfMaze(*level->maze()) : toQString(level.error().message));
        buttons_->button(QDialogButtonBox::Open)->setEnabled(level.has_value());
    }

    const SymbolGrid& grid_;
    formats::Legend legend_;
    std::vector<bool> guessed_;          ///< By symbol: neither plain nor chosen.
    std::vector<QTreeWidgetItem*> rows_; ///< By symbol.
    QTreeWidget* list_ = new QTreeWidget;
    MazePreview* preview_ = new MazePreview(std::bind_front(&MeaningsDialog::pick, this));
    QLabel* summary_ = plainLabel();
    QButtonGroup meanings_;
    QDialogButtonBox* buttons_ = nullptr;
};

} // namespace

std::optional<formats::Legend> askMeanings(QWidget* parent, const QString& fileName, const SymbolGrid& grid,
                                           const formats::Legend& known, const formats::Legend& earlier) {
    MeaningsDialog dialog(parent, fileName, grid, known, earlier);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.legend()) : std::nullopt;
}

} // namespace sw::ui
