#include "ui/plan/filter_controls.h"

#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/files/file_dialogs.h"
#include "ui/plan/plan_canvas.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace sw::ui {
namespace {

/// As `ThingFilter::hiddenKinds` names them, in the order of the pickers.
std::vector<std::string> kindsOf(const profile::Profile& profile) {
    std::vector<std::string> kinds;
    for (const profile::ThingType& type : profile.things.all())
        if (std::ranges::find(kinds, type.category) == kinds.end())
            kinds.push_back(type.category);
    kinds.emplace_back();
    return kinds;
}

QString kindTitle(const std::string& kind) {
    return kind.empty() ? tr("Unknown types") : toQString(kind);
}

QString filterSummaryOf(const ThingFilter& filter, const profile::Profile& profile) {
    constexpr int kMostNamed = 2;
    QStringList parts;
    if (filter.skill)
        parts << tr("skill %1").arg(*filter.skill);
    if (filter.mode)
        parts << titleOf(*filter.mode).toLower();
    QStringList shown;
    QStringList hidden;
    for (const std::string& kind : kindsOf(profile))
        (filter.hiddenKinds.contains(kind) ? hidden : shown) << kindTitle(kind);
    if (hidden.size() > kMostNamed && shown.size() == 1)
        parts << tr("only %1").arg(shown.front());
    else if (hidden.size() > kMostNamed)
        parts << tr("%1 kinds hidden").arg(hidden.size());
    else if (!hidden.empty())
        parts << tr("no %1").arg(hidden.join(tr(" or ")));
    return parts.join(" · ");
}

/// A selected thing shows whatever the filter says, so those that it now hides are deselected.
void changeFilter(editor::Workspace& workspace, const std::function<void(ThingFilter&)>& change) {
    workspace.changeSettings([&](editor::Settings& settings) { change(settings.thingFilter); });
    editor::Document& document = workspace.document();
    document.setHover({});
    if (document.selection().ids<Thing>().empty())
        return;
    workspace.tool().cancel();
    document.select(
        ShownThings(document.sectors(), workspace.settings().thingFilter).among(document.selection().ids<Thing>()));
}

/// An action that sets a member of the filter to `value`, or clears it if it is that already.
template <class Value>
void addFilterChoice(Actions& actions, QMenu& menu, editor::Workspace& workspace, ActionSpec spec,
                     std::optional<Value> ThingFilter::* member, Value value) {
    spec.checked = [&workspace, member, value] { return workspace.settings().thingFilter.*member == value; };
    spec.run = [&workspace, member, value] {
        changeFilter(workspace, [&](ThingFilter& filter) {
            filter.*member = filter.*member == value ? std::nullopt : std::optional(value);
        });
    };
    spec.levels = Levels::Sectors;
    actions.add(menu, std::move(spec));
}

/// The kinds are the profile's, so the menus are filled as they open.
void fillKindMenus(QMenu& each, QMenu& only, editor::Workspace& workspace) {
    each.clear();
    only.clear();
    if (workspace.document().isMaze())
        return;
    const auto changing = [&workspace](const std::function<void(ThingFilter&)>& change) {
        return [&workspace, change] { workspace.commands().run([&] { changeFilter(workspace, change); }); };
    };
    const std::vector<std::string> kinds = kindsOf(workspace.document().profile());
    const std::set<std::string>& hidden = workspace.settings().thingFilter.hiddenKinds;
    for (const std::string& kind : kinds) {
        addChoice(each, kindTitle(kind), !hidden.contains(kind), changing([kind](ThingFilter& filter) {
                      if (filter.hiddenKinds.erase(kind) == 0)
                          filter.hiddenKinds.insert(kind);
                  }));
        std::set<std::string> others(kinds.begin(), kinds.end());
        others.erase(kind);
        addChoice(only, kindTitle(kind), hidden == others, changing([others](ThingFilter& filter) {
                      filter.hiddenKinds = filter.hiddenKinds == others ? std::set<std::string>() : others;
                  }));
    }
}

class FilterBar : public QFrame {
public:
    FilterBar(editor::Workspace& workspace, QAction& showAll) : workspace_(workspace), label_(plainLabel()) {
        setObjectName("filter-bar");
        label_->setObjectName("filter.summary");
        QPushButton* button = pushButton("filter.show-all", tr("Show All"), [&showAll] { showAll.trigger(); });
        button->setFocusPolicy(Qt::TabFocus);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(12, 4, 4, 4);
        row->addWidget(label_);
        row->addWidget(button);
        connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
            if (what.testAnyFlags(editor::Change::History | editor::Change::Settings))
                refresh();
        });
        hide();
    }

