#include "ui/inspector/inspector.h"

#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/inspector/pages.h"
#include "ui/maze/maze_page.h"

#include <QVBoxLayout>

#include <cmath>
#include <numbers>

namespace sw::ui {
namespace {

using editor::Change;
using editor::Element;

QString count(std::size_t number, const char* one, const char* many) {
    return QString("%L1 %2").arg(number).arg(tr(number == 1 ? one : many));
}

double inTenths(double value) {
    return std::round(value * 10) / 10;
}

/// Its angle is anticlockwise from east, as a thing's is.
QString headingOfLine(const SectorLevel& level, LineId line) {
    const Segment segment = level.segment(line);
    const double radians =
        std::atan2(toUnits(segment.to.y) - toUnits(segment.from.y), toUnits(segment.to.x) - toUnits(segment.from.x));
    return tr("Linedef %1 · %2 long · %3°")
        .arg(level.lines().numberOf(line))
        .arg(inTenths(segment.length()))
        .arg(std::fmod(inTenths(radians * 180 / std::numbers::pi + 360), 360));
}

QString headingOf(const editor::Selection& selection, const SectorLevel& level) {
    if (selection.size() > 1) {
        constexpr std::array kNames{"vertices", "lines", "sectors", "things"};
        return count(selection.size(), "", kNames[static_cast<std::size_t>(selection.kind())]);
    }
    switch (selection.kind()) {
    case Element::Vertex: return tr("Vertex %1").arg(level.vertices().numberOf(selection.ids<Vertex>()[0]));
    case Element::Sector: return tr("Sector %1").arg(level.sectors().numberOf(selection.ids<Sector>()[0]));
    case Element::Line: return headingOfLine(level, selection.ids<Linedef>()[0]);
    case Element::Thing: break;
    }
    const ThingId thing = selection.ids<Thing>()[0];
    QString numbered = tr("Thing %1").arg(level.things().numberOf(thing));
    if (level.things()[thing].type != doom::kPlayerStart)
        return numbered;
    return thing == level.playerStart() ? tr("Player start") : tr("%1 · not the start that Doom uses").arg(numbered);
}

QString summaryOf(const Level& level) {
    if (const Maze* maze = level.maze())
        return tr("%1 × %2 cells, ").arg(maze->width()).arg(maze->height()) +
               count(maze->find(Cell::Pellet).size() + maze->find(Cell::PowerPellet).size(), "pellet", "pellets");
    const SectorLevel& sectors = *level.sectorLevel();
    return tr("%1, %2, %3\n\nSelect something to change its properties.")
        .arg(count(sectors.sectors().size(), "sector", "sectors"), count(sectors.lines().size(), "line", "lines"),
             count(sectors.things().size(), "thing", "things"));
}

} // namespace

Inspector::Inspector(editor::Workspace& workspace, QWidget* botSection)
    : workspace_(workspace), heading_(plainLabel({}, "heading")), summary_(plainLabel({}, "muted")),
      botSection_(botSection), mazePage_(makeMazePage(workspace)) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 2, 12, 4);
    layout->setSpacing(5);
    heading_->setObjectName("inspector.heading");
    layout->addWidget(heading_);
    layout->addWidget(summary_);
    summary_->setWordWrap(true);
    layout->addWidget(botSection_);
    layout->addWidget(mazePage_);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);

    connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
        if (what.testAnyFlags(Change::History | Change::Selection | Change::Settings))
            refresh();
    });
    refresh();
}

Form* Inspector::pageFor(Element kind) {
    const profile::Profile& profile = workspace_.document().profile().withoutMod();
    Form*& page = pages_[{&profile, kind}];
    if (page)
        return page;
    page = makePage(kind, profile, workspace_);
    auto* layout = static_cast<QVBoxLayout*>(widget()->layout());
    layout->insertWidget(layout->indexOf(mazePage_), page);
    // A new widget comes last of the whole window for the Tab key, so put these after the maze's.
    QWidget* last = mazePage_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly).back();
    for (QWidget* field : page->findChildren<QWidget*>())
        if ((field->focusPolicy() & Qt::TabFocus) != 0 && !field->focusProxy())
            setTabOrder(std::exchange(last, field), field);
    return page;
}

void Inspector::refresh() {
    const editor::Document& document = workspace_.document();
    const editor::Selection& selection = document.selection();
    Form* shown = selection.empty() ? nullptr : pageFor(selection.kind());
    if (shown)
        shown->refresh();
    else
        summary_->setText(summaryOf(document.committed()));
    heading_->setText(shown ? headingOf(selection, document.sectors()) : document.origin().title);
    if (document.isMaze()) {
        mazePage_->refresh();
        heading_->setText(summary_->text());
    }
    botSection_->setVisible(document.isMaze());
    mazePage_->setVisible(document.isMaze());
    summary_->setVisible(!shown && !document.isMaze());
    for (const auto& [key, page] : pages_)
        page->setVisible(page == shown);
}

} // namespace sw::ui
