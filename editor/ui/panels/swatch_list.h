// Swatches of the built-in materials, the user's colours and whatever else the active level uses.
#pragma once

#include "document/material_tally.h"
#include "document/workspace.h"

#include <QListWidget>

namespace sw::ui {

/// It marks the current material of the settings.
class SwatchList : public QListWidget {
public:
    using Chosen = std::function<void(const Material&)>;

    /// A click chooses, and so do Enter and Space.
    SwatchList(editor::Workspace& workspace, Chosen chosen);

    /// The user's colours are kept between runs.
    bool isOwnColour(const Material& material) const;
    void setOwnColour(const Material& colour, bool own);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Swatch {
        Material material;
        std::optional<Surface> usedOn;

        bool operator==(const Swatch&) const = default;
    };

    void follow(editor::Changes what);
    void choose(int row);
    void refresh();

    editor::Workspace& workspace_;
    Chosen chosen_;
    std::vector<Material> colours_;
    editor::MaterialTally tally_;
    std::vector<editor::MaterialUse> used_;
    std::vector<Swatch> swatches_; ///< One for each row.
    std::shared_ptr<const Assets> shownWith_;
};

} // namespace sw::ui
