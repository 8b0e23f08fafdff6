#include "ui/plan/selection_actions.h"

#include "document/perform.h"
#include "document/tools/paste_tool.h"
#include "document/tools/select_tool.h"
#include "ui/common/clipboard.h"
#include "ui/common/progress.h"
#include "ui/common/text.h"
#include "ui/plan/plan_canvas.h"

#include <QMenu>

namespace sw::ui {
namespace {

using editor::Document;
using editor::Element;
using Command = std::function<void(Document&)>;
using Kinds = std::vector<Element>;

const Kinds kAny{Element::Vertex, Element::Line, Element::Sector, Element::Thing};

/// For an operation whose one parameter is the selection.
template <class Entry>
void onSelection(Document& document) {
    perform(document, Entry{document.selection()});
}

/// The sector under the pointer, or else the oldest, comes first.
template <class Entry>
void unite(Document& document) {
    std::vector<SectorId> sectors = document.selection().ids<Sector>();
    std::ranges::stable_partition(sectors, [&](SectorId sector) { return document.hover().includes(sector); });
    perform(document, Entry{sectors});
}

template <class Entry>
Command turning(typename Entry::Way way) {
    return [way](Document& document) { perform(document, Entry{{document.selection()}, way}); };
}

editor::Edit clipOfSelection(const Document& document) {
    return std::bind_front(operations::clipOf, document.sectors(), document.selection());
}

class SelectionActions : public QObject {
public:
    SelectionActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan)
        : QObject(&plan), actions_(actions), workspace_(workspace), plan_(plan), menu_(&actions.menu(Menu::Edit)) {
        addClipboard();
        addStructure();
        addTransforms();
        connect(&plan, &PlanCanvas::menuRequested, this, &SelectionActions::showContextMenu);
    }

private:
    /// With `kinds`, it needs at least `count` of one of them selected. Its keys work on the plan alone.
    void add(const QString& id, const QString& text, const QString& keys, const Kinds& kinds, const Command& command,
             std::size_t count = 1) {
        const auto enabled = [this, kinds, count] {
            const editor::Selection& selection = workspace_.document().selection();
            return !workspace_.tool().busy() &&
                   (kinds.empty() || (selection.size() >= count && std::ranges::count(kinds, selection.kind()) > 0));
        };
        actions_.add(*menu_, {.id = "edit." + id,
                              .text = text,
                              .keys = keys,
                              .run = [this, command] { command(workspace_.document()); },
                              .enabled = enabled,
                              .levels = Levels::Sectors,
                              .scope = &plan_});
    }

    bool copy(Document& document) {
        const std::optional<Result<void>> copied = putOnClipboard(&plan_, clipOfSelection(document));
        if (copied && !*copied)
            document.refuse("Copy", copied->error().message);
        return copied && *copied;
    }

    void carry(Document& document, const Result<SectorLevel>& clip) {
        if (!clip)
            return document.refuse("Paste", clip.error().message);
        dynamic_cast<editor::PasteTool&>(workspace_.tool("paste")).carry(*clip, plan_.currentPointer());
        plan_.setFocus();
    }

    void addClipboard() {
        menu_->addSeparator();
        add("cut", tr("Cu&t"), "Ctrl+X", kAny, [this](Document& document) {
            if (copy(document))
                onSelection<operations::Cut>(document);
        });
        add("copy", tr("&Copy"), "Ctrl+C", kAny, [this](Document& document) { copy(document); });
        add("paste", tr("&Paste"), "Ctrl+V", {}, [this](Document& document) {
            if (const std::optional<Result<Level>> clip = takeFromClipboard(&plan_))
                carry(document, clip->map(&Level::asSectors));
        });
        add("duplicate", tr("D&uplicate"), "Shift+D", kAny, [this](Document& document) {
            if (const auto clip = readWithProgress(&plan_, tr("Copying…"), clipOfSelection(document)))
                carry(document, *clip);
        });
        const Kinds withProperties{Element::Line, Element::Sector, Element::Thing};
        add("copy-properties", tr("Copy Properties"), "Ctrl+Shift+C", withProperties, [this](Document& document) {
            properties_ = operations::PasteProperties{document.sectors(), document.selection()};
        });
        add("paste-properties", tr("Paste Properties"), "Ctrl+Shift+V", withProperties, [this](Document& document) {
            if (!properties_)
                return document.refuse("Paste Properties", "none have been copied");
            properties_->records = document.selection();
            perform(document, *properties_);
        });
        add("select-all", tr("Select &All"), "Ctrl+A", {}, [this](Document& document) {
            const auto* mode = dynamic_cast<const editor::SelectTool*>(&workspace_.tool());
            const Box everything{Point::units(kMinUnits, kMinUnits), Point::units(kMaxUnits, kMaxUnits)};
            document.select(editor::SelectTool::boxed(workspace_, everything, mode ? mode->kind() : Element::Sector));
        });
    }

