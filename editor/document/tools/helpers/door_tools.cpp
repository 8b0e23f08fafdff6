#include "document/tools/helpers/helper_tool.h"
#include "document/tools/helpers/helper_tools.h"
#include "document/workspace.h"
#include "edit/helpers/locked_doors.h"

namespace sw::editor {
namespace {

class DoorTool : public HelperTool {
public:
    explicit DoorTool(Workspace& workspace)
        : HelperTool(workspace, "door", "Door", "Shift+O; 1",
                     "Drag across a passage, or over the gap between two rooms · Shift: no snapping · Esc: cancel") {}
    std::vector<ToolOption> options() override { return {textureOption()}; }

protected:
    Proposal between(const Pointer& start, const Pointer& end) const override {
        return inBox(start, end,
                     [&](const operations::Corners& corners) { return operations::Door{corners, style()}; });
    }
};

/// In a level that lacks the key, the next click places it.
class LockedDoorTool : public HelperTool {
public:
    explicit LockedDoorTool(Workspace& workspace)
        : HelperTool(workspace, "locked-door", "Locked Door", "2",
                     "Drag across a passage or a gap, or click a door · then click to place its key · Esc: cancel") {}

    std::vector<ToolOption> options() override {
        ToolOption key{.label = "Key", .value = &lock_};
        for (const profile::LockType* type : edit::doorLocksOf(document().profile()))
            key.choices.push_back(type->title);
        if (lock_ >= std::ssize(key.choices))
            lock_ = 0;
        return {key, textureOption()};
    }
    bool busy() const override { return keyToPlace_ != 0 || HelperTool::busy(); }

protected:
    Proposal atClick(const Pointer& pointer) const override {
        if (keyToPlace_ != 0)
            return keyAt(pointer);
        const SectorId sector = level().sectorAt(pointer.at);
        if (!sector || !edit::isPushedDoor(level(), sector))
            return HelperTool::atClick(pointer);
        return {{.cursor = snapped(pointer), .caption = "Click: lock this door"},
                operations::LockDoor{sector, lockName(), style()},
                sector};
    }

    Proposal between(const Pointer& start, const Pointer& end) const override {
        if (keyToPlace_ != 0)
            return keyAt(end);
        return inBox(start, end, [&](const operations::Corners& corners) {
            return operations::LockedDoor{corners, lockName(), style()};
        });
    }

    void finished() override {
        const profile::LockType* type = lock();
        const profile::ThingType* key = type ? edit::keyFor(level().profile(), *type) : nullptr;
        if (key && !type->needs.opensWith(keysInLevel()))
            keyToPlace_ = key->number;
    }

    void reset() override {
        HelperTool::reset();
        keyToPlace_ = 0;
    }

private:
    const profile::LockType* lock() const {
        const std::vector<const profile::LockType*> locks = edit::doorLocksOf(level().profile());
        return lock_ < std::ssize(locks) ? locks[lock_] : nullptr;
    }

    std::string lockName() const {
        const profile::LockType* type = lock();
        return type ? type->name : "";
    }

    rules::KeySet keysInLevel() const {
        rules::KeySet keys = 0;
        for (const auto& [id, thing] : level().things())
            if (const profile::ThingType* type = level().profile().things.find(thing.type))
                keys |= type->key;
        return keys;
    }

    Proposal keyAt(const Pointer& pointer) const {
        const Point at = snapping(pointer) ? workspace().settings().grid.nearest(pointer.at) : pointer.at.rounded();
        const profile::ThingType* type = level().profile().things.find(keyToPlace_);
        Proposal placing{
            {.cursor = Snap{at}, .caption = fmt::format("{}: click to place it, or Esc", type ? type->name : "Key")}};
        if (level().sectorAt(at))
            placing.operation.emplace(operations::PlaceThing{{at}, {edit::ThingChange{.type = keyToPlace_}}},
                                      "Place Key");
        return placing;
    }

    int lock_ = 0;
    int keyToPlace_ = 0; ///< Its thing type.
};

class SecretTool : public HelperTool {
public:
    explicit SecretTool(Workspace& workspace)
        : HelperTool(workspace, "secret", "Secret", "8",
                     "Click a sector to count it or not · drag over a gap, towards the secret, for a hidden door") {}

protected:
    Proposal atClick(const Pointer& pointer) const override {
        const SectorId sector = level().sectorAt(pointer.at);
        if (!sector)
            return HelperTool::atClick(pointer);
        const bool isSecret = level().profile().sectorTraits(level().sectors()[sector].special).secret;
        return {{.cursor = snapped(pointer), .caption = isSecret ? "Click: no secret" : "Click: secret"},
                operations::Secret{sector, !isSecret},
                sector};
    }

    Proposal between(const Pointer& start, const Pointer& end) const override {
        Proposal door =
            inBox(start, end, [](const operations::Corners& corners) { return operations::SecretDoor{corners}; });
        door.guides.caption = "The secret is on this side";
        return door;
    }
};

} // namespace

std::unique_ptr<Tool> makeDoorTool(Workspace& workspace) {
    return std::make_unique<DoorTool>(workspace);
}

std::unique_ptr<Tool> makeLockedDoorTool(Workspace& workspace) {
    return std::make_unique<LockedDoorTool>(workspace);
}

std::unique_ptr<Tool> makeSecretTool(Workspace& workspace) {
    return std::make_unique<SecretTool>(workspace);
}

} // namespace sw::editor
