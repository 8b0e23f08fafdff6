#include "ui/commands/action_list.h"

#include "ui/commands/key_help.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

#include <map>

namespace sw::ui {
namespace {

constexpr int kNoMatch = 1000;
constexpr int kWholeName = -1;

bool hasInOrder(const QString& text, const QString& letters) {
    qsizetype at = -1;
    return std::ranges::all_of(letters, [&](QChar letter) {
        at = text.indexOf(letter, at + 1);
        return at >= 0;
    });
}

/// Lower for a better match. `word` is in small letters.
int costOf(const QString& word, const Actions::Entry& entry) {
    const QString name = entry.name().toLower();
    if (name.startsWith(word))
        return name == word ? 0 : 1;
    if (name.contains(word))
        return name.contains(' ' + word) ? 2 : 3;
    if (QStringList{entry.menu, entry.spec.id, keysOf(entry)}.join(' ').contains(word, Qt::CaseInsensitive))
        return 4;
    if (hasInOrder(name, word))
        return 5;
    // One letter that is wrong, extra or swapped with its neighbour.
    for (qsizetype slip = 0; word.size() > 3 && slip < word.size(); ++slip)
        if (hasInOrder(name, QString(word).remove(slip, 1)))
            return name.startsWith(word[0]) ? 20 : 21;
    return kNoMatch;
}

} // namespace

ActionList::ActionList(const Actions& actions, QLineEdit& search, Filter offered)
    : actions_(actions), offered_(std::move(offered)) {
    setObjectName("actions");
    setAccessibleName(tr("Commands"));
    setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    search.setObjectName("search");
    search.setPlaceholderText(tr("Search commands"));
    search.setAccessibleName(search.placeholderText());
    search.installEventFilter(this);
    connect(&search, &QLineEdit::textChanged, this, &ActionList::find);
    find({});
}

const Actions::Entry* ActionList::current() const {
    return currentIndex().isValid() ? rows_[static_cast<std::size_t>(currentIndex().row())] : nullptr;
}

void ActionList::showKeys() {
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const Actions::Entry& entry = *rows_[static_cast<std::size_t>(row)];
        const bool rebound = entry.action->shortcuts() != entry.defaultKeys();
        topLevelItem(row)->setText(2, keysOf(entry));
        QFont weighted = font();
        weighted.setBold(rebound);
        topLevelItem(row)->setFont(2, weighted);
        topLevelItem(row)->setForeground(2, rebound ? theme().warning : theme().text);
    }
}

bool ActionList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            keyPressEvent(static_cast<QKeyEvent*>(event));
            return true;
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

void ActionList::find(const QString& query) {
    // Menus show some names with an ellipsis.
    const QString wanted = query.toLower().remove(u'…').remove("...").simplified();
    const QStringList words = wanted.split(' ', Qt::SkipEmptyParts);
    bool namesOneThatCannotRun = false;
    std::multimap<int, const Actions::Entry*> ranked;
    for (const Actions::Entry& entry : actions_.entries()) {
        if (entry.name().toLower() == wanted) {
            if (offered_(entry))
                ranked.emplace(kWholeName, &entry);
            else if (entry.action->isVisible())
                namesOneThatCannotRun = true;
            continue;
        }
        int cost = 0;
        for (const QString& word : words)
            cost += costOf(word, entry);
        if (cost < kNoMatch && offered_(entry))
            ranked.emplace(cost, &entry);
    }
    clear();
    rows_.clear();
    for (const auto& [cost, entry] : ranked) {
        // Guesses at a slip of the finger would only clutter real matches.
        if (cost >= std::max(ranked.begin()->first, 0) + 10)
            break;
        rows_.push_back(entry);
        auto* row = new QTreeWidgetItem(this, {entry->name(), entry->menu});
        row->setForeground(1, theme().muted);
    }
    showKeys();
    // Enter must not run some other command in place of the one that was named.
    if (!namesOneThatCannotRun || ranked.contains(kWholeName))
        setCurrentItem(topLevelItem(0));
}

} // namespace sw::ui
