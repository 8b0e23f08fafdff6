#include "ui/fields/catalogue_list.h"

#include "ui/art/thing_art.h"
#include "ui/common/keys.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/fields/composer.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>

namespace sw::ui {
namespace {

/// Below `field`, or above it where there is no room.
void popUpBeside(QWidget& field, QWidget& popup) {
    const QRect room = field.screen()->availableGeometry();
    QRect place(field.mapToGlobal(field.rect().bottomLeft()), popup.size().boundedTo(room.size()));
    if (place.bottom() > room.bottom())
        place.moveTop(std::max(room.top(), field.mapToGlobal(QPoint()).y() - place.height()));
    place.moveRight(std::min(place.right(), room.right()));
    popup.setGeometry(place);
    popup.show();
}

class CatalogueList : public QFrame {
public:
    CatalogueList(QWidget* parent, const profile::Profile& profile, Catalogue which,
                  std::shared_ptr<const Assets> assets, std::optional<int> current, std::function<void(int)> picked)
        : QFrame(parent, Qt::Popup), profile_(profile), which_(which), assets_(std::move(assets)), current_(current),
          picked_(std::move(picked)), search_(new QLineEdit), tree_(new QTreeWidget) {
        setObjectName("catalogue");
        setAttribute(Qt::WA_DeleteOnClose);
        search_->setPlaceholderText(tr("Search by words, or type any number"));
        tree_->setColumnCount(3);
        tree_->setHeaderHidden(true);
        tree_->setRootIsDecorated(false);
        tree_->setItemsExpandable(false);
        tree_->setIndentation(10);
        tree_->setIconSize({28, 28});
        search_->setAccessibleName(search_->placeholderText());
        tree_->setAccessibleName(tr("Catalogue"));
        tree_->setFocusPolicy(Qt::NoFocus);
        tree_->header()->setStretchLastSection(false);
        tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(6, 6, 6, 6);
        layout->addWidget(search_);
        layout->addWidget(tree_);
        connect(search_, &QLineEdit::textChanged, this, [this] { fill(); });
        connect(tree_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) { pick(item); });
        resize(which == Catalogue::LineSpecials ? 700 : 400, 440);
        search_->setFocus();
    }

    void fill() {
        tree_->clear();
        const QString query = search_->text().simplified();
        bool isNumber = false;
        const int number = query.toUShort(&isNumber);
        const std::optional<int> wanted = isNumber          ? number
                                          : query.isEmpty() ? current_
                                                            : entryNamed(profile_, which_, query);
        const std::vector<CatalogueRow> rows = rowsFor(profile_, which_, query, current_);
        // A number, or the whole name of a composed one, gets a row of its own at the top.
        const auto isWanted = [&](const CatalogueRow& row) {
            return row.number == wanted && (!row.composed || query.isEmpty());
        };
        const bool onTop = wanted && !query.isEmpty() && (isNumber || std::ranges::none_of(rows, isWanted));
        QTreeWidgetItem* best = onTop ? addRow(tree_->invisibleRootItem(), rowOf(profile_, which_, *wanted)) : nullptr;
        const auto first = onTop ? rows.end() : std::ranges::find_if(rows, isWanted);
        QTreeWidgetItem* group = nullptr;
        for (auto row = rows.begin(); row != rows.end(); ++row) {
            if (onTop && isWanted(*row))
                continue;
            if ((row->number != 0 || row->composed) && (!group || group->text(0) != row->category))
                group = addGroup(row->category);
            QTreeWidgetItem* item = addRow(group ? group : tree_->invisibleRootItem(), *row);
            if (!best || row == first)
                best = item;
        }
        tree_->expandAll();
        tree_->setCurrentItem(best);
        tree_->scrollToItem(best, QAbstractItemView::PositionAtCenter);
    }

protected:
    /// Gets the keys that the search field has no use for.
    void keyPressEvent(QKeyEvent* event) override {
        if (isEnter(event->key()))
            pick(tree_->currentItem());
        else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
            step(event->key() == Qt::Key_Down);
        else
            QFrame::keyPressEvent(event);
    }

private:
    static constexpr int kNumberRole = Qt::UserRole;
    static constexpr int kComposedRole = Qt::UserRole + 1;

    static bool isRow(const QTreeWidgetItem* item) { return item && item->childCount() == 0; }

    QTreeWidgetItem* addGroup(const QString& title) {
        auto* group = new QTreeWidgetItem(tree_, {title});
        group->setFlags(Qt::ItemIsEnabled);
        group->setForeground(0, theme().accent);
        return group;
    }

    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const CatalogueRow& entry) {
        auto* row = new QTreeWidgetItem(
            parent, {entry.name, entry.note, entry.composed ? QString() : QString::number(entry.number)});
        row->setData(0, kNumberRole, entry.number);
        row->setData(0, kComposedRole, entry.composed);
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        for (const int column : {1, 2})
            row->setForeground(column, theme().muted);
        if (which_ == Catalogue::Things)
            row->setIcon(0, thingIcon(profile_, entry.number, assets_->resources()));
        return row;
    }

    void step(bool down) {
        QTreeWidgetItem* item = tree_->currentItem();
        while (item && (item == tree_->currentItem() || !isRow(item)))
            item = down ? tree_->itemBelow(item) : tree_->itemAbove(item);
        if (item)
            tree_->setCurrentItem(item);
    }

    void pick(const QTreeWidgetItem* item) {
        if (!isRow(item))
            return;
        close();
        const int number = item->data(0, kNumberRole).toInt();
        if (item->data(0, kComposedRole).toBool())
            popUpBeside(*parentWidget(),
                        *makeComposer(*parentWidget(), profile_.withoutMod(), which_, number, picked_));
        else
            picked_(number);
    }

    const profile::Profile& profile_;
    Catalogue which_;
    std::shared_ptr<const Assets> assets_; ///< It keeps a profile with a mod's things alive too.
    std::optional<int> current_;
    std::function<void(int)> picked_;
    QLineEdit* search_;
    QTreeWidget* tree_;
};

} // namespace

void showCatalogue(QWidget& field, const profile::Profile& profile, Catalogue which,
                   std::shared_ptr<const Assets> assets, std::optional<int> current, std::function<void(int)> picked) {
    auto* list = new CatalogueList(&field, profile, which, std::move(assets), current, std::move(picked));
    popUpBeside(field, *list);
    list->fill();
}

} // namespace sw::ui
