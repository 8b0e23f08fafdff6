#include "ui/maze/generate_dialog.h"

#include "document/perform.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSlider>
#include <QSpinBox>

namespace sw::ui {
namespace {

class GenerateDialog : public QDialog {
public:
    GenerateDialog(editor::Document& document, const operations::Recipe& offered,
                   const std::optional<edit::CellBox>& selection, QWidget& plan)
        : QDialog(&plan), document_(document), selection_(selection), form_(new QFormLayout(this)),
          tunnelsOfNew_(offered.style.tunnels) {
        setWindowTitle(ui::tr("Generate Maze"));
        setMinimumWidth(340);
        const Maze& old = document.maze();
        const edit::MazeStyle& style = offered.style;
        QStringList jobs{ui::tr("A new maze"), ui::tr("The rest of this maze")};
        if (selection)
            jobs << ui::tr("The selected cells");
        job_ = addChoice("generate.job", ui::tr("&Make"), jobs, static_cast<int>(selection ? Job::Fill : Job::New));
        seed_ = addNumber("generate.seed", ui::tr("&Seed"), 0, operations::Recipe::kMaxSeed, offered.seed);
        width_ = addNumber("generate.width", ui::tr("&Width"), Maze::kMinSize, Maze::kMaxSize, old.width());
        height_ = addNumber("generate.height", ui::tr("&Height"), Maze::kMinSize, Maze::kMaxSize, old.height());
        density_ = addShare("generate.density", ui::tr("&Density"), style.density);
        loops_ = addShare("generate.loops", ui::tr("&Loops"), style.loops);
        tunnels_ = addNumber("generate.tunnels", ui::tr("&Tunnels"), 0, edit::MazeStyle::kMaxTunnels, style.tunnels);
        symmetry_ = addChoice("generate.symmetry", ui::tr("S&ymmetry"),
                              {ui::tr("None"), ui::tr("Left and right"), ui::tr("Top and bottom"), ui::tr("Both")},
                              (style.symmetry.leftRight ? 1 : 0) + (style.symmetry.topBottom ? 2 : 0));
        note_->setObjectName("generate.note");
        note_->setTextFormat(Qt::PlainText);
        note_->setWordWrap(true);
        note_->setAlignment(Qt::AlignTop);
        note_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
        form_->addRow(note_);
        buttons_ = closingButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        form_->addRow(buttons_);

        connect(job_, &QComboBox::currentIndexChanged, this, &GenerateDialog::followJob);
        connect(symmetry_, &QComboBox::currentIndexChanged, this, &GenerateDialog::preview);
        for (QSpinBox* field : {seed_, width_, height_, density_, loops_, tunnels_})
            connect(field, &QSpinBox::valueChanged, this, &GenerateDialog::preview);
        followJob();
        seed_->setFocus();
    }

    /// With the tunnels that were chosen for a new maze.
    operations::Recipe recipeToKeep() const {
        operations::Recipe kept = recipe();
        kept.style.tunnels = tunnelsOfNew_;
        return kept;
    }

    operations::Operation operation() const {
        const auto label = [this](std::string_view verb) {
            return fmt::format("{} from seed {}", verb, seed_->value());
        };
        if (job() == Job::Finish)
            return {operations::FinishMaze{recipe()}, label("Finish")};
        if (job() == Job::Fill && selection_)
            return {operations::FillMaze{{selection_->corner, selection_->last()}, recipe()}, label("Fill")};
        return {operations::Generate{recipe(), {width_->value(), height_->value()}}, label("Generate")};
    }

private:
    /// In the order of their list.
    enum class Job { New, Finish, Fill };

    Job job() const { return static_cast<Job>(job_->currentIndex()); }

    operations::Recipe recipe() const {
        const int mirrors = symmetry_->currentIndex();
        return {seed_->value(),
                {density_->value(), loops_->value(), tunnels_->value(), {mirrors % 2 == 1, mirrors / 2 == 1}}};
    }

    static QSpinBox* makeNumber(const QString& name, const QString& label, int lowest, int highest, int value) {
        auto* field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(lowest, highest);
        field->setValue(value);
        field->setAccessibleName(QString(label).remove('&'));
        return field;
    }

