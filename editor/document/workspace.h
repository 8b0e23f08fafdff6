// All that the window works on: the open documents, the tools and the settings that they share.
#pragma once

#include "document/command_gate.h"
#include "document/document.h"
#include "document/previewer.h"
#include "document/tools/tool.h"
#include "level/thing_filter.h"

#include <functional>

namespace sw::editor {

class OpenProject;
class SectorPlay;

struct Settings {
    Grid grid;
    PlanFill fill = PlanFill::FloorColour;
    PlanOverlay overlay = PlanOverlay::None;
    ThingFilter thingFilter;
    bool planSprites = true;
    Material material = Material::builtIn("brick"); ///< What was last picked, and is pasted next.
    Cell cell = Cell::Wall;                         ///< What a maze is painted with.
    bool mirrorLeftRight = false;
    bool mirrorTopBottom = false;
    bool rayCaster = false;   ///< The 3-D view draws a maze with the grid ray caster, and not with the BSP.
    bool raySteps = false;    ///< The plan shows how one column's ray finds its wall.
    bool chaseCamera = false; ///< A maze is played from above and behind the player.
    bool muted = false;
    bool botDeaths = true; ///< The plan shows where the bot dies.
    bool textured = true;  ///< The 3-D view shows pictures, unless the level keeps the flat look.
    bool standIns = false; ///< Built-in materials show as the game's own pictures, which a WAD would name.
    bool animated = false; ///< Pictures and lights move in the 3-D view while a level is edited.
    bool fullbright = false;
    bool unseenThings = true; ///< The 3-D view shows starts and markers while a level is edited.
    bool tallPixels = false;  ///< Its pixels are a fifth taller than wide, as Doom's were.
    int fieldOfView = 0;      ///< In degrees. At 0 it suits the room that the view has.
    int skill = 3;            ///< From 1 to 5, for playing a sector level.
};

class Workspace : public QObject {
    Q_OBJECT

public:
    /// Starts with an empty sector level, for there is always a document.
    explicit Workspace(EditRunner runEdit);
    ~Workspace() override;

    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }
    Document& document() const { return *active_; }
    /// Makes it the active one. It takes the place of a lone empty document that was never touched.
    Document& open(Level level, Origin origin);
    Document& create(Level::Content content);
    void activate(Document& document);
    /// Without asking.
    void close(Document& document);

    const std::vector<std::unique_ptr<Tool>>& tools() const { return tools_; }
    /// Sector levels and mazes each have an active tool of their own.
    Tool& tool() const { return *activeTools_[active_->isMaze()]; }
    void setTool(Tool& tool);
    /// The tool with this id exists.
    Tool& tool(std::string_view id) const;
    /// Selects, and goes to the mode that selects that kind of element.
    void selectInItsMode(const Selection& selection);
    Previewer& previewer() { return previewer_; }

    CommandGate& commands() { return commands_; }
    /// It is there whether or not a project is open.
    OpenProject& project() const { return *project_; }
    SectorPlay& sectorPlay() const { return *sectorPlay_; }

    const Settings& settings() const { return settings_; }
    void changeSettings(const std::function<void(Settings&)>& change);

    /// During a gesture, undo cancels it instead.
    void undo();
    void redo();
    void goToStep(std::size_t position);

Q_SIGNALS:
    /// Of the workspace, or of its active document.
    void changed(sw::editor::Changes what);
    /// As `Document::moved`, of any document.
    void documentMoved(sw::editor::Document& document, const sw::editor::Origin& former, const std::string& formerName);
    void announced(const QString& message, bool problem);

private:
    void cancelGesture();

    EditRunner runEdit_;
    CommandGate commands_{*this};
    std::unique_ptr<OpenProject> project_;
    std::vector<std::unique_ptr<Document>> documents_;
    Document* active_ = nullptr;
    std::vector<std::unique_ptr<Tool>> tools_;
    std::array<Tool*, 2> activeTools_{};
    Settings settings_;
    Previewer previewer_;
    std::unique_ptr<SectorPlay> sectorPlay_;
};

} // namespace sw::editor
