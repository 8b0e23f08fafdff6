#include "ui/panels/find_panel.h"

#include "document/perform.h"
#include "edit/field_search.h"
#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/fields/catalogue_picker.h"
#include "ui/panels/found.h"
#include "ui/panels/match_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>

namespace sw::ui {
namespace {

using edit::Sought;

class FindPanel : public QWidget {
public:
    FindPanel(editor::Workspace& workspace, PlanCanvas& plan)
        : workspace_(workspace), plan_(plan), kind_(new QComboBox), field_(new QComboBox),
          status_(plainLabel({}, "muted")), column_(new QVBoxLayout(this)), matches_(new MatchList(workspace, this)),
          rows_(new QListView) {
        kind_->setObjectName("find.kind");
        kind_->setMaxVisibleItems(12);
        kind_->setAccessibleName(tr("What to find"));
        kind_->addItems(
            {tr("Thing type"), tr("Line special"), tr("Sector type"), tr("Tag"), tr("Wall texture"), tr("Flat")});
        for (const char* kind : {"Vertex field", "Line field", "Side field", "Sector field", "Thing field"})
            kind_->addItem(tr(kind));
        field_->setObjectName("find.field");
        field_->setAccessibleName(tr("Field"));
        field_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        field_->setMaxVisibleItems(24);
        status_->setObjectName("find.status");
        status_->setWordWrap(true);
        column_->setContentsMargins(12, 8, 12, 8);
        column_->addWidget(kind_);
        column_->addWidget(field_);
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
        addRows();
        setFocusProxy(old_.text);

        connect(field_, &QComboBox::currentIndexChanged, this, &FindPanel::refresh);
        connect(kind_, &QComboBox::currentIndexChanged, this, &FindPanel::refresh);
        connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
            if ((what & editor::Change::History) && isVisible())
                refresh();
        });
    }

    void showNext() {
        refresh();
        if (matches_->rowCount() > 0)
            showMatch((matches_->rowOf(workspace_.document().selection()) + 1) % matches_->rowCount());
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
        FieldButton* names = nullptr; ///< Offers those of a flag's or a choice's values.
    };

    void addRows() {
        rows_->setObjectName("find-matches");
        rows_->setAccessibleName(tr("Matches"));
        rows_->setModel(matches_);
        rows_->setUniformItemSizes(true);
        rows_->setLayoutMode(QListView::Batched);
        rows_->setBatchSize(2000);
        rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        rows_->setFocusPolicy(Qt::TabFocus);
        rows_->setMinimumWidth(210);
        column_->addSpacing(6);
        column_->addWidget(rows_, 1);
        for (const auto signal : {&QListView::clicked, &QListView::activated})
            connect(rows_, signal, this,
                    [this](const QModelIndex& index) { workspace_.commands().run([&] { showMatch(index.row()); }); });
    }

