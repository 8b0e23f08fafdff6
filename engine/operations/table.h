// The one table of edit operations, which scripts and the window both run.
#pragma once

#include "edit/mirrors.h"
#include "operations/drawing.h"
#include "operations/helpers.h"
#include "operations/mazes.h"
#include "operations/properties.h"
#include "operations/reshaping.h"
#include "operations/shaping.h"
#include "operations/surfaces.h"
#include "operations/whole_level.h"

namespace sw::operations {

template <class... Entries>
struct TableOf {
    template <class Entry>
    static constexpr bool kHas = (std::same_as<Entry, Entries> || ...);
    static constexpr std::array kNames{Entries::kNames.inScripts...};

    /// Calls `visit` with the entry of that name, if there is one. Its parameters have their defaults.
    static bool find(std::string_view name, const auto& visit) {
        const auto offer = [&]<class Entry>(std::type_identity<Entry>) {
            if (name == Entry::kNames.inScripts)
                visit(Entry());
            return name == Entry::kNames.inScripts;
        };
        return (offer(std::type_identity<Entries>()) || ...);
    }
};

using OperationTable =
    TableOf<Draw, Carve, Rectangle, Ellipse, Arc, Stairs, Staircase, Curve, Inset, Outline, Corridor, Stamp, Door, Fill,
            Move, Rotate, Scale, Turn, Mirror, Delete, Dissolve, Cut, Paste, Split, Flip, Join, Merge, MakeDoor,
            MakeExit, LockedDoor, LockDoor, Lift, MakeLift, Window, Grate, MakeGrate, Switch, Teleport, Secret,
            SecretDoor, Gradient, SetSector, SetLine, SetSide, SetVertex, PlaceThing, SetThing, Pick, PasteProperties,
            Shift, PaintWalls, PaintSurface, FloodSurface, Align, NudgeTexture, SlideTexture, PlaceTexture, FitTexture,
            Peg, Raise, ToNeighbour, ShiftThings, Replace, ReplaceField, SetTarget, SetLook, Convert, Fix, NewMaze,
            Generate, FillMaze, FinishMaze, CarveCells, GhostHouse, PaintCells, PaintLine, PaintBox, FloodCells,
            MoveCells, PasteCells, FillPellets, Resize, SetRules, ToSectors>;

template <class Entry>
concept Listed = OperationTable::kHas<Entry>;

/// An entry of the table with its parameters. It owns all that it uses, is cheap to copy, and may run on any thread.
class Operation {
public:
    /// `label` names the undo step, where the window has a better word than the entry's own.
    template <Listed Entry>
    Operation(Entry entry, std::string label = std::string(Entry::kNames.label))
        : name_(Entry::kNames.inScripts), label_(std::move(label)),
          entry_(std::make_shared<const Entry>(std::move(entry))), run_(run<Entry>) {}

    const std::string& label() const { return label_; }
    /// Its entry's, in scripts.
    std::string_view name() const { return name_; }
    /// Null if it is another entry.
    template <Listed Entry>
    const Entry* as() const {
        return name_ == Entry::kNames.inScripts ? static_cast<const Entry*>(entry_.get()) : nullptr;
    }
    /// The same, but in a sector level it is repeated in these mirrors. See symmetry.h.
    Operation mirroredIn(const edit::Mirrors& mirrors) const;

    /// Refuses a level of the wrong kind.
    Result<Level::Content> operator()(const Level& level, const Context& context = {}) const;

private:
    template <class Entry, class Input>
    static constexpr bool kTakes =
        std::invocable<const Entry&, const Input&> || std::invocable<const Entry&, const Input&, const Context&>;

    template <class Entry>
    static Result<Level::Content> run(const void* stored, const Level& level, const Context& context) {
        const Entry& entry = *static_cast<const Entry*>(stored);
        const auto call = [&]<class Input>(const Input& input) -> Result<Level::Content> {
            if constexpr (std::invocable<const Entry&, const Input&>)
                return asContent(entry(input));
            else
                return asContent(entry(input, context));
        };
        if constexpr (kTakes<Entry, Level>)
            return call(level);
        else if constexpr (kTakes<Entry, Maze>)
            return level.maze() ? call(*level.maze()) : refuseKind(level);
        else
            return level.sectorLevel() ? call(*level.sectorLevel()) : refuseKind(level);
    }
    static Result<Level::Content> refuseKind(const Level& level);

    std::string_view name_;
    std::string label_;
    edit::Mirrors mirrors_;
    std::shared_ptr<const void> entry_;
    Result<Level::Content> (*run_)(const void*, const Level&, const Context&);
};

} // namespace sw::operations
