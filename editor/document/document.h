// One open level: its history, selection, camera and live BSP.
#pragma once

#include "common/facet.h"
#include "document/changes.h"
#include "document/edit.h"
#include "document/editing_camera.h"
#include "document/history.h"
#include "document/scene_builder.h"
#include "edit/chosen_materials.h"
#include "edit/mirrors.h"
#include "plan_art/plan_settings.h"

#include <QString>

#include <functional>

namespace sw::formats {
class LevelFile;
struct ResourceChoice;
} // namespace sw::formats

namespace sw::editor {

/// Where a document came from.
struct Origin {
    QString title;
    QString savePath;   ///< Empty until it has a file that Save may replace.
    QString sourcePath; ///< The file that it was read from, if any.
    std::shared_ptr<const Assets> assets = std::make_shared<Assets>();
    /// The WAD that it is a map of, as last read or saved. All open maps of one WAD share the pointer.
    std::shared_ptr<const formats::LevelFile> wad;
    std::optional<std::size_t> map; ///< Its index there. Empty for a map that was added since.
    std::size_t fingerprint = 0;    ///< Of the bytes at `savePath`, as last read or saved.
};

class Document : public QObject {
    Q_OBJECT

public:
    Document(Level level, Origin origin, EditRunner runEdit);

    const Origin& origin() const { return origin_; }
    /// The textures, flats and sprites that it is shown with. Null if it has none.
    const Resources* resources() const { return origin_.assets->resources(); }
    /// `colours` is not null. Announces `Change::Settings` now, and `Change::Scene` once the 3-D view can follow.
    void setResources(std::shared_ptr<const Assets> assets);
    /// A WAD cannot hold the game and the port, so there they do not count.
    bool modified() const;
    void markSaved(Origin origin);
    /// Its file or its name has changed, and it is as modified as it was. Undo does not take that back.
    void relocate(Origin origin, const std::string& name);
    /// No file holds any step of its history.
    void markUnsaved();

    /// What the window shows: during a gesture, its result so far.
    const Level& shown() const { return preview_ ? *preview_ : committed(); }
    /// What gestures start from, and what is saved.
    const Level& committed() const { return history_.current().level; }
    bool isMaze() const { return committed().maze() != nullptr; }
    /// The committed level, which is of this kind.
    const SectorLevel& sectors() const { return *committed().sectorLevel(); }
    /// Of the committed level. For a maze, that of the sector level which it would become.
    const profile::Profile& profile() const { return isMaze() ? Dialect().profile() : sectors().profile(); }
    const Maze& maze() const { return *committed().maze(); }

    void preview(const Level::Content& content);
    void endPreview();
    bool previewing() const { return preview_.has_value(); }

    /// Makes one undo step, unless nothing changed. For `merge`, see `History::push`. Refuses a flat on a
    /// wall and the reverse, and returns whether the change was accepted.
    bool commit(const std::string& label, const Level::Content& content, bool merge = false);
    /// Commits an edit, or announces why it was refused. Returns whether it was accepted.
    template <class Content>
    bool apply(const std::string& label, const Result<Content>& edit, bool merge = false) {
        if (!edit)
            refuse(label, edit.error().message);
        return edit && commit(label, *edit, merge);
    }
    /// As `apply`, for an edit that may be slow. One that the user cancels changes nothing.
    bool run(const std::string& label, const Edit& edit, bool merge = false);
    void refuse(const std::string& label, const std::string& reason);

    /// Gives every step of a sector level the game and the port of `model`. This is no edit, and cannot be undone.
    void retarget(const SectorLevel& model);

    const History& history() const { return history_; }
    void goToStep(std::size_t position);

    /// Of the committed level.
    const Selection& selection() const { return selection_; }
    void select(const Selection& selection);
    /// The single surfaces that were selected in the 3-D view, in `edit::FacetOrder`. Any other selection has none.
    const std::vector<scene::Facet>& surfaces() const { return surfaces_; }
    /// Also selects their lines if the last is a wall, and otherwise the sectors of their floors and ceilings.
    void selectSurfaces(std::vector<scene::Facet> facets);
    const Selection& hover() const { return hover_; }
    void setHover(const Selection& hover);

    const BuiltScene& built() const { return builder_.latest(); }
    bool sceneUpToDate() const { return builder_.upToDate(); }

    /// Until it is first set, the camera keeps to the player start, or failing that to somewhere inside the level.
    const EditingCamera& camera() const { return camera_; }
    bool cameraIsPlaced() const { return cameraPlaced_; }
    void setCamera(const EditingCamera& camera);
    void placeCamera(Vec2 position, float angle);
    void resetCamera();

    /// Empty until the plan has first fitted the level.
    std::optional<PlanPlace> planPlace;
    /// What was last chosen for each kind of surface in this level.
    edit::ChosenMaterials chosenMaterials;
    /// Every operation on a sector level is repeated in these. Empty until their axes have a place.
    std::optional<edit::Mirrors> mirrors;
    /// What it was told while it had no file to remember that for. It may be null.
    std::shared_ptr<const formats::ResourceChoice> resourceChoice;

Q_SIGNALS:
    void changed(sw::editor::Changes what);
    /// It has another file, or its level another name.
    void moved(const sw::editor::Origin& former, const std::string& formerName);
    /// Something for the user to read, such as why an edit was refused.
    void announced(const QString& message, bool problem);

private:
    /// After a step. The pictures of `formerGame` go if the level is now for another.
    void stepTaken(const std::string& formerGame);
    void levelChanged(Changes others);
    void sceneArrived();

    Origin origin_;
    History history_;
    std::optional<Level> saved_;
    std::optional<Level> preview_;
    Selection selection_;
    std::vector<scene::Facet> surfaces_;
    Selection hover_;
    EditingCamera camera_;
    bool cameraPlaced_ = false;
    EditRunner runEdit_;
    SceneBuilder builder_;
};

} // namespace sw::editor
