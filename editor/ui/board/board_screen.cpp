#include "ui/board/board_screen.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace sw::ui {
namespace {

constexpr QSize kBoardPixels{console::kScreenWidth, console::kScreenHeight};
constexpr int kBoardFrameMs = 15;
constexpr int kLongestBoardStepMs = 50;
constexpr int kShortestPressFrames = 8;

} // namespace

BoardScreen::BoardScreen(editor::Workspace& workspace) : preview_(workspace) {
    setObjectName("board.screen");
    setAccessibleName(tr("The board's screen"));
    setMinimumSize(kBoardPixels + QSize(4, 4));
    setFocusPolicy(Qt::StrongFocus);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &BoardScreen::tick);
    connect(&preview_, &editor::BoardPreview::stirred, this, &BoardScreen::wake);
    connect(&preview_, &editor::BoardPreview::stirred, this, qOverload<>(&QWidget::update));
    connect(&preview_, &editor::BoardPreview::runningChanged, this, &BoardScreen::followPreview);
}

void BoardScreen::setShown(bool shown) {
    preview_.setShown(shown);
    followPreview();
}

void BoardScreen::followPreview() {
    ticker_.stop();
    held_.clear();
    owed_.clear();
    update();
    wake();
}

void BoardScreen::wake() {
    if (!preview_.isActive() || running())
        return;
    sinceTick_.start();
    ticker_.start(kBoardFrameMs);
}

void BoardScreen::holdButton(bool down) {
    hold(Grip::Button, down);
}

void BoardScreen::hold(Grip grip, bool down) {
    if (down && preview_.isRunning()) {
        held_.insert(grip);
        owed_[grip] = kShortestPressFrames;
    } else {
        held_.erase(grip);
    }
    wake();
}

void BoardScreen::tick() {
    const auto on = [this](Grip grip) { return held_.contains(grip) || owed_.contains(grip); };
    editor::BoardPreview::Hands hands{on(Grip::Finger) ? std::optional(finger_) : std::nullopt,
                                      {on(Grip::Right) - on(Grip::Left), on(Grip::Down) - on(Grip::Up)},
                                      on(Grip::Button),
                                      on(Grip::Run)};
    using Control = editor::BoardPreview::Control;
    for (const auto& [grip, control] :
         {std::pair(Grip::Pause, Control::Pause), std::pair(Grip::Map, Control::Map),
          std::pair(Grip::Fire, Control::Fire), std::pair(Grip::Use, Control::Use),
          std::pair(Grip::StepLeft, Control::StepLeft), std::pair(Grip::StepRight, Control::StepRight)})
        if (on(grip))
            hands.control = control;
    for (auto& [grip, frames] : owed_)
        --frames;
    std::erase_if(owed_, [](const auto& press) { return press.second == 0; });
    if (preview_.step(hands, static_cast<int>(std::clamp<qint64>(sinceTick_.restart(), 1, kLongestBoardStepMs))))
        update();
    if (preview_.atRest() || !preview_.hasStarted())
        ticker_.stop();
}

QRectF BoardScreen::screenRect() const {
    const double ratio = devicePixelRatioF();
    const QSizeF room = QSizeF(size() - QSize(4, 4)) * ratio;
    const double factor =
        std::max(1.0, std::floor(std::min(room.width() / kBoardPixels.width(), room.height() / kBoardPixels.height())));
    const QSizeF shown = QSizeF(kBoardPixels) * factor / ratio;
    const auto middle = [ratio](double spare) { return std::floor(spare * ratio / 2) / ratio; };
    return {{middle(width() - shown.width()), middle(height() - shown.height())}, shown};
}

void BoardScreen::paintEvent(QPaintEvent* /*event*/) {
    QImage picture(kBoardPixels, QImage::Format_RGB32);
    std::ranges::transform(preview_.frame().pixels, reinterpret_cast<QRgb*>(picture.bits()),
                           [&colours = preview_.frame().colours](std::uint8_t index) {
                               return qRgb(colours[index].red, colours[index].green, colours[index].blue);
                           });
    QPainter painter(this);
    painter.fillRect(screenRect().adjusted(-2, -2, 2, 2), hasFocus() ? theme().accent : theme().outline);
    painter.drawImage(screenRect(), picture);
    if (preview_.isRunning() && preview_.hasStarted())
        return;
    painter.fillRect(screenRect(), QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(screenRect(), Qt::AlignCenter,
                     preview_.isRunning() ? tr("Preparing…") : tr("The board is stopped.\nClick here to run it."));
}

void BoardScreen::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !screenRect().contains(event->position()))
        return;
    if (!preview_.isRunning())
        return preview_.resume();
    hold(Grip::Finger, true);
    mouseMoveEvent(event);
}

void BoardScreen::mouseMoveEvent(QMouseEvent* event) {
    if (!held_.contains(Grip::Finger))
        return;
    const QPointF at = (event->position() - screenRect().topLeft()) * kBoardPixels.width() / screenRect().width();
    finger_ = {std::clamp(static_cast<int>(at.x()), 0, kBoardPixels.width() - 1),
               std::clamp(static_cast<int>(at.y()), 0, kBoardPixels.height() - 1)};
}

void BoardScreen::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        hold(Grip::Finger, false);
}

std::optional<BoardScreen::Grip> BoardScreen::gripOf(const QKeyEvent& key) {
    if (key.type() != QEvent::KeyRelease && (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
        return std::nullopt;
    switch (key.key()) {
    case Qt::Key_W:
    case Qt::Key_Up: return Grip::Up;
    case Qt::Key_S:
    case Qt::Key_Down: return Grip::Down;
    case Qt::Key_A:
    case Qt::Key_Left: return Grip::Left;
    case Qt::Key_D:
    case Qt::Key_Right: return Grip::Right;
    case Qt::Key_Q: return Grip::StepLeft;
    case Qt::Key_E: return Grip::StepRight;
    case Qt::Key_Shift: return Grip::Run;
    case Qt::Key_F: return Grip::Fire;
    case Qt::Key_U: return Grip::Use;
    case Qt::Key_M: return Grip::Map;
    case Qt::Key_P: return Grip::Pause;
    case Qt::Key_Space: return Grip::Button;
    default: return std::nullopt;
    }
}

bool BoardScreen::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && preview_.isRunning() && gripOf(*static_cast<QKeyEvent*>(event)))
        event->accept();
    return QWidget::event(event);
}

void BoardScreen::keyPressEvent(QKeyEvent* event) {
    const std::optional<Grip> grip = gripOf(*event);
    event->setAccepted(grip && preview_.isRunning());
    if (grip && !event->isAutoRepeat())
        hold(*grip, true);
}

void BoardScreen::keyReleaseEvent(QKeyEvent* event) {
    if (const std::optional<Grip> grip = gripOf(*event); grip && !event->isAutoRepeat())
        hold(*grip, false);
}

void BoardScreen::focusOutEvent(QFocusEvent* event) {
    held_.clear();
    QWidget::focusOutEvent(event);
}

} // namespace sw::ui