    QSpinBox* addNumber(const QString& name, const QString& label, int lowest, int highest, int value) {
        QSpinBox* field = makeNumber(name, label, lowest, highest, value);
        form_->addRow(label, field);
        return field;
    }

    /// A number with a slider beside it.
    QSpinBox* addShare(const QString& name, const QString& label, int value) {
        QSpinBox* field = makeNumber(name, label, 0, edit::MazeStyle::kMost, value);
        field->setSingleStep(5);
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name + ".slider");
        slider->setAccessibleName(field->accessibleName());
        slider->setRange(0, edit::MazeStyle::kMost);
        slider->setSingleStep(field->singleStep());
        slider->setValue(value);
        connect(slider, &QSlider::valueChanged, field, &QSpinBox::setValue);
        connect(field, &QSpinBox::valueChanged, slider, &QSlider::setValue);
        auto* row = new QHBoxLayout;
        row->addWidget(slider, 1);
        row->addWidget(field);
        auto* caption = new QLabel(label);
        caption->setBuddy(field);
        form_->addRow(caption, row);
        return field;
    }

    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& choices, int chosen) {
        auto* field = new QComboBox;
        field->setObjectName(name);
        field->setAccessibleName(QString(label).remove('&'));
        field->addItems(choices);
        field->setCurrentIndex(chosen);
        form_->addRow(label, field);
        return field;
    }

    /// A maze that stays keeps its size and its tunnels, and can only get more of those.
    void followJob() {
        const Maze& old = document_.maze();
        const bool isNew = job() == Job::New;
        width_->setEnabled(isNew);
        height_->setEnabled(isNew);
        tunnels_->setEnabled(job() != Job::Fill || (selection_ && selection_->width == old.width()));
        {
            const std::array quiet{QSignalBlocker(width_), QSignalBlocker(height_), QSignalBlocker(tunnels_)};
            width_->setValue(old.width());
            height_->setValue(old.height());
            tunnels_->setMinimum(isNew ? 0 : std::min(edit::countTunnels(old), edit::MazeStyle::kMaxTunnels));
            tunnels_->setValue(isNew ? tunnelsOfNew_ : 0);
        }
        preview();
    }

    QString explanation() const {
        switch (job()) {
        case Job::Finish: return ui::tr("Keeps what is drawn, and adds what is missing.");
        case Job::Fill: return ui::tr("Joins new corridors to those round the selection.");
        default: return ui::tr("Replaces every cell, and keeps the rules.");
        }
    }

    void preview() {
        if (job() == Job::New)
            tunnelsOfNew_ = tunnels_->value();
        const Result<Level::Content> result = operation()(document_.committed());
        if (result)
            document_.preview(*result);
        else
            document_.endPreview();
        note_->setText(result ? explanation() : ui::tr("Refused: %1").arg(toQString(result.error().message)));
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(result.has_value());
    }

    editor::Document& document_;
    std::optional<edit::CellBox> selection_;
    QFormLayout* form_;
    int tunnelsOfNew_;
    QComboBox* job_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QSpinBox* density_ = nullptr;
    QSpinBox* loops_ = nullptr;
    QSpinBox* tunnels_ = nullptr;
    QComboBox* symmetry_ = nullptr;
    QLabel* note_ = new QLabel;
    QDialogButtonBox* buttons_ = nullptr;
};

} // namespace

std::optional<operations::Recipe> generateMaze(editor::Document& document, const operations::Recipe& offered,
                                               const std::optional<edit::CellBox>& selection, QWidget& plan) {
    GenerateDialog dialog(document, offered, selection, plan);
    // Beside the foot of the plan, where it hides neither that nor the 3-D view.
    dialog.adjustSize();
    const QPoint beside = plan.mapToGlobal(plan.rect().bottomRight() + QPoint(12, -dialog.height() - 40));
    dialog.move(std::min(beside.x(), plan.screen()->availableGeometry().right() - dialog.width()), beside.y());
    if (dialog.exec() != QDialog::Accepted) {
        document.endPreview();
        return std::nullopt;
    }

    perform(document, dialog.operation());
    return dialog.recipeToKeep();
}

} // namespace sw::ui