    void showMatch(int row) {
        reveal(workspace_, plan_, matches_->recordAt(row));
        rows_->setCurrentIndex(matches_->index(row));
        status_->setText(tr("%L1 of %L2").arg(row + 1).arg(matches_->rowCount()));
    }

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
        auto* names = new FieldButton;
        names->setObjectName(id + ".names");
        names->setText(tr("Values"));
        names->setMenu(new QMenu(names));
        connect(names->menu(), &QMenu::aboutToShow, this, [this, text, menu = names->menu()] {
            menu->clear();
            for (const QString& name : valueNames())
                menu->addAction(QString(name).replace('&', "&&"), text, [text, name] { text->setText(name); });
        });
        column_->addWidget(names);
        connect(text, &QLineEdit::textChanged, this, &FindPanel::refresh);
        return {text, picker, names};
    }

    /// After the kinds of `Sought`, the list has those of records.
    static constexpr int kFirstRecordKind = static_cast<int>(Sought::Flat) + 1;

    bool seeksField() const { return kind_->currentIndex() >= kFirstRecordKind; }
    Sought sought() const { return static_cast<Sought>(kind_->currentIndex()); }
    profile::RecordKind recordKind() const {
        return static_cast<profile::RecordKind>(kind_->currentIndex() - kFirstRecordKind);
    }
    const SectorLevel* level() const { return workspace_.document().committed().sectorLevel(); }
    const profile::Profile& levelProfile() const { return workspace_.document().profile(); }
    /// Null unless one is sought.
    const profile::Field* field() const {
        return seeksField() ? levelProfile().field(recordKind(), field_->currentData().toString().toStdString())
                            : nullptr;
    }
    /// The list that names what is sought, if there is one.
    std::optional<Catalogue> catalogue() const {
        constexpr std::array kCatalogues{Catalogue::Things, Catalogue::LineSpecials, Catalogue::SectorTypes};
        const auto index = static_cast<std::size_t>(kind_->currentIndex());
        return index < kCatalogues.size() ? std::optional(kCatalogues[index]) : std::nullopt;
    }
    Result<edit::Term> termOf(const TermField& term) const {
        if (const std::optional<Catalogue> list = catalogue())
            if (const std::optional<int> number = entryNamed(levelProfile(), *list, term.text->text()))
                return edit::Term{.number = *number};
        return edit::parseTerm(sought(), term.text->text().trimmed().toStdString());
    }
    Result<FieldValue> valueIn(const TermField& term) const {
        return edit::parseFieldValue(*field(), term.text->text().trimmed().toStdString());
    }
    bool seeksFlag() const { return field() && field()->type == profile::Field::Type::Flag; }
    QStringList valueNames() const {
        QStringList names = seeksFlag() ? QStringList{"set", "clear"} : QStringList();
        for (const std::string& choice : field() ? field()->choices : std::vector<std::string>())
            names << toQString(choice);
        return names;
    }
    /// To choose a flag is enough to find where it is set.
    Result<edit::Condition> condition() const {
        const QString typed = old_.text->text().trimmed();
        return edit::parseCondition(*field(), seeksFlag() && typed.isEmpty() ? "set" : typed.toStdString());
    }
    Result<edit::Matches> search() const {
        if (!level())
            return refused("A maze has none of these.");
        if ((old_.text->text().isEmpty() && !seeksFlag()) || (seeksField() && !field()))
            return refused("Type or choose what to find.");
        if (seeksField())
            return condition().map([&](const edit::Condition& wanted) {
                return edit::findValue(*level(), recordKind(), *field(), wanted);
            });
        return termOf(old_).map([&](const edit::Term& term) { return edit::findAll(*level(), sought(), term); });
    }
    edit::Matches matches() const { return search().value_or(edit::Matches{}); }

    /// Keeps the chosen field where the new list has it.
    void listFields() {
        field_->setVisible(seeksField());
        const auto fields =
            seeksField() ? levelProfile().withoutMod().fieldsOf(recordKind()) : std::span<const profile::Field>();
        if (!seeksField() || fields.data() == listed_)
            return;
        listed_ = fields.data();
        const QSignalBlocker quiet(field_);
        const QVariant chosen = field_->currentData();
        field_->clear();
        for (const profile::Field& each : fields)
            field_->addItem(toQString(each.label + " · " + each.group), toQString(each.key));
        field_->setCurrentIndex(std::max(0, field_->findData(chosen)));
    }

    QString placeholder() const {
        if (field())
            return seeksFlag() ? tr("set or clear") : tr("Value");
        if (catalogue())
            return tr("Name or number");
        return sought() == Sought::Tag ? tr("Number") : tr("Name");
    }

    void refresh() {
        listFields();
        const std::optional<Catalogue> list = catalogue();
        for (const TermField& each : {old_, with_}) {
            each.text->setPlaceholderText(placeholder());
            each.picker->setVisible(list.has_value());
            each.names->setVisible(!valueNames().empty());
            if (list) {
                const Result<edit::Term> term = termOf(each);
                each.picker->setCatalogue(*list);
                each.picker->setValue(term ? std::optional(term->number) : std::nullopt);
            }
        }
        using Type = profile::Field::Type;
        if (field() && (field()->type == Type::Number || field()->type == Type::Decimal))
            old_.text->setPlaceholderText(tr("128, > 128, <= 64, != 0"));
        const Result<edit::Matches> found = search();
        matches_->show(found.value_or(edit::Matches()));
        const std::size_t count = found ? found->size() : 0;
        status_->setText(found ? tr("%L1 found").arg(count) : toQString(found.error().message));
        next_->setEnabled(count > 0);
        all_->setEnabled(count > 0);
        replace_->setEnabled(count > 0 && !with_.text->text().isEmpty());
    }

    /// A selection is of one kind, so of several it takes that of the mode, or else the first.
    void selectAll() {
        const edit::Matches found = matches();
        const std::string_view mode = workspace_.tool().info().id;
        for (const editor::Selection& each :
             std::initializer_list<editor::Selection>{mode == "sector" ? found.sectors : editor::Selection(),
                                                      mode == "thing" ? found.things : editor::Selection(), found.lines,
                                                      found.sectors, found.things, found.vertices})
            if (!each.empty())
                return reveal(workspace_, plan_, each);
    }

    /// Something has been found.
    Result<operations::Operation> replacing(const std::string& label) const {
        if (seeksField())
            return valueIn(with_).map([&](const FieldValue& value) -> operations::Operation {
                const edit::Condition old = *condition();
                return {operations::ReplaceField{recordKind(), field()->key, old.value, value, old.comparison}, label};
            });
        return termOf(with_).map([&](const edit::Term& term) -> operations::Operation {
            return {operations::Replace{sought(), *termOf(old_), term}, label};
        });
    }

    void replace() {
        const std::size_t count = matches().size();
        workspace_.tool().cancel();
        const QString what = field() ? toQString(field()->label) : kind_->currentText();
        const std::string label = tr("Replace %1").arg(what.toLower()).toStdString();
        const Result<operations::Operation> operation = replacing(label);
        if (!operation)
            workspace_.document().refuse(label, operation.error().message);
        else if (perform(workspace_.document(), *operation))
            status_->setText(tr("%L1 replaced").arg(count));
    }

    editor::Workspace& workspace_;
    PlanCanvas& plan_;
    QComboBox* kind_;
    QComboBox* field_;
    const profile::Field* listed_ = nullptr; ///< The first of those that `field_` lists.
    QLabel* status_;
    QVBoxLayout* column_;
    MatchList* matches_;
    QListView* rows_;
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
