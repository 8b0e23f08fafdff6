#include "ui/limits/heat_bar.h"

#include "document/sector_play.h"
#include "document/tools/select_tool.h"
#include "level/vectors.h"
#include "plan_art/heat_art.h"
#include "ui/common/actions.h"
#include "ui/common/dialogs.h"
#include "ui/common/keys.h"
#include "ui/common/labels.h"
#include "ui/common/text.h"
#include "ui/limits/heat_legend.h"
#include "ui/limits/limit_words.h"
#include "ui/plan/plan_canvas.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace sw::ui {
namespace {

constexpr std::size_t kWorstViewsVisited = 5;

} // namespace

HeatBar::HeatBar(editor::Workspace& workspace, editor::LimitWatch& watch, PlanCanvas& plan)
    : workspace_(workspace), watch_(watch), plan_(plan), resource_(new QComboBox),
      doors_(new QCheckBox(tr("Doors open"))), legend_(new HeatLegend), state_(plainLabel({}, "muted")) {
    setObjectName("heat-bar");
    resource_->setObjectName("limits.resource");
    resource_->setAccessibleName(tr("What is counted"));
    for (const limits::Resource resource : limits::kResources)
        resource_->addItem(titleOf(resource));
    doors_->setObjectName("limits.doors-box");
    doors_->setFocusPolicy(Qt::TabFocus);
    state_->setObjectName("limits.state");
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // The bar keeps still while it counts.

    connect(resource_, &QComboBox::currentIndexChanged, this, &HeatBar::refresh);
    connect(resource_, &QComboBox::activated, this, [this] {
        if (QApplication::mouseButtons() != Qt::NoButton || resource_->underMouse())
            plan_.setFocus();
    });
    connect(&watch, &editor::LimitWatch::changed, this, &HeatBar::refresh);
    connect(&plan, &PlanCanvas::pointerMoved, this, &HeatBar::showPointed);
    plan.installEventFilter(this);
    plan.addOverlay([this](QPainter& painter, const Viewport& view) { draw(painter, view); });
    plan.addBar(this);
    hide();
}

void HeatBar::addControls(const Actions& actions) {
    const auto buttonFor = [&](const char* id, const QString& text, const QString& actionId) {
        QAction* action = &actions[actionId];
        QPushButton* button = pushButton(id, text, [action] { action->trigger(); });
        button->setFocusPolicy(Qt::TabFocus);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        button->setEnabled(action->isEnabled());
        return button;
    };
    connect(doors_, &QCheckBox::clicked, &actions["limits.doors"], &QAction::trigger);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 5, 6, 4);
    grid->setVerticalSpacing(2);
    grid->addWidget(resource_, 0, 0);
    grid->addWidget(legend_, 0, 1);
    grid->addWidget(buttonFor("limits.go", tr("Worst View"), "limits.worst"), 0, 2);
    grid->addWidget(buttonFor("limits.hide", tr("Hide"), "limits.heat"), 0, 3);
    grid->addWidget(doors_, 1, 0);
    grid->addWidget(state_, 1, 1, 1, 3);
}

limits::Resource HeatBar::resource() const {
    return limits::kResources[resource_->currentIndex()];
}

void HeatBar::refresh() {
    const bool wanted = watch_.wishes().heatMap && !workspace_.document().isMaze();
    if (!wanted && isHidden())
        return;
    if (!wanted && isAncestorOf(QApplication::focusWidget()))
        plan_.setFocus();
    setVisible(wanted);
    doors_->setChecked(watch_.wishes().doors == limits::Doors::Open);

    QString state = nodesBriefly(watch_);
    if (const auto& heat = watch_.heatMap(); heat && heat->spotsDue() > 0) {
        state += tr(" · counting, %1%").arg(100 - 100 * heat->spotsDue() / heat->spots().size());
    } else if (heat) {
        const auto worst = limits::worstSightings(heat->spots(), resource(), 1);
        state += tr(" · worst %L1").arg(worst.empty() ? 0 : worst.front().count);
        if (!watch_.upToDate())
            state += tr(" · building nodes…");
    }
    state_->setText(state);
    state_->setToolTip(plainTip(nodesExplained(watch_)));
    showPointed();
    pictured_.reset();
    picture_ = {};
    plan_.update();
}

