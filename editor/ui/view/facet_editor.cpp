#include "ui/view/facet_editor.h"

#include "document/perform.h"

#include <QApplication>
#include <QWheelEvent>

namespace sw::ui {
namespace {

using editor::Change;
using editor::Document;
using editor::Selection;
using operations::Operation;
using scene::Facet;
using scene::Part;

constexpr double kPixelsPerUnit = 2;
/// A hand on the wheel moves the pointer this far without meaning to.
constexpr int kTremor = 4;

int stepFor(Qt::KeyboardModifiers modifiers) {
    return modifiers & Qt::ShiftModifier ? 1 : 8;
}

Selection selectionOf(const std::optional<Facet>& facet) {
    if (!facet)
        return {};
    return facet->isFlat() ? Selection(SectorId{facet->sector}) : Selection(LineId{facet->line});
}

/// The label names the sector, so that turns of the wheel over different ones stay different undo steps.
Operation shifted(const Document& document, std::string_view verb, SectorId sector, edit::SectorShift shift) {
    const std::vector<SectorId> sectors = withSelected(document, sector);
    return {operations::Shift{sectors, shift},
            sectors.size() == 1 ? fmt::format("{} of sector {}", verb, document.sectors().sectors().numberOf(sector))
                                : fmt::format("{} of {} sectors", verb, sectors.size())};
}

/// A riser stands for the floor or ceiling behind it. A one-sided wall has no height of its own.
std::optional<Operation> raised(const Document& document, const std::optional<Facet>& facet, int rise) {
    if (!facet || facet->part == Part::Middle)
        return std::nullopt;
    const SectorId sector =
        facet->isFlat() ? SectorId{facet->sector} : document.sectors().sectorOf({{facet->line}, !facet->back});
    if (facet->part == Part::Floor || facet->part == Part::Lower)
        return shifted(document, "Move floor", sector, {.floor = rise});
    return shifted(document, "Move ceiling", sector, {.ceiling = rise});
}

} // namespace

std::vector<SectorId> withSelected(const Document& document, SectorId sector) {
    return document.selection().includes(sector) ? document.selection().ids<Sector>() : std::vector{sector};
}

std::optional<Facet> FacetEditor::facetAt(QPoint at) const {
    // The frame may be of a level from an edit or two ago.
    const std::optional<Facet> facet = editable() ? picker_(at) : std::nullopt;
    return facet && edit::hasFacet(document().sectors(), *facet) ? facet : std::nullopt;
}

void FacetEditor::look() {
    if (!pointer_)
        return;
    const editor::EditingCamera& camera = document().camera();
    if (hold_ && ((*pointer_ - hold_->at).manhattanLength() > kTremor || camera.position != hold_->position ||
                  camera.angle != hold_->angle))
        hold_.reset();
    const bool kept = (hold_ || drag_) && pointed_ && editable() && edit::hasFacet(document().sectors(), *pointed_);
    if (!kept)
        pointed_ = facetAt(*pointer_);
    document().setHover(selectionOf(pointed_));
}

void FacetEditor::follow(editor::Changes what) {
    if (what & Change::History)
        cancel();
    if (what & Change::Document)
        hold_.reset();
    if (what.testAnyFlags(Change::Scene | Change::Camera | Change::History))
        look();
}

void FacetEditor::move(QPoint at, Qt::KeyboardModifiers modifiers) {
    pointer_ = at;
    if (!drag_)
        return look();
    if (!drag_->rise && (at - drag_->from).manhattanLength() < QApplication::startDragDistance())
        return;
    const int step = stepFor(modifiers);
    const int rise = step * qRound((drag_->from.y() - at.y()) / kPixelsPerUnit / step);
    if (std::exchange(drag_->rise, rise) == rise)
        return;
    if (const std::optional<Operation> edit = raised(document(), pointed_, rise))
        previewAtOnce(document(), *edit);
    else
        document().endPreview();
}

void FacetEditor::leave() {
    if (drag_ || !pointer_)
        return;
    pointer_.reset();
    pointed_.reset();
    hold_.reset();
    document().setHover({});
}

void FacetEditor::press(QPoint at) {
    move(at, {});
    if (editable())
        drag_ = {&document(), at, std::nullopt};
}

void FacetEditor::release(Qt::KeyboardModifiers modifiers) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag)
        return;
    if (!drag->rise) {
        const bool adds = modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        if (pointed_ || !adds)
            document().select(adds ? document().selection().toggled(selectionOf(pointed_)) : selectionOf(pointed_));
    } else if (const std::optional<Operation> edit = raised(document(), pointed_, *drag->rise)) {
        performAtOnce(document(), *edit);
    }
    look();
}

bool FacetEditor::cancel() {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (drag && drag->document)
        drag->document->endPreview();
    return drag.has_value();
}

void FacetEditor::wheel(QPoint at, int turn, Qt::KeyboardModifiers modifiers) {
    if (drag_)
        return;
    move(at, modifiers);
    spareTurn_ += turn;
    const int amount = spareTurn_ / QWheelEvent::DefaultDeltasPerStep * stepFor(modifiers);
    spareTurn_ %= QWheelEvent::DefaultDeltasPerStep;
    if (!pointed_ || amount == 0)
        return;
    hold_ = {at, document().camera().position, document().camera().angle};
    const std::optional<Operation> edit =
        modifiers & Qt::ControlModifier ? shifted(document(), "Change light", {pointed_->sector}, {.light = amount})
                                        : raised(document(), pointed_, amount);
    if (edit)
        performAtOnce(document(), *edit, true);
}

} // namespace sw::ui
