// A button that names a thing type, a line special or a sector type, and opens a searchable list of them all.
#pragma once

#include "document/workspace.h"
#include "ui/fields/catalogue_list.h"
#include "ui/fields/field_button.h"

#include <functional>

namespace sw::ui {

class CataloguePicker : public FieldButton {
public:
    CataloguePicker(editor::Workspace& workspace, Catalogue catalogue);

    /// It shows what it is given, and only reports what the user picks.
    void onPicked(std::function<void(int)> picked) { picked_ = std::move(picked); }
    void setCatalogue(Catalogue catalogue) { catalogue_ = catalogue; }
    /// Nothing stands for mixed values.
    void setValue(std::optional<int> number);

    QSize sizeHint() const override;

private:
    editor::Workspace& workspace_;
    Catalogue catalogue_;
    std::function<void(int)> picked_;
    std::optional<int> value_;
};

} // namespace sw::ui