const limits::Spot* HeatBar::spotUnderPointer() const {
    const std::optional<Point> place = plan_.pointerPlace();
    return place && watch_.heatMap() ? watch_.heatMap()->spotAt(*place) : nullptr;
}

void HeatBar::showPointed() {
    if (isHidden())
        return;
    const limits::Spot* spot = spotUnderPointer();
    legend_->setCounts(watch_.sizes()[resource()], spot ? std::optional(spot->most[resource()]) : std::nullopt);
}

void HeatBar::draw(QPainter& painter, const Viewport& view) {
    if (isHidden() || !watch_.heatMap())
        return;
    const Viewport pixels = view.scaled(plan_.devicePixelRatio());
    if (!pictured_ || !pictured_->showsSameAs(pixels)) {
        picture_ = QImage(pixels.size.toSize(), QImage::Format_ARGB32_Premultiplied);
        picture_.fill(Qt::transparent);
        QPainter onPicture(&picture_);
        drawHeat(onPicture, pixels, *watch_.heatMap(), resource());
        pictured_ = pixels;
    }
    painter.drawImage(QRectF({}, view.size), picture_);
}

void HeatBar::lookAt(const limits::Sighting& sighting) {
    editor::Document& document = workspace_.document();
    const bsp::Viewpoint from{toVec2(sighting.place), static_cast<float>(sighting.degrees)};
    document.setCamera(editor::EditingCamera::standingAt(document.built().scene, from));
}

bool HeatBar::hasWorst() const {
    return watch_.heatMap() && !watch_.heatMap()->spots().empty();
}

void HeatBar::goToWorst() {
    const auto worst = limits::worstSightings(watch_.heatMap()->spots(), resource(), kWorstViewsVisited);
    if (worst.empty()) {
        Q_EMIT workspace_.announced(tr("No view that has been counted has any %1").arg(titleOf(resource()).toLower()),
                                    false);
        return;
    }
    const Vec2 camera = workspace_.document().camera().position;
    const auto here = std::ranges::find(worst, Point::nearest(camera.x, camera.y), &limits::Sighting::place);
    const limits::Sighting& next = here == worst.end() || here + 1 == worst.end() ? worst.front() : *(here + 1);
    lookAt(next);
    plan_.follow(toVec2(next.place));
    plan_.keepInSight(Box::around(next.place, plan_.viewport().toMap(40)));
}

/// A mode that selects gets the click too, and any other tool has it for itself.
bool HeatBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = isHidden() ? nullptr : dynamic_cast<const QMouseEvent*>(event);
    if (!mouse || mouse->button() != Qt::LeftButton)
        return false;
    const bool isPlain = mouse->modifiers() == Qt::NoModifier && !plan_.isPanning();
    if (event->type() == QEvent::MouseButtonPress) {
        const bool selects = dynamic_cast<const editor::SelectTool*>(&workspace_.tool()) != nullptr;
        const bool isFree = selects && !workspace_.sectorPlay().run();
        pressed_ = isPlain && isFree ? std::optional(mouse->position()) : std::nullopt;
    } else if (event->type() == QEvent::MouseButtonRelease && pressed_) {
        const bool stayed = (mouse->position() - *pressed_).manhattanLength() <= 3;
        pressed_.reset();
        if (const limits::Spot* spot = spotUnderPointer(); spot && stayed)
            lookAt(spot->worst(resource()));
    }
    return false;
}

void HeatBar::keyPressEvent(QKeyEvent* event) {
    if (endsTyping(event->key()))
        plan_.setFocus();
}

} // namespace sw::ui
