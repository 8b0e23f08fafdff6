#include "ui/inspector/catalogue_picker.h"

#include "ui/labels.h"
#include "ui/plan/thing_art.h"
#include "ui/text.h"

namespace sw::ui {

CataloguePicker::CataloguePicker(editor::Workspace& workspace, Catalogue catalogue)
    : workspace_(workspace), catalogue_(catalogue) {
    connect(this, &QToolButton::clicked, this,
            [this] { showCatalogue(*this, catalogue_, workspace_.document().origin().colours, value_, picked_); });
}

void CataloguePicker::setValue(std::optional<int> number) {
    value_ = number;
    setText(number ? entryName(catalogue_, *number) : tr("Choose…"));
    setToolTip(plainTip(text()));
    const bool pictured = number && catalogue_ == Catalogue::Things;
    setIcon(pictured ? thingIcon(*number, workspace_.document().origin().colours->resources()) : QIcon());
}

QSize CataloguePicker::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 26, minimumSizeHint().height()};
}

} // namespace sw::ui
