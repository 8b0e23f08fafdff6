#include "ui/fields/catalogue_list.h"

#include "ui/art/thing_art.h"
#include "ui/common/keys.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>

namespace sw::ui {
namespace {

std::vector<const profile::Entry*> entriesOf(const profile::Profile& profile, Catalogue which) {
    std::vector<const profile::Entry*> entries;
    const auto take = [&](const auto& rows) {
        for (const profile::Entry& row : rows)
            entries.push_back(&row);
    };
    switch (which) {
    case Catalogue::Things: take(profile.things.all()); break;
    case Catalogue::LineSpecials: take(profile.specials.all()); break;
    case Catalogue::SectorTypes: take(profile.sectorTypes.all()); break;
    }
    return entries;
}

/// Brackets, commas and hyphens only part words.
QString wordsOf(QString text) {
    for (const char mark : {'(', ')', ',', '-'})
        text.replace(mark, ' ');
    return text.simplified();
}

/// Each word must start a word of the name or the category, so that "red" does not find "hundred".
bool answers(const QString& name, const profile::Entry& entry, const QString& query) {
    const QString text = " " + wordsOf(name + " " + toQString(entry.category));
    return std::ranges::all_of(wordsOf(query).split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(" " + word, Qt::CaseInsensitive); });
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
        resize(which == Catalogue::LineSpecials ? 640 : 400, 440);
        search_->setFocus();
    }

    void fill() {
        tree_->clear();
        const QString query = search_->text().simplified();
        bool isNumber = false;
        const int number = query.toUShort(&isNumber);
        QTreeWidgetItem* best = isNumber ? addRow(tree_->invisibleRootItem(), number) : nullptr;
        const std::optional<int> wanted = query.isEmpty() ? current_ : entryNamed(profile_, which_, query);
        QTreeWidgetItem* group = nullptr;
        for (const profile::Entry* entry : entriesOf(profile_, which_)) {
            if (!answers(entryName(profile_, which_, entry->number), *entry, query) ||
                (isNumber && entry->number == number))
                continue;
            if (entry->number != 0 && (!group || group->text(0) != toQString(entry->category)))
                group = addGroup(toQString(entry->category));
            QTreeWidgetItem* row = addRow(group ? group : tree_->invisibleRootItem(), entry->number);
            if (!best || entry->number == wanted)
                best = row;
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
    static bool isRow(const QTreeWidgetItem* item) { return item && item->childCount() == 0; }

    QTreeWidgetItem* addGroup(const QString& title) {
        auto* group = new QTreeWidgetItem(tree_, {title});
        group->setFlags(Qt::ItemIsEnabled);
        group->setForeground(0, theme().accent);
        return group;
    }

    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, int number) {
        auto* row =
            new QTreeWidgetItem(parent, {entryName(profile_, which_, number), QString(), QString::number(number)});
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        for (const int column : {1, 2})
            row->setForeground(column, theme().muted);
        if (which_ == Catalogue::Things)
            row->setIcon(0, thingIcon(profile_, number, assets_->resources()));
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
        picked_(item->text(2).toInt());
    }

    const profile::Profile& profile_;
    Catalogue which_;
    std::shared_ptr<const Assets> assets_;
    std::optional<int> current_;
    std::function<void(int)> picked_;
    QLineEdit* search_;
    QTreeWidget* tree_;
};

} // namespace

QString entryName(const profile::Profile& profile, Catalogue catalogue, int number) {
    std::optional<std::string> name;
    if (catalogue == Catalogue::LineSpecials)
        name = profile.specialName(number);
    else if (catalogue == Catalogue::SectorTypes)
        name = profile.sectorTypeName(number);
    else if (const profile::ThingType* type = profile.things.find(number))
        name = type->name;
    return name ? toQString(*name) : tr("Unknown (%1)").arg(number);
}

std::optional<int> entryNamed(const profile::Profile& profile, Catalogue catalogue, const QString& name) {
    const QString words = wordsOf(name);
    for (const profile::Entry* entry : entriesOf(profile, catalogue))
        if (wordsOf(entryName(profile, catalogue, entry->number)).compare(words, Qt::CaseInsensitive) == 0)
            return entry->number;
    return std::nullopt;
}

void showCatalogue(QWidget& field, const profile::Profile& profile, Catalogue which,
                   std::shared_ptr<const Assets> assets, std::optional<int> current, std::function<void(int)> picked) {
    auto* list = new CatalogueList(&field, profile, which, std::move(assets), current, std::move(picked));
    const QRect room = field.screen()->availableGeometry();
    QRect place(field.mapToGlobal(field.rect().bottomLeft()), list->size().boundedTo(room.size()));
    if (place.bottom() > room.bottom())
        place.moveTop(std::max(room.top(), field.mapToGlobal(QPoint()).y() - place.height()));
    place.moveRight(std::min(place.right(), room.right()));
    list->setGeometry(place);
    list->show();
    list->fill();
}

} // namespace sw::ui
