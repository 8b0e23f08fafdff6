#include "ui/plan/statistics_panel.h"

#include "level/thing_statistics.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/plan/filter_controls.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sw::ui {
namespace {

constexpr int kThingTypeRole = Qt::UserRole;

QTreeWidgetItem* statisticsRow(const QString& name, const BySkill& values) {
    auto* row = new QTreeWidgetItem({name});
    row->setToolTip(0, plainTip(name));
    for (int skill = 1; skill <= rules::kSkills; ++skill) {
        row->setText(skill, QString::number(values[skill - 1]));
        row->setTextAlignment(skill, Qt::AlignRight | Qt::AlignVCenter);
    }
    return row;
}

class StatisticsPanel : public QWidget {
public:
    explicit StatisticsPanel(editor::Workspace& workspace) : workspace_(workspace) {
        mode_->setObjectName("statistics.mode");
        mode_->setAccessibleName(tr("Mode"));
        for (const GameMode mode : {GameMode::SinglePlayer, GameMode::Cooperative, GameMode::Deathmatch})
            mode_->addItem(titleOf(mode));
        table_->setObjectName("statistics");
        table_->setAccessibleName(tr("Statistics"));
        table_->setRootIsDecorated(false);
        table_->setIndentation(8);
        table_->setUniformRowHeights(true);
        table_->setItemsExpandable(false);
        table_->headerItem()->setText(0, tr("Skill"));
        for (int skill = 1; skill <= rules::kSkills; ++skill) {
            table_->headerItem()->setText(skill, QString::number(skill));
            table_->headerItem()->setToolTip(skill, skillTitle(skill));
            table_->headerItem()->setTextAlignment(skill, Qt::AlignRight | Qt::AlignVCenter);
        }
        table_->header()->setStretchLastSection(false);
        table_->header()->setSectionsMovable(false);
        table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        table_->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 32);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 6, 6, 6);
        column->addWidget(mode_);
        column->addWidget(table_);
        setFocusProxy(table_);

        connect(mode_, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        connect(table_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
            if (const QVariant type = row->data(0, kThingTypeRole); type.isValid())
                workspace_.commands().run([&] { selectAllOf(type.toInt()); });
        });
        connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
            if (what.testAnyFlags(editor::Change::History | editor::Change::Settings))
                refresh();
        });
    }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance('0') * 44, QWidget::sizeHint().height()};
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    GameMode mode() const { return static_cast<GameMode>(mode_->currentIndex()); }

    void selectAllOf(int type) {
        const SectorLevel* level = workspace_.document().committed().sectorLevel();
        if (!level)
            return;
        const ThingPresence presence(*level);
        std::vector<ThingId> things;
        for (const auto& [id, thing] : level->things())
            if (thing.type == type && presence.inMode(thing, mode()))
                things.push_back(id);
        workspace_.selectInItsMode(ShownThings(*level, workspace_.settings().thingFilter).among(things));
    }

    QTreeWidgetItem* addHeading(const QString& text) {
        auto* heading = new QTreeWidgetItem(table_, {text});
        QFont bold = table_->font();
        bold.setWeight(QFont::DemiBold);
        heading->setFont(0, bold);
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setFirstColumnSpanned(true);
        return heading;
    }

    void addTotals(const ThingStatistics& statistics, const profile::Profile& profile) {
        QTreeWidgetItem* totals = addHeading(tr("Totals"));
        const auto add = [&](const QString& name, const BySkill& values, const QString& tip) {
            QTreeWidgetItem* row = statisticsRow(name, values);
            row->setToolTip(0, tip);
            totals->addChild(row);
        };
        add(tr("Monsters"), statistics.monsters, {});
        add(tr("Hit points"), statistics.hitPoints, tr("Of all the monsters"));
        // A total that the profile has no figures for would read as none at all.
        const auto addIfKnown = [&](const QString& name, const BySkill& values, std::int16_t rules::Gift::* part) {
            const auto gives = [&](const profile::ThingType& type) { return type.gift.*part > 0; };
            if (std::ranges::any_of(profile.things.all(), gives))
                add(name, values, tr("The points that all pick-ups give to a player who needs them"));
        };
        addIfKnown(tr("Health"), statistics.health, &rules::Gift::health);
        addIfKnown(tr("Armour"), statistics.armour, &rules::Gift::armour);
        const std::vector<std::string_view> names = profile.settings.words("ammunition names");
        for (std::size_t kind = 0; kind < std::min(names.size(), statistics.ammunition.size()); ++kind)
            add(toQString(names[kind]), statistics.ammunition[kind],
                tr("With what monsters drop. Skills 1 and 5 give double."));
    }

    void addTypes(const ThingStatistics& statistics, const profile::Profile& profile) {
        std::map<std::string, QTreeWidgetItem*> headings;
        for (const profile::ThingType& type : profile.things.all()) {
            const auto counted = statistics.counts.find(type.number);
            if (counted == statistics.counts.end())
                continue;
            QTreeWidgetItem*& heading = headings[type.category];
            if (!heading)
                heading = addHeading(toQString(type.category));
            QTreeWidgetItem* row = statisticsRow(toQString(type.name), counted->second);
            row->setData(0, kThingTypeRole, type.number);
            heading->addChild(row);
        }
    }

    void refresh() {
        if (!isVisible())
            return;
        const SectorLevel* level = workspace_.document().committed().sectorLevel();
        mode_->setEnabled(level != nullptr);
        if (level && counted_ && &counted_->profile() == &level->profile() && counted_->things() == level->things() &&
            countedMode_ == mode())
            return;
        const int scrolled = table_->verticalScrollBar()->value();
        table_->clear();
        counted_.reset();
        if (!level) {
            addHeading(tr("A maze has no things"));
            return;
        }
        counted_ = *level;
        countedMode_ = mode();
        const ThingStatistics statistics = thingStatisticsOf(*level, mode());
        addTotals(statistics, level->profile());
        addTypes(statistics, level->profile());
        table_->expandAll();
        table_->verticalScrollBar()->setValue(scrolled);
    }

    editor::Workspace& workspace_;
    QComboBox* mode_ = new QComboBox;
    QTreeWidget* table_ = new QTreeWidget;
    std::optional<SectorLevel> counted_;
    GameMode countedMode_ = GameMode::SinglePlayer;
};

} // namespace

void addStatisticsDock(Docks& docks, editor::Workspace& workspace) {
    docks.add("statistics", tr("Statistics"), new StatisticsPanel(workspace), DockPlace::Side, "Ctrl+9");
}

} // namespace sw::ui