    void addStructure() {
        menu_->addSeparator();
        add("delete", tr("&Delete"), "Del", kAny, onSelection<operations::Delete>);
        add("dissolve", tr("Dissolve"), "Backspace", {Element::Vertex, Element::Line, Element::Sector},
            onSelection<operations::Dissolve>);
        add("split", tr("Split Lines"), "K", {Element::Line}, onSelection<operations::Split>);
        add("flip", tr("Flip Lines"), "F", {Element::Line}, onSelection<operations::Flip>);
        add("exit", tr("Make Exit"), "X", {Element::Line}, onSelection<operations::MakeExit>);
        add("join", tr("Join Sectors"), "J", {Element::Sector}, unite<operations::Join>, 2);
        add("merge", tr("Merge Sectors"), "Shift+J", {Element::Sector}, unite<operations::Merge>, 2);
        add("door", tr("Make Door"), {}, {Element::Sector}, [](Document& document) {
            perform(document, operations::MakeDoor{document.selection(), {document.chosenMaterials}});
        });
        add("fill", tr("Fill Void at Pointer"), "M", {}, [this](Document& document) {
            performAndSelect(
                document, operations::Fill{menuPlace_.value_or(plan_.currentPointer().at), document.chosenMaterials});
        });
    }

    void addTransforms() {
        menu_->addSeparator();
        menu_ = menu_->addMenu(tr("Transform"));
        using operations::Mirror;
        using operations::Turn;
        add("turn-left", tr("Turn Left"), ",", kAny, turning<Turn>(Turn::Way::Left));
        add("turn-right", tr("Turn Right"), ".", kAny, turning<Turn>(Turn::Way::Right));
        add("mirror-x", tr("Mirror East to West"), "H", kAny, turning<Mirror>(Mirror::Way::EastWest));
        add("mirror-y", tr("Mirror North to South"), "Shift+H", kAny, turning<Mirror>(Mirror::Way::NorthSouth));
        for (const bool fine : {false, true}) {
            menu_->addSeparator();
            for (const auto& [key, way] :
                 {std::pair<QString, Point>("Left", {-1, 0}), {"Right", {1, 0}}, {"Up", {0, 1}}, {"Down", {0, -1}}})
                add((fine ? "inch-" : "nudge-") + key.toLower(),
                    (fine ? tr("Nudge %1 One Unit") : tr("Nudge %1")).arg(key), (fine ? "Shift+" : "") + key, kAny,
                    [this, fine, way](Document& document) {
                        const int step = fine ? 1 : workspace_.settings().grid.size;
                        const Point by = Point::units(way.x * step, way.y * step);
                        perform(document, {operations::Move{document.selection(), by}, "Nudge"}, true);
                    });
        }
    }

    void showContextMenu(QPoint global) {
        if (workspace_.document().isMaze() || !dynamic_cast<const editor::SelectTool*>(&workspace_.tool()))
            return;
        QMenu menu(&plan_);
        for (QAction* action : actions_.menu(Menu::Edit).actions())
            if (action->isSeparator() || (action->isEnabled() && action->shortcutContext() == Qt::WidgetShortcut))
                menu.addAction(action);
        if (!workspace_.document().selection().empty())
            menu.addMenu(menu_);
        menuPlace_ = plan_.pointerPlace();
        menu.exec(global);
        menuPlace_.reset();
    }

    Actions& actions_;
    editor::Workspace& workspace_;
    PlanCanvas& plan_;
    QMenu* menu_;
    std::optional<operations::PasteProperties> properties_;
    std::optional<Point> menuPlace_;
};

} // namespace

void addSelectionActions(Actions& actions, editor::Workspace& workspace, PlanCanvas& plan) {
    new SelectionActions(actions, workspace, plan);
}

} // namespace sw::ui
