#include "ui/shell/tool_bar.h"

#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/fields/catalogue_picker.h"
#include "ui/plan/tool_actions.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace sw::ui {
namespace {

QWidget* fieldFor(const editor::ToolOption& option, editor::Workspace& workspace) {
    const auto store = [value = option.value](int chosen) { *value = chosen; };
    if (option.thingType) {
        auto* picker = new CataloguePicker(workspace, Catalogue::Things);
        picker->setValue(*option.value);
        picker->onPicked([=](int type) {
            store(type);
            picker->setValue(type);
        });
        return picker;
    }
    if (option.choices.empty()) {
        auto* number = new QSpinBox;
        number->setRange(option.lowest, option.highest);
        number->setSpecialValueText(toQString(option.lowestText));
        number->setValue(*option.value);
        QObject::connect(number, &QSpinBox::valueChanged, store);
        return number;
    }
    auto* choice = new QComboBox;
    for (const std::string& text : option.choices)
        choice->addItem(toQString(text));
    choice->setCurrentIndex(*option.value);
    choice->setFocusPolicy(Qt::TabFocus);
    QObject::connect(choice, &QComboBox::currentIndexChanged, store);
    return choice;
}

} // namespace

ToolBar::ToolBar(editor::Workspace& workspace, Actions& actions) : workspace_(workspace) {
    setObjectName("toolbar");
    setMovable(false);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);
    for (const char* id : {"file.new", "file.new-maze", "file.open", "file.maps", "file.save", "file.export"})
        addAction(&actions[id]);
    addSeparator();
    addActions({&actions["edit.undo"], &actions["edit.redo"]});
    addActions({&actions["play.maze"], &actions["play.doom"], &actions["play.pause"], &actions["play.step"]});
    addAction(&actions["play.mute"]);
    addSeparator();
    for (const auto& tool : workspace.tools())
        if (tool->info().inToolbar)
            addTool(actions, tool->info());
    addActions({&actions["symmetry.left-right"], &actions["symmetry.top-bottom"]});
    addSeparator();
    for (const Actions::Entry& entry : actions.entries())
        if (entry.spec.id.startsWith("cell."))
            addAction(entry.action);
    QAction* mazeSeparator = addSeparator();
    for (const char* id : {"mirror.left-right", "mirror.top-bottom", "maze.pellets", "maze.generate", "maze.wave"})
        addAction(&actions[id]);
    QAction* lastSeparator = addSeparator();
    const auto showSeparators = [=, &workspace] {
        for (QAction* separator : {mazeSeparator, lastSeparator})
            separator->setVisible(workspace.document().isMaze());
    };
    showSeparators();
    connect(&workspace, &editor::Workspace::changed, this, showSeparators);
    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        // The choices, such as keys, are the game's.
        if ((what & editor::Change::Tool) || &workspace_.document().profile().withoutMod() != optionsProfile_)
            showOptions();
    });
    showOptions();
    const auto focusOptions = [this] {
        QWidget* field = widgetForAction(options_[1])->layout()->itemAt(1)->widget();
        field->setFocus(Qt::TabFocusReason);
    };
    actions.add(Menu::Tools, {"tools.options", tr("Go to Tool Options"), "Alt+O", focusOptions,
                              [&workspace] { return !workspace.tool().options().empty(); }});
}

void ToolBar::addTool(const Actions& actions, const editor::ToolInfo& info) {
    QAction* action = &actions["tool." + toQString(info.id)];
    if (info.group == editor::ToolGroup::None)
        return addAction(action);
    QMenu& menu = menuOf(actions, info.group);
    if (!widgetForAction(menu.menuAction())) {
        // As the submenu's own action, the button is hidden whenever the submenu is.
        addAction(menu.menuAction());
        auto* first = qobject_cast<QToolButton*>(widgetForAction(menu.menuAction()));
        first->setObjectName(menu.objectName() + ".button");
        first->setProperty("group", true);
        first->setDefaultAction(action);
        first->removeAction(menu.menuAction()); // A button forgets a menu whose action it has already.
        first->setMenu(&menu);
        first->setPopupMode(QToolButton::MenuButtonPopup);
    }
    auto* button = qobject_cast<QToolButton*>(widgetForAction(menu.menuAction()));
    connect(action, &QAction::toggled, button, [button, action](bool chosen) {
        if (chosen)
            button->setDefaultAction(action);
    });
}

void ToolBar::showOptions() {
    optionsProfile_ = &workspace_.document().profile().withoutMod();
    for (QAction* old : std::exchange(options_, {})) {
        removeAction(old);
        old->deleteLater();
    }
    QLabel* name = plainLabel(toQString(workspace_.tool().info().name), "heading");
    name->setContentsMargins(4, 0, 6, 0);
    options_.push_back(addWidget(name));
    for (const editor::ToolOption& option : workspace_.tool().options()) {
        QWidget* field = fieldFor(option, workspace_);
        field->setObjectName("option." + toQString(option.label).toLower());
        field->setAccessibleName(toQString(option.label));
        auto* pair = new QWidget;
        auto* layout = new QHBoxLayout(pair);
        layout->setContentsMargins(6, 0, 2, 0);
        layout->addWidget(plainLabel(toQString(option.label), "muted"));
        layout->addWidget(field);
        pair->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        options_.push_back(addWidget(pair));
    }
}

} // namespace sw::ui
