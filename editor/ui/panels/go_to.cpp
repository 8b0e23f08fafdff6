#include "ui/panels/go_to.h"

#include "document/aim.h"
#include "document/materials.h"
#include "operations/selector.h"
#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/panels/found.h"
#include "ui/plan/plan_canvas.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QSettings>

namespace sw::ui {
namespace {

constexpr auto kAimSetting = "go-to/aim";

struct KindWords {
    const char* name;
    const char* initials;
    std::optional<editor::Element> element; ///< A sidedef is selected as its lines.
};

/// In the order in which they are offered, since the numbers that engines and testers report are mostly of linedefs.
constexpr std::array<KindWords, 5> kNumberedKinds{{{"linedef", "ld", editor::Element::Line},
                                                   {"sector", "", editor::Element::Sector},
                                                   {"thing", "", editor::Element::Thing},
                                                   {"sidedef", "sd", std::nullopt},
                                                   {"vertex", "", editor::Element::Vertex}}};

struct Destination {
    QString text;
    editor::Selection selection;
    std::optional<HalfEdge> side;
};

Result<Destination> sidedefNumbered(const editor::Document& document, std::uint32_t number) {
    const SectorLevel& level = document.sectors();
    if (number >= level.sides().size())
        return refused("there is no sidedef {}; the level has {}, numbered from 0", number, level.sides().size());
    auto entry = level.sides().begin();
    for (std::uint32_t passed = 0; passed < number; ++passed)
        ++entry;
    const auto [id, side] = *entry;

    std::optional<HalfEdge> first;
    std::vector<LineId> lines;
    for (const HalfEdge edge : level.edgesOf(side.sector)) {
        if (level.lines()[edge.line].side(edge.back) != id)
            continue;
        first = first.value_or(edge);
        lines.push_back(edge.line);
    }
    if (!first)
        return refused("no linedef has sidedef {}", number);
    QStringList facts{
        tr("Sidedef %1").arg(number),
        (first->back ? tr("back of linedef %1") : tr("front of linedef %1")).arg(level.lines().numberOf(first->line))};
    if (lines.size() > 1)
        facts << tr("shared by %1").arg(lines.size());
    for (const Material& material : {side.upper, side.middle, side.lower})
        if (material)
            facts << editor::shippedName(material, Surface::Wall, document);
    return Destination{facts.join(" · "), lines, first};
}

Result<Destination> recordNumbered(const editor::Document& document, const KindWords& kind, std::uint32_t number) {
    if (!kind.element)
        return sidedefNumbered(document, number);
    const operations::Selector selector(*kind.element, operations::Selector::Numbers{{number}});
    return selector.selectionIn(document.sectors()).map([&](const editor::Selection& record) {
        return Destination{describeRecord(document, record), record};
    });
}

/// One for each kind that the word before the number may stand for, and that has the number. Never none.
Result<std::vector<Destination>> destinationsFor(const editor::Document& document, const QString& typed) {
    static const QRegularExpression kForm(R"(^\s*([a-z]*)[\s#:]*(\d{1,9})[\s.,]*$)");
    const QRegularExpressionMatch match = kForm.match(typed.toLower());
    const QString word = match.captured(1);
    std::vector<Destination> found;
    std::optional<Error> firstFailure;
    for (const KindWords& kind : kNumberedKinds) {
        if (!match.hasMatch() || !(QString(kind.name).startsWith(word) || word == kind.initials))
            continue;
        if (Result<Destination> one = recordNumbered(document, kind, match.captured(2).toUInt()))
            found.push_back(std::move(*one));
        else if (!firstFailure)
            firstFailure = one.error();
    }
    if (!found.empty())
        return found;
    if (firstFailure)
        return refused("{}", firstFailure->message);
    return refused("type a number, alone or after linedef, sector, thing, sidedef or vertex, or their first letters");
}

class GoToDialog : public QDialog {
public:
    GoToDialog(const editor::Document& document, QWidget& window)
        : QDialog(&window, Qt::Dialog | Qt::FramelessWindowHint), document_(document), typed_(new QLineEdit),
          list_(new QListWidget), advice_(plainLabel({}, "muted")),
          aim_(new QCheckBox(ui::tr("&Aim the camera at it"))) {
        setObjectName("palette");
        prepareDialog(*this, ui::tr("Go To"), {520, 210});
        move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 72)));
        typed_->setObjectName("go-to.number");
        typed_->setAccessibleName(ui::tr("Kind and number"));
        typed_->setPlaceholderText(ui::tr("Go to linedef 3552, s 12, t 40 …"));
        list_->setObjectName("go-to-list");
        list_->setAccessibleName(ui::tr("Records with this number"));
        list_->setFocusPolicy(Qt::TabFocus);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        advice_->setObjectName("go-to.advice");
        advice_->setWordWrap(true);
        advice_->setAlignment(Qt::AlignTop);
        aim_->setObjectName("go-to.aim");
        aim_->setFocusPolicy(Qt::TabFocus);
        aim_->setChecked(QSettings().value(kAimSetting, true).toBool());
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(typed_);
        layout->addWidget(list_, 1);
        layout->addWidget(advice_, 1);
        layout->addWidget(aim_);

