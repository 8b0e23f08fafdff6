// Runs the firmware's ELF on an exported image, with the mouse for a finger and Space for the blue button.
#include "emulator/board.h"
#include "formats/files.h"
#include "formats/flash/flash_image.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QPainter>
#include <QWidget>

#include <algorithm>
#include <cstdio>

namespace {

using namespace sw;

constexpr int kZoom = 2;
constexpr int kFrameMs = 15;
/// On a slow machine the board's time slows down, and no frame is skipped.
constexpr qint64 kLongestFrameMs = 50;
/// The board's filters would take a click as short as a mouse's for noise.
constexpr int kShortestPressFrames = 8;

/// A finger or the button.
struct Press {
    void set(bool now) {
        down = now;
        owed = now ? kShortestPressFrames : owed;
    }
    bool take() { return std::exchange(owed, std::max(owed - 1, 0)) > 0 || down; }

    bool down = false;
    int owed = 0;
};

class BoardWindow : public QWidget {
public:
    explicit BoardWindow(std::string_view pack) : board_(pack, saves_) {
        setWindowTitle("STM32F429I-DISCO, emulated");
        setFixedSize(QSize(console::kScreenWidth, console::kScreenHeight) * kZoom);
        sinceFrame_.start();
        startTimer(kFrameMs, Qt::PreciseTimer);
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override try {
        clock_ += static_cast<std::uint32_t>(std::clamp<qint64>(sinceFrame_.restart(), 1, kLongestFrameMs));
        board_.step({.milliseconds = clock_,
                     .touch = finger_.take() ? std::optional(console::rawTouchAt(at_.x(), at_.y())) : std::nullopt,
                     .gyro = console::RawGyro{},
                     .button = button_.take()});
        update();
    } catch (const emulator::Violation& violation) {
        std::fprintf(stderr, "emulate: %s\n", violation.what());
        QApplication::exit(1);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QImage picture(console::kScreenWidth, console::kScreenHeight, QImage::Format_RGB32);
        picture.fill(Qt::black);
        std::ranges::transform(board_.screen(), reinterpret_cast<QRgb*>(picture.bits()),
                               [](std::uint32_t colour) { return QColor(colour).rgb(); });
        QPainter(this).drawImage(rect(), picture);
    }

    void mousePressEvent(QMouseEvent* event) override {
        finger_.set(true);
        mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        at_ = {std::clamp(event->pos().x() / kZoom, 0, console::kScreenWidth - 1),
               std::clamp(event->pos().y() / kZoom, 0, console::kScreenHeight - 1)};
    }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { finger_.set(false); }

    void keyPressEvent(QKeyEvent* event) override { keyReleaseEvent(event); }
    void keyReleaseEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
            button_.set(event->type() == QEvent::KeyPress);
    }

private:
    emulator::Saves saves_ = emulator::erasedSaves();
    emulator::Board board_;
    QElapsedTimer sinceFrame_;
    std::uint32_t clock_ = 0;
    Press finger_;
    Press button_;
    QPoint at_;
};

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2)
        throw std::runtime_error("give one .bin that was exported for the board");
    const Result<formats::Bytes> image = formats::readFile(argv[1]);
    if (!image)
        throw std::runtime_error(image.error().message);
    const std::optional<formats::FlashParts> parts = formats::recogniseFlash(*image);
    if (!parts || parts->pack.empty())
        throw std::runtime_error(std::string(argv[1]) + ": it holds no flash pack; export the levels as a .bin");
    const QApplication application(argc, argv);
    BoardWindow window(parts->pack);
    window.show();
    return QApplication::exec();
} catch (const std::exception& error) {
    std::fprintf(stderr, "emulate: %s\n", error.what());
    return 2;
}
