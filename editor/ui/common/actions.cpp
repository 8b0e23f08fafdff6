#include "ui/common/actions.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>

namespace sw::ui {
namespace {

using editor::Change;

QString settingOf(const Actions::Entry& entry) {
    return "shortcuts/" + entry.spec.id;
}

QList<QKeySequence> parseKeys(const QString& text) {
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

} // namespace

QString Actions::Entry::name() const {
    return QString(spec.text).remove('&').remove(u'…');
}

QList<QKeySequence> Actions::Entry::defaultKeys() const {
    return parseKeys(spec.keys);
}

Actions::Actions(QMainWindow& window, editor::Workspace& workspace) : window_(window), workspace_(workspace) {
    for (const QString& title :
         {tr("&File"), tr("&Edit"), tr("&Tools"), tr("&View"), tr("P&lay"), tr("&Project"), tr("&Window"), tr("&Help")})
        menus_.push_back(window.menuBar()->addMenu(title));
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what & ~(Change::Hover | Change::Level))
            refresh();
    });
}

QAction* Actions::add(QMenu& menu, ActionSpec spec) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setCheckable(spec.checked != nullptr);
    if (!spec.icon.empty())
        action->setIcon(icon(spec.icon));
    action->setShortcuts(parseKeys(spec.keys));
    connect(action, &QAction::triggered, this, [this, run = spec.run, enabled = spec.enabled] {
        workspace_.commands().run([&] {
            // What was typed in a field has only now counted, and may have left nothing to do.
            if (!enabled || enabled())
                run();
        });
        refresh();
    });
    menu.addAction(action);
    menu.setToolTipsVisible(true);
    if (std::ranges::find(menus_, &menu) == menus_.end())
        submenus_.insert(&menu);
    (spec.scope ? *spec.scope : window_).addAction(action);
    action->setShortcutContext(spec.scope ? Qt::WidgetShortcut : Qt::WindowShortcut);
    refresh(entries_.emplace_back(Entry{std::move(spec), action, menu.title().remove('&')}));
    describe(entries_.back());
    return action;
}

QMenu* Actions::addListMenu(Menu which, const QString& title, Levels levels) {
    return listMenus_.emplace_back(menu(which).addMenu(title), levels).first;
}

void Actions::separate(Menu which) const {
    menu(which).addSeparator();
}

QAction& Actions::operator[](const QString& id) const {
    const auto found = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.spec.id; });
    assert(found != entries_.end());
    return *found->action;
}

std::vector<const Actions::Entry*> Actions::rivals(const Entry& entry, const QKeySequence& key) const {
    std::vector<const Entry*> result;
    for (const Entry& other : entries_) {
        const bool otherWidget = entry.spec.scope && other.spec.scope && entry.spec.scope != other.spec.scope;
        const bool otherKind = entry.spec.levels != Levels::Any && other.spec.levels != Levels::Any &&
                               entry.spec.levels != other.spec.levels;
        if (&other != &entry && !otherWidget && !otherKind && other.action->shortcuts().contains(key))
            result.push_back(&other);
    }
    return result;
}

void Actions::takeKeys(const Entry& entry, const QList<QKeySequence>& keys) const {
    for (const QKeySequence& key : keys)
        for (const Entry* rival : rivals(entry, key)) {
            QList<QKeySequence> left = rival->action->shortcuts();
            left.removeAll(key);
            setKeys(*rival, left);
        }
    setKeys(entry, keys);
}

void Actions::rebind(const Entry& entry, const QList<QKeySequence>& keys) {
    takeKeys(entry, keys);
    QSettings settings;
    for (const Entry& each : entries_)
        if (each.action->shortcuts() == each.defaultKeys())
            settings.remove(settingOf(each));
        else
            settings.setValue(settingOf(each), QKeySequence::listToString(each.action->shortcuts()));
    refresh();
}

void Actions::resetKeys() {
    QSettings().remove("shortcuts");
    for (const Entry& entry : entries_)
        setKeys(entry, entry.defaultKeys());
    refresh();
}

void Actions::restoreKeys() {
    const QSettings settings;
    const auto pressable = [](const QKeySequence& key) { return key.count() == 1 && key[0].key() != Qt::Key_unknown; };
    for (const Entry& entry : entries_) {
        const QVariant stored = settings.value(settingOf(entry));
        const QList<QKeySequence> keys = parseKeys(stored.toString());
        if (stored.typeId() == QMetaType::QString && std::ranges::all_of(keys, pressable))
            takeKeys(entry, keys);
    }
    refresh();
}

void Actions::refresh() {
    for (const Entry& entry : entries_)
        refresh(entry);
    for (QMenu* submenu : submenus_)
        submenu->menuAction()->setVisible(!submenu->isEmpty());
    for (const auto& [submenu, levels] : listMenus_)
        submenu->menuAction()->setVisible(suitsDocument(levels));
}

bool Actions::suitsDocument(Levels levels) const {
    return levels != (workspace_.document().isMaze() ? Levels::Sectors : Levels::Mazes);
}

void Actions::refresh(const Entry& entry) const {
    const bool visible = suitsDocument(entry.spec.levels);
    entry.action->setVisible(visible);
    entry.action->setEnabled(visible && (!entry.spec.enabled || entry.spec.enabled()));
    if (visible && entry.spec.checked)
        entry.action->setChecked(entry.spec.checked());
    if (entry.spec.detail)
        describe(entry);
}

void Actions::setKeys(const Entry& entry, const QList<QKeySequence>& keys) {
    entry.action->setShortcuts(keys);
    describe(entry);
}

void Actions::describe(const Entry& entry) {
    const QString detail = entry.spec.detail ? entry.spec.detail() : QString();
    QString tip = entry.name();
    if (entry.spec.detail)
        entry.action->setText((entry.spec.text + ' ' + QString(detail).replace('&', "&&")).trimmed());
    if (!detail.isEmpty())
        tip += ' ' + detail;
    if (const QKeySequence key = entry.action->shortcut(); !key.isEmpty())
        tip += " (" + key.toString(QKeySequence::NativeText) + ')';
    entry.action->setToolTip(Qt::mightBeRichText(tip) ? plainTip(tip) : tip);
}

} // namespace sw::ui