        connect(typed_, &QLineEdit::textChanged, this, &GoToDialog::offer);
        connect(list_, &QListWidget::clicked, this, &QDialog::accept);
        connect(aim_, &QCheckBox::toggled, this, [this](bool on) {
            QSettings().setValue(kAimSetting, on);
            typed_->setFocus();
        });
        offer();
        typed_->setFocus();
    }

    /// Null while the text names none.
    const Destination* destination() const { return list_->currentRow() < 0 ? nullptr : &found_[list_->currentRow()]; }
    bool aims() const { return aim_->isChecked(); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int last = list_->count() - 1;
        if (event->key() == Qt::Key_Down && last >= 0)
            list_->setCurrentRow(std::min(list_->currentRow() + 1, last));
        else if (event->key() == Qt::Key_Up && last >= 0)
            list_->setCurrentRow(std::max(list_->currentRow() - 1, 0));
        else if (isEnter(event->key()) && destination())
            accept();
        else
            QDialog::keyPressEvent(event);
    }

private:
    void offer() {
        const Result<std::vector<Destination>> found = destinationsFor(document_, typed_->text());
        list_->clear();
        found_ = found.value_or(std::vector<Destination>());
        for (const Destination& each : found_)
            list_->addItem(each.text);
        list_->setCurrentRow(0);
        if (!found) {
            QString advice = toQString(found.error().message);
            advice_->setText(advice.replace(0, 1, advice[0].toUpper()) + '.');
        }
        (found ? static_cast<QWidget*>(advice_) : list_)->hide();
        (found ? static_cast<QWidget*>(list_) : advice_)->show();
    }

    const editor::Document& document_;
    QLineEdit* typed_;
    QListWidget* list_;
    QLabel* advice_;
    QCheckBox* aim_;
    std::vector<Destination> found_;
};

void aimCamera(editor::Workspace& workspace, const std::optional<bsp::Viewpoint>& place) {
    editor::Document& document = workspace.document();
    if (!place) {
        Q_EMIT workspace.announced(tr("The camera stays: there is no room to stand near it."), false);
        return;
    }
    editor::EditingCamera camera = editor::EditingCamera::standingAt(document.built().scene, *place);
    camera.flying = document.camera().flying;
    document.setCamera(camera);
}

void goToNumber(editor::Workspace& workspace, PlanCanvas& plan) {
    GoToDialog dialog(workspace.document(), *plan.window());
    if (dialog.exec() != QDialog::Accepted || !dialog.destination())
        return;
    const Destination& to = *dialog.destination();
    const SectorLevel& level = workspace.document().sectors();
    reveal(workspace, plan, to.selection);
    if (dialog.aims())
        aimCamera(workspace,
                  to.side ? editor::viewpointOnto(level, *to.side) : editor::viewpointOnto(level, to.selection));
}

} // namespace

void addGoTo(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    actions.add(Menu::Edit, {.id = "edit.go-to",
                             .text = tr("&Go to Number…"),
                             .keys = "Ctrl+G",
                             .run = [&] { goToNumber(workspace, plan); },
                             .levels = Levels::Sectors});
    const auto aim = [&] {
        const editor::Document& document = workspace.document();
        aimCamera(workspace, editor::viewpointOnto(document.sectors(), document.selection()));
    };
    actions.add(Menu::Edit, {.id = "camera.selection",
                             .text = tr("Camera to Selection"),
                             .keys = "Ctrl+Shift+G",
                             .run = aim,
                             .enabled = [&] { return !workspace.document().selection().empty(); },
                             .levels = Levels::Sectors});
}

} // namespace sw::ui
