#include "ui/fields/catalogue_picker.h"

#include "ui/art/thing_art.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"

namespace sw::ui {

CataloguePicker::CataloguePicker(editor::Workspace& workspace, Catalogue catalogue)
    : workspace_(workspace), catalogue_(catalogue) {
    connect(this, &QToolButton::clicked, this, [this] {
        showCatalogue(*this, workspace_.document().profile(), catalogue_, workspace_.document().origin().assets, value_,
                      picked_);
    });
}

void CataloguePicker::setValue(std::optional<int> number) {
    value_ = number;
    setText(number ? entryName(workspace_.document().profile(), catalogue_, *number) : tr("Choose…"));
    setToolTip(plainTip(text()));
    const bool pictured = number && catalogue_ == Catalogue::Things;
    setIcon(pictured ? thingIcon(workspace_.document().profile(), *number,
                                 workspace_.document().origin().assets->resources())
                     : QIcon());
}

QSize CataloguePicker::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 26, minimumSizeHint().height()};
}

} // namespace sw::ui
