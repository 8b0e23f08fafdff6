#include "ui/maze/generate_dialog.h"

#include "document/perform.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/plan/plan_canvas.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QScreen>
#include <QSpinBox>

namespace sw::ui {

std::optional<int> generateMaze(editor::Document& document, int firstSeed, QWidget& plan) {
    QDialog dialog(&plan);
    dialog.setWindowTitle(tr("Generate Maze"));
    dialog.setMinimumWidth(340);
    auto* form = new QFormLayout(&dialog);
    const auto addField = [&](const char* name, const QString& label, int lowest, int highest, int value) {
        auto* field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(lowest, highest);
        field->setValue(value);
        field->setAccessibleName(QString(label).remove('&'));
        form->addRow(label, field);
        return field;
    };
    const Maze old = document.maze();
    QSpinBox* seed = addField("generate.seed", tr("&Seed"), 0, operations::Generate::kMaxSeed, firstSeed);
    QSpinBox* width = addField("generate.width", tr("&Width"), Maze::kMinSize, Maze::kMaxSize, old.width());
    QSpinBox* height = addField("generate.height", tr("&Height"), Maze::kMinSize, Maze::kMaxSize, old.height());
    auto* buttons = closingButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);

    const auto chosen = [&] { return operations::Generate{seed->value(), {width->value(), height->value()}}; };
    const auto preview = [&] { previewAtOnce(document, chosen()); };
    for (QSpinBox* field : {seed, width, height})
        QObject::connect(field, &QSpinBox::valueChanged, &dialog, preview);
    preview();
    // Beside the foot of the plan, where it hides neither that nor the 3-D view.
    dialog.adjustSize();
    const QPoint beside = plan.mapToGlobal(plan.rect().bottomRight() + QPoint(12, -dialog.height() - 40));
    dialog.move(std::min(beside.x(), plan.screen()->availableGeometry().right() - dialog.width()), beside.y());
    if (dialog.exec() != QDialog::Accepted) {
        document.endPreview();
        return std::nullopt;
    }

    perform(document, {chosen(), fmt::format("Generate from seed {}", seed->value())});
    return seed->value();
}

} // namespace sw::ui
