#include "ui/panels/find_panel.h"

#include "document/selection_parts.h"
#include "edit/replace.h"
#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/fields/catalogue_picker.h"
#include "ui/plan/plan_canvas.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace sw::ui {
namespace {

using edit::Sought;

class FindPanel : public QWidget {
public:
    FindPanel(editor::Workspace& workspace, PlanCanvas& plan)
        : workspace_(workspace), plan_(plan), kind_(new QComboBox), status_(plainLabel({}, "muted")),
          column_(new QVBoxLayout(this)) {
        kind_->setObjectName("find.kind");
        kind_->setAccessibleName(tr("What to find"));
        kind_->addItems(
            {tr("Thing type"), tr("Line special"), tr("Sector type"), tr("Tag"), tr("Wall texture"), tr("Flat")});
        status_->setObjectName("find.status");
        status_->setWordWrap(true);
        column_->setContentsMargins(12, 8, 12, 8);
        column_->addWidget(kind_);
        old_ = addTerm("find.what", tr("Find"));
        column_->addWidget(status_);
        auto* pair = new QHBoxLayout;
        column_->addLayout(pair);
        next_ = pushButton("find.next", tr("Next"), [this] { showNext(); });
        pair->addWidget(next_);
        all_ = pushButton("find.all", tr("Select All"), [this] { selectAll(); });
        pair->addWidget(all_);
        with_ = addTerm("find.with", tr("Replace with"));
        replace_ = pushButton("find.replace", tr("Replace All"), [this] { replace(); });
        column_->addWidget(replace_);
        column_->addStretch();
        setFocusProxy(old_.text);

        connect(kind_, &QComboBox::currentIndexChanged, this, &FindPanel::refresh);
        connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
            if ((what & editor::Change::History) && isVisible())
                refresh();
        });
    }

    void showNext() {
        const edit::Matches found = matches();
        std::vector<editor::Selection> each(found.lines.begin(), found.lines.end());
        each.insert(each.end(), found.sectors.begin(), found.sectors.end());
        each.insert(each.end(), found.things.begin(), found.things.end());
        if (each.empty())
            return;
        const auto current = std::ranges::find(each, workspace_.document().selection());
        const auto index = current == each.end() ? 0 : (current - each.begin() + 1) % std::ssize(each);
        reveal(each[static_cast<std::size_t>(index)]);
        status_->setText(tr("%L1 of %L2").arg(index + 1).arg(each.size()));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    void keyPressEvent(QKeyEvent* event) override {
        if (isEnter(event->key()))
            showNext();
        else
            QWidget::keyPressEvent(event);
    }

private:
    struct TermField {
        QLineEdit* text = nullptr;
        CataloguePicker* picker = nullptr;
    };

    TermField addTerm(const QString& id, const QString& label) {
        auto* text = new QLineEdit;
        text->setObjectName(id);
        text->setAccessibleName(label);
        auto* picker = new CataloguePicker(workspace_, Catalogue::Things);
        picker->onPicked([text](int number) { text->setText(QString::number(number)); });
        picker->setObjectName(id + ".pick");
        column_->addSpacing(6);
        column_->addWidget(plainLabel(label, "heading"));
        column_->addWidget(text);
        column_->addWidget(picker);
        connect(text, &QLineEdit::textChanged, this, &FindPanel::refresh);
        return {text, picker};
    }

    Sought sought() const { return static_cast<Sought>(kind_->currentIndex()); }
    const SectorLevel* level() const { return workspace_.document().committed().sectorLevel(); }
    /// The list that names what is sought, if there is one.
    std::optional<Catalogue> catalogue() const {
        constexpr std::array kCatalogues{Catalogue::Things, Catalogue::LineSpecials, Catalogue::SectorTypes};
        const bool hexen = level() && level()->hasHexenSpecials();
        const bool catalogued = sought() == Sought::ThingType || (sought() <= Sought::SectorType && !hexen);
        return catalogued ? std::optional(kCatalogues[static_cast<std::size_t>(sought())]) : std::nullopt;
    }
    Result<edit::Term> termOf(const TermField& field) const {
        if (const std::optional<Catalogue> list = catalogue())
            if (const std::optional<int> number =
                    entryNamed(workspace_.document().profile(), *list, field.text->text()))
                return edit::Term{.number = *number};
        return edit::parseTerm(sought(), field.text->text().trimmed().toStdString());
    }
    edit::Matches matches() const {
        const Result<edit::Term> term = termOf(old_);
        return level() && term ? edit::findAll(*level(), sought(), *term) : edit::Matches{};
    }

    void refresh() {
        const std::optional<Catalogue> list = catalogue();
        for (const TermField& field : {old_, with_}) {
            field.text->setPlaceholderText(sought() >= Sought::Texture ? tr("Name") : tr("Number"));
            field.picker->setVisible(list.has_value());
            if (list) {
                const Result<edit::Term> term = termOf(field);
                field.picker->setCatalogue(*list);
                field.picker->setValue(term ? std::optional(term->number) : std::nullopt);
            }
        }
        const std::size_t count = matches().size();
        const Result<edit::Term> term = termOf(old_);
        status_->setText(!level()                      ? tr("A maze has none of these.")
                         : term                        ? tr("%L1 found").arg(count)
                         : old_.text->text().isEmpty() ? tr("Type or choose what to find.")
                                                       : toQString(term.error().message));
        next_->setEnabled(count > 0);
        all_->setEnabled(count > 0);
        replace_->setEnabled(count > 0 && !with_.text->text().isEmpty());
    }

    void reveal(const editor::Selection& selection) {
        workspace_.selectInItsMode(selection);
        if (const Box area = editor::boundsOf(*level(), selection); !area.empty())
            plan_.fit(area.grown(128 * kUnit), 2);
    }

    /// A selection is of one kind, so of a tag's lines and sectors it takes the sectors only in sector mode.
    void selectAll() {
        const edit::Matches found = matches();
        if (!found.things.empty())
            reveal(found.things);
        else if (!found.sectors.empty() && (found.lines.empty() || workspace_.tool().info().id == "sector"))
            reveal(found.sectors);
        else
            reveal(found.lines);
    }

    void replace() {
        const std::size_t count = matches().size();
        workspace_.tool().cancel();
        const auto replaced = [before = *level(), kind = sought(), old = termOf(old_), with = termOf(with_)] {
            return with.and_then([&](const edit::Term& term) { return edit::replaceAll(before, kind, *old, term); });
        };
        if (workspace_.document().run(tr("Replace %1").arg(kind_->currentText().toLower()).toStdString(), replaced))
            status_->setText(tr("%L1 replaced").arg(count));
    }

    editor::Workspace& workspace_;
    PlanCanvas& plan_;
    QComboBox* kind_;
    QLabel* status_;
    QVBoxLayout* column_;
    TermField old_;
    TermField with_;
    QPushButton* next_ = nullptr;
    QPushButton* all_ = nullptr;
    QPushButton* replace_ = nullptr;
};

} // namespace

void addFindDock(Docks& docks, Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    auto* panel = new FindPanel(workspace, plan);
    docks.add("find", tr("Find and Replace"), panel, DockPlace::Side);

    actions.separate(Menu::Edit);
    actions.add(Menu::Edit, {.id = "edit.find",
                             .text = tr("Find and Replace"),
                             .keys = "Ctrl+F",
                             .run = [=] { focusDocked(*panel); },
                             .levels = Levels::Sectors});
    actions.add(Menu::Edit, {.id = "edit.find-next",
                             .text = tr("Find Next"),
                             .keys = "F3",
                             .run = [=] { panel->showNext(); },
                             .levels = Levels::Sectors});
}

} // namespace sw::ui
