#include "ui/commands/key_sheet.h"

#include "ui/commands/key_help.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace sw::ui {
namespace {

/// What widgets read for themselves, and so cannot be rebound.
struct FixedKey {
    const char* place;
    const char* effect;
    const char* keys;
};

constexpr auto kFixedKeys = std::to_array<FixedKey>({
    {"Plan", "Pan", "Middle-drag,  Space+drag"},
    {"Plan", "Zoom", "Wheel"},
    {"Plan", "End a stroke, or lay down a paste", "Enter"},
    {"Plan", "Drop the last corner of a stroke", "Backspace"},
    {"Plan", "Cancel, or select nothing", "Esc"},
    {"Plan", "No snapping", "Hold Shift"},
    {"3-D view", "Forward and back", "W,  S,  Up,  Down"},
    {"3-D view", "Sideways", "A,  D"},
    {"3-D view", "Turn", "Left,  Right"},
    {"3-D view", "Look", "Right-drag"},
    {"3-D view", "Rise and sink in flight", "PgUp,  PgDown"},
    {"3-D view", "Run", "Hold Shift"},
    {"3-D view", "Select a surface or a thing, or one more", "Click,  Ctrl+click"},
    {"3-D view", "Select all connected of its texture", "Double-click"},
    {"3-D view", "Choose a texture, or a thing's type", "Right-click"},
    {"3-D view", "Change a height", "Wheel,  drag"},
    {"3-D view", "Change the light", "Ctrl+wheel"},
    {"3-D view", "Move a wall or a thing", "Drag"},
    {"3-D view", "Slide a texture", "Ctrl+drag,  middle-drag"},
    {"3-D view", "Turn a thing, or raise it", "Wheel,  Ctrl+wheel"},
    {"3-D view", "Draw on a floor", "Choose a tool here"},
    {"3-D view", "Cancel, free the mouse, back to the plan", "Esc"},
    {"Playing a sector level", "Move", "W A S D,  arrows"},
    {"Playing a sector level", "Turn", "Mouse,  Left,  Right"},
    {"Playing a sector level", "Run", "Hold Shift"},
    {"Playing a sector level", "Use a door or a switch", "E,  Space"},
    {"Playing a sector level", "Fire", "Click,  Ctrl"},
    {"Playing a sector level", "Pause and free the mouse, then stop", "Esc"},
    {"Playing a sector level", "Play again", "Enter"},
    {"Playing a maze", "Steer", "Arrows,  W A S D"},
    {"Playing a maze", "Play again", "Enter"},
    {"Playing a maze", "Stop", "Esc"},
    {"Board", "Tilt", "Arrows,  W A S D"},
    {"Board", "User button", "Space"},
    {"Board", "Touch the screen", "Click,  drag"},
});

void fillKeySheet(QTreeWidget& sheet, const Actions& actions) {
    const auto add = [&sheet](const QString& place, const QString& effect, const QString& keys) {
        QTreeWidgetItem* group = sheet.findItems(place, Qt::MatchExactly).value(0);
        if (!group) {
            group = new QTreeWidgetItem(&sheet, {place});
            QFont bold = sheet.font();
            bold.setBold(true);
            group->setFont(0, bold);
            group->setForeground(0, theme().accent);
        }
        group->addChild(new QTreeWidgetItem({effect, keys}));
    };
    for (const FixedKey& fixed : kFixedKeys)
        add(tr(fixed.place), tr(fixed.effect), tr(fixed.keys));
    for (const Actions::Entry& entry : actions.entries())
        if (entry.action->isVisible() && !entry.action->shortcuts().empty())
            add(entry.spec.scope ? entry.spec.scope->accessibleName() : entry.menu, entry.name(), keysOf(entry));
    sheet.expandAll();
}

void showKeySheet(const Actions& actions, QWidget& window) {
    QDialog dialog(&window);
    prepareDialog(dialog, tr("Keys"), {600, 620});
    auto* sheet = new QTreeWidget;
    sheet->setObjectName("keys");
    sheet->setAccessibleName(tr("Keys"));
    sheet->setColumnCount(2);
    sheet->setHeaderHidden(true);
    sheet->header()->setSectionResizeMode(QHeaderView::Stretch);
    fillKeySheet(*sheet, actions);
    auto* buttons = closingButtons(dialog, QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(sheet);
    layout->addWidget(
        plainLabel(tr("For this kind of level. Edit › Keyboard Shortcuts changes the keys of commands."), "muted"));
    layout->addWidget(buttons);
    dialog.exec();
}

} // namespace

void addKeySheet(Actions& actions, QWidget& window) {
    actions.add(Menu::Help, {"help.keys", tr("&Keys…"), "F1", [&] { showKeySheet(actions, window); }});
}

} // namespace sw::ui
