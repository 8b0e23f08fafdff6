#include "ui/inspector/extra_keys.h"

#include "document/perform.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/fields/text_field.h"

#include <QGridLayout>
#include <QToolButton>

#include <map>

namespace sw::ui {
namespace {

/// Each with its value, or with nothing where the records differ.
using KeyValues = std::map<std::string, std::optional<QString>>;
/// Without a value, it removes the key.
using KeySetter = std::function<void(const std::string& key, const std::optional<std::string>& value)>;

/// Text needs no quotes, unless it would read as a number or as true or false.
std::string asUdmfValue(const QString& typed) {
    const std::string text = typed.trimmed().toStdString();
    return udmfNumber(text) || udmfBoolean(text) || text.starts_with('"') ? text : udmfQuoted(text);
}

/// The operation that sets values on some records. Sides are all fronts, or all backs.
template <class Object>
auto settingOf(const std::vector<Object>& objects, const operations::KeyedValues& values) {
    using namespace operations;
    if constexpr (std::same_as<Object, VertexId>) {
        return SetVertex{objects, values};
    } else if constexpr (std::same_as<Object, LineId>) {
        return SetLine{.lines = objects, .values = values};
    } else if constexpr (std::same_as<Object, SectorId>) {
        return SetSector{.sectors = objects, .values = values};
    } else if constexpr (std::same_as<Object, ThingId>) {
        return SetThing{objects, {.values = values}};
    } else {
        std::vector<LineId> lines(objects.size());
        std::ranges::transform(objects, lines.begin(), &HalfEdge::line);
        const bool back = std::ranges::any_of(objects, &HalfEdge::back);
        return SetSide{{lines, back ? Sides::Which::Back : Sides::Which::Front}, values};
    }
}

class ExtraKeys : public QWidget {
public:
    ExtraKeys(editor::Workspace& workspace, QString id, KeySetter set)
        : workspace_(workspace), id_(std::move(id)), set_(std::move(set)), grid_(new QGridLayout(this)),
          adder_(new TextField(workspace.commands(), [this](const QString& text) { add(text); })) {
        grid_->setContentsMargins(0, 0, 0, 0);
        grid_->setVerticalSpacing(5);
        grid_->setColumnStretch(1, 1);
        adder_->setObjectName(id_ + "add-key");
        adder_->setPlaceholderText(tr("Add a key: user_name = value"));
        adder_->setAccessibleName(adder_->placeholderText());
        grid_->addWidget(adder_, 0, 0, 1, 3);
    }

    /// Rows are hidden and used again, for one may be in the middle of its own edit.
    void showKeys(const KeyValues& keys) {
        while (rows_.size() < keys.size())
            addRow();
        auto key = keys.begin();
        for (Row& row : rows_) {
            const bool used = key != keys.end();
            if (used) {
                row.key = key->first;
                const QString name = toQString(row.key);
                row.label->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, 160));
                row.label->setToolTip(plainTip(name));
                row.value->setObjectName(id_ + name);
                row.value->setAccessibleName(name);
                row.value->setValue(key->second);
                row.remove->setObjectName(id_ + name + ".remove");
                ++key;
            }
            for (QWidget* part : std::initializer_list<QWidget*>{row.label, row.value, row.remove})
                part->setVisible(used);
        }
    }

private:
    struct Row {
        std::string key;
        QLabel* label = nullptr;
        TextField* value = nullptr;
        QToolButton* remove = nullptr;
    };

    void add(const QString& typed) {
        if (typed.contains('='))
            set_(typed.section('=', 0, 0).trimmed().toLower().toStdString(), asUdmfValue(typed.section('=', 1)));
        else if (!typed.trimmed().isEmpty())
            Q_EMIT workspace_.announced(tr("Type a key, = and its value, not “%1”.").arg(typed), true);
    }

    void addRow() {
        QWidget* last = rows_.empty() ? static_cast<QWidget*>(adder_) : rows_.back().remove;
        Row& row = rows_.emplace_back();
        row.label = plainLabel({}, "muted");
        row.value = new TextField(workspace_.commands(),
                                  [this, &row](const QString& text) { set_(row.key, asUdmfValue(text)); });
        row.remove = new QToolButton;
        row.remove->setIcon(icon("minus"));
        row.remove->setToolTip(tr("Remove this key"));
        row.remove->setAccessibleName(row.remove->toolTip());
        row.remove->setFocusPolicy(Qt::TabFocus);
        connect(row.remove, &QToolButton::clicked, this,
                [this, &row] { workspace_.commands().run([this, key = row.key] { set_(key, std::nullopt); }); });
        const int place = static_cast<int>(rows_.size());
        grid_->addWidget(row.label, place, 0);
        grid_->addWidget(row.value, place, 1);
        grid_->addWidget(row.remove, place, 2);
        setTabOrder(last, row.value);
        setTabOrder(row.value, row.remove);
    }

    editor::Workspace& workspace_;
    QString id_;
    KeySetter set_;
    QGridLayout* grid_;
    TextField* adder_;
    std::deque<Row> rows_;
};

void addKeyRows(Form& form, ExtraKeys* rows, const std::function<KeyValues()>& keys) {
    form.addRow(rows, [rows, keys] { rows->showKeys(keys()); });
}

KeyValues unknownKeys(const std::vector<Extras>& records, const profile::Profile& profile, profile::RecordKind kind) {
    std::map<std::string, std::vector<std::string_view>> found;
    for (const Extras& extras : records)
        for (const Extras::Entry& entry : extras.entries())
            found[entry.key].push_back(entry.value);
    KeyValues keys;
    for (const auto& [key, values] : found)
        if (!profile.field(kind, key))
            keys[key] = values.size() == records.size() && common(values) ? std::optional(toQString(values.front()))
                                                                          : std::nullopt;
    return keys;
}

} // namespace

template <class Object>
void addExtraKeys(Form& form, editor::Workspace& workspace, const Subject<Object>& subject, const QString& title) {
    const std::function<KeyValues()> keys = [&workspace, subject] {
        const SectorLevel& level = workspace.document().sectors();
        return unknownKeys(subject.each(level, [](const auto& record) { return record.extras; }), level.profile(),
                           subject.kKind);
    };
    const auto set = [&workspace, subject](const std::string& key, const std::optional<std::string>& value) {
        if (workspace.document().isMaze())
            return;
        workspace.tool().cancel();
        const SectorLevel& level = workspace.document().sectors();
        perform(workspace.document(),
                {settingOf(subject.objects(level), {.extras = {{key, value}}}), (value ? "Set " : "Remove ") + key});
    };
    form.addGroup(subject.id + "group.other", title, [&workspace, subject, keys] {
        if (subject.objects(workspace.document().sectors()).empty())
            return Form::Holding::Nothing;
        return keys().empty() ? Form::Holding::Defaults : Form::Holding::Values;
    });
    addKeyRows(form, new ExtraKeys(workspace, subject.id, set), keys);
}

template void addExtraKeys(Form&, editor::Workspace&, const Subject<VertexId>&, const QString&);
template void addExtraKeys(Form&, editor::Workspace&, const Subject<LineId>&, const QString&);
template void addExtraKeys(Form&, editor::Workspace&, const Subject<HalfEdge>&, const QString&);
template void addExtraKeys(Form&, editor::Workspace&, const Subject<SectorId>&, const QString&);
template void addExtraKeys(Form&, editor::Workspace&, const Subject<ThingId>&, const QString&);

} // namespace sw::ui