private:
    void refresh() {
        const ThingFilter& filter = workspace_.settings().thingFilter;
        const SectorLevel* level = workspace_.document().committed().sectorLevel();
        setVisible(level && filter.isOn());
        if (!level || !filter.isOn())
            return;
        const ShownThings shows(*level, filter);
        int count = 0;
        for (const auto& entry : level->things())
            count += shows(entry.second) ? 1 : 0;
        label_->setText(tr("Showing %1 of %2 things: %3")
                            .arg(count)
                            .arg(level->things().size())
                            .arg(filterSummaryOf(filter, level->profile())));
    }

    const editor::Workspace& workspace_;
    QLabel* label_;
};

} // namespace

QString titleOf(GameMode mode) {
    const std::array titles{tr("Single Player"), tr("Co-op"), tr("Deathmatch")};
    return titles[static_cast<std::size_t>(mode)];
}

QString skillTitle(int skill) {
    const std::array names{tr("Easiest"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Hardest")};
    return tr("Skill %1, %2").arg(skill).arg(names[skill - 1]);
}

void addFilterControls(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    QMenu& menu = *actions.menu(Menu::View).addMenu(tr("Show Th&ings"));
    menu.setObjectName("menu.things");
    QAction* showAll =
        actions.add(menu, {.id = "things.all",
                           .text = tr("Show All Things"),
                           .keys = "Alt+9",
                           .run = [&workspace] { changeFilter(workspace, [](ThingFilter& filter) { filter = {}; }); },
                           .enabled = [&workspace] { return workspace.settings().thingFilter.isOn(); },
                           .levels = Levels::Sectors});
    menu.addSeparator();
    int digit = 1;
    for (int skill = 1; skill <= rules::kSkills; ++skill)
        addFilterChoice(actions, menu, workspace,
                        {QString("things.skill-%1").arg(skill), skillTitle(skill), QString("Alt+%1").arg(digit++)},
                        &ThingFilter::skill, skill);
    menu.addSeparator();
    for (const auto& [id, mode] : {std::pair("things.single", GameMode::SinglePlayer),
                                   {"things.coop", GameMode::Cooperative},
                                   {"things.deathmatch", GameMode::Deathmatch}})
        addFilterChoice(actions, menu, workspace, {id, titleOf(mode), QString("Alt+%1").arg(digit++)},
                        &ThingFilter::mode, mode);
    menu.addSeparator();
    QMenu* each = menu.addMenu(tr("Kinds"));
    QMenu* only = menu.addMenu(tr("Only One Kind"));
    each->setObjectName("menu.kinds");
    only->setObjectName("menu.only-kind");
    QObject::connect(&menu, &QMenu::aboutToShow, &plan,
                     [each, only, &workspace] { fillKindMenus(*each, *only, workspace); });
    QObject::connect(&workspace, &editor::Workspace::changed, &plan, [each, only, &workspace](editor::Changes what) {
        if (what & editor::Change::Document)
            for (QMenu* kinds : {each, only})
                kinds->menuAction()->setVisible(!workspace.document().isMaze());
    });
    menu.addSeparator();
    actions.add(
        menu,
        {.id = "things.sprites",
         .text = tr("Sprites on the Plan"),
         .run = [&workspace] { workspace.changeSettings([](editor::Settings& s) { s.planSprites = !s.planSprites; }); },
         .checked = [&workspace] { return workspace.settings().planSprites; },
         .levels = Levels::Sectors});
    plan.addBar(new FilterBar(workspace, *showAll));
}

} // namespace sw::ui
