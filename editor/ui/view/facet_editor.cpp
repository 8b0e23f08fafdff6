#include "ui/view/facet_editor.h"

#include "document/perform.h"
#include "ui/view/drags.h"
#include "ui/view/subjects.h"

#include <QApplication>
#include <QPointer>
#include <QWheelEvent>

namespace sw::ui {
namespace {

using editor::Change;
using scene::Facet;

/// A hand on the wheel moves the pointer this far without meaning to.
constexpr int kTremor = 4;

bool addsToSelection(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

std::optional<operations::Operation> turnOfWheel(const editor::Document& document, const Aim& aim, int notches,
                                                 Qt::KeyboardModifiers modifiers) {
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    const int amount = notches * stepFor(shift);
    if (aim.facet)
        return control ? lighting(document, *aim.facet, amount) : raising(document, *aim.facet, amount);
    const editor::Selection things = withSelected(document, aim.thing);
    if (control)
        return operations::Operation(operations::ShiftThings{things, 0, amount}, "Raise Things");
    return operations::ShiftThings{things, notches * (shift ? 5 : 45)};
}

} // namespace

struct FacetEditor::Drag {
    QPointer<editor::Document> document;
    QPoint from;
    Qt::KeyboardModifiers modifiers;
    bool moved = false; ///< Until then it may still be a click.
    std::optional<DragEffect> effect;
    QPoint amount;
};

FacetEditor::FacetEditor(editor::Workspace& workspace, const Sight& sight) : workspace_(workspace), sight_(sight) {}

FacetEditor::~FacetEditor() = default;

bool FacetEditor::exists(const Aim& aim) const {
    if (!editable())
        return false;
    return aim.facet ? edit::hasFacet(document().sectors(), *aim.facet)
                     : aim.thing && document().sectors().things().contains(aim.thing);
}

Aim FacetEditor::aimAt(QPoint at) const {
    const Aim aim = editable() ? sight_.aimAt(at) : Aim();
    return exists(aim) ? aim : Aim();
}

QPoint FacetEditor::pointer() const {
    return pointer_.value_or(sight_.middle());
}

Aim FacetEditor::subject() const {
    if (!editable())
        return {};
    if (pointer_)
        return exists(pointed_) ? pointed_ : Aim();
    if (!document().surfaces().empty())
        return {document().surfaces().front()};
    return aimAt(sight_.middle());
}

void FacetEditor::look() {
    if (!pointer_)
        return;
    const editor::EditingCamera& camera = document().camera();
    if (hold_ && ((*pointer_ - hold_->at).manhattanLength() > kTremor || camera.position != hold_->position ||
                  camera.angle != hold_->angle))
        hold_.reset();
    const bool kept = (hold_ || drag_) && exists(pointed_);
    if (!kept)
        pointed_ = aimAt(*pointer_);
    if (!workspace_.tool().busy())
        document().setHover(recordOf(pointed_));
}

void FacetEditor::follow(editor::Changes what) {
    if (what.testAnyFlags(Change::History | Change::Tool))
        cancel();
    if (what & Change::Document)
        hold_.reset();
    if (what.testAnyFlags(Change::Scene | Change::Camera | Change::History))
        look();
}

void FacetEditor::move(QPoint at, Qt::KeyboardModifiers modifiers) {
    pointer_ = at;
    if (drag_)
        dragTo(at, modifiers);
    else
        look();
}

void FacetEditor::dragTo(QPoint at, Qt::KeyboardModifiers modifiers) {
    if (!drag_->moved) {
        if ((at - drag_->from).manhattanLength() < QApplication::startDragDistance())
            return;
        drag_->moved = true;
        if (exists(pointed_))
            drag_->effect = effectOfDrag(workspace_, sight_, pointed_, drag_->from, at, drag_->modifiers);
    }
    if (!drag_->effect)
        return;
    const QPoint amount = drag_->effect->amount(at, modifiers.testFlag(Qt::ShiftModifier));
    if (amount == drag_->amount)
        return;
    drag_->amount = amount;
    const auto show = [this](const Result<SectorLevel>& result) {
        refusal_ = result ? "" : result.error().message;
        if (result)
            document().preview(*result);
        else
            document().endPreview();
    };
    workspace_.previewer().request(editOf(document(), drag_->effect->edit(amount)), show);
}

void FacetEditor::leave() {
    if (drag_ || !pointer_)
        return;
    pointer_.reset();
    pointed_ = {};
    hold_.reset();
    document().setHover({});
}

void FacetEditor::press(QPoint at, Qt::KeyboardModifiers modifiers) {
    cancel();
    move(at, modifiers);
    if (editable())
        drag_ = std::make_unique<Drag>(Drag{&document(), at, modifiers});
}

void FacetEditor::release(Qt::KeyboardModifiers modifiers) {
    const std::unique_ptr<Drag> drag = std::move(drag_);
    if (!drag)
        return;
    refusal_.clear();
    if (!drag->moved) {
        click(addsToSelection(modifiers));
    } else if (drag->effect) {
        workspace_.previewer().drop();
        if (drag->amount.isNull())
            document().endPreview();
        else
            perform(document(), drag->effect->edit(drag->amount));
    }
    look();
}

void FacetEditor::click(bool adds) {
    if (!exists(pointed_)) {
        if (!adds)
            document().select({});
    } else if (pointed_.thing) {
        document().select(adds ? document().selection().toggled(pointed_.thing) : editor::Selection(pointed_.thing));
    } else {
        const Facet facet = *pointed_.facet;
        std::vector<Facet> facets = adds ? document().surfaces() : std::vector<Facet>();
        if (std::erase(facets, facet) == 0)
            facets.push_back(facet);
        document().selectSurfaces(std::move(facets));
    }
}

void FacetEditor::doubleClick(QPoint at, Qt::KeyboardModifiers modifiers) {
    move(at, modifiers);
    if (pointed_.facet && exists(pointed_))
        selectConnected(*pointed_.facet, edit::InCommon::Material, addsToSelection(modifiers));
    else
        press(at, modifiers);
}

void FacetEditor::hold() {
    if (pointer_)
        hold_ = {*pointer_, document().camera().position, document().camera().angle};
}

void FacetEditor::selectConnected(const Facet& start, edit::InCommon inCommon, bool adds) {
    std::vector<Facet> facets = adds ? document().surfaces() : std::vector<Facet>();
    std::ranges::copy(edit::floodFrom(document().sectors(), start, inCommon), std::back_inserter(facets));
    document().selectSurfaces(std::move(facets));
}

bool FacetEditor::cancel() {
    const std::unique_ptr<Drag> drag = std::move(drag_);
    refusal_.clear();
    if (drag && drag->effect) {
        workspace_.previewer().drop();
        if (drag->document)
            drag->document->endPreview();
    }
    return drag != nullptr;
}

void FacetEditor::wheel(QPoint at, int turn, Qt::KeyboardModifiers modifiers) {
    if (drag_)
        return;
    move(at, modifiers);
    spareTurn_ += turn;
    const int notches = spareTurn_ / QWheelEvent::DefaultDeltasPerStep;
    spareTurn_ %= QWheelEvent::DefaultDeltasPerStep;
    if (!exists(pointed_) || notches == 0)
        return;
    hold();
    if (const std::optional<operations::Operation> edit = turnOfWheel(document(), pointed_, notches, modifiers))
        perform(document(), *edit, true);
}

} // namespace sw::ui
