#include "display.h"

#include "clocks.h"
#include "spi.h"

#include <initializer_list>

namespace sw::firmware {
namespace {

using console::kScreenHeight;
using console::kScreenWidth;

constexpr Pin kPanelData{'D', 13}; ///< Low for a command.
constexpr Pin kPanelRead{'D', 12};
constexpr Pin kVideoPinsOnAf14[] = {{'A', 3}, {'A', 4},  {'A', 6},  {'A', 11}, {'A', 12}, {'B', 8},
                                    {'B', 9}, {'B', 10}, {'B', 11}, {'C', 6},  {'C', 7},  {'C', 10},
                                    {'D', 3}, {'D', 6},  {'F', 10}, {'G', 6},  {'G', 7},  {'G', 11}};
constexpr Pin kVideoPinsOnAf9[] = {{'B', 0}, {'B', 1}, {'G', 10}, {'G', 12}};

/// The last pixel clock and the last line before the picture.
constexpr std::uint32_t kPorchRight = 29;
constexpr std::uint32_t kPorchBottom = 3;

/// For the vertical blank, in milliseconds.
constexpr std::uint32_t kLongestWait = 40;

std::array<console::Frame, 2> frames;
std::size_t hidden = 1;

void sendToPanel(bool data, std::uint8_t byte) {
    kPanelData.write(data);
    exchange(kPanelSelect, {&byte, 1});
}

void command(std::uint8_t code, std::initializer_list<std::uint8_t> parameters = {}) {
    sendToPanel(false, code);
    for (const std::uint8_t parameter : parameters)
        sendToPanel(true, parameter);
}

/// The values are those that ST gives for this board's glass.
void startPanel() {
    kPanelData.makeOutput(true);
    kPanelRead.makeOutput(true);
    command(0xCA, {0xC3, 0x08, 0x50});
    command(0xCF, {0x00, 0xC1, 0x30});             // Power control B
    command(0xED, {0x64, 0x03, 0x12, 0x81});       // Power-on sequence
    command(0xE8, {0x85, 0x00, 0x78});             // Driver timing A
    command(0xCB, {0x39, 0x2C, 0x00, 0x34, 0x02}); // Power control A
    command(0xF7, {0x20});                         // Pump ratio
    command(0xEA, {0x00, 0x00});                   // Driver timing B
    command(0xB1, {0x00, 0x1B});                   // Frame rate
    command(0xB6, {0x0A, 0xA2});                   // Display function
    command(0xC0, {0x10});                         // Power control 1
    command(0xC1, {0x10});                         // Power control 2
    command(0xC5, {0x45, 0x15});                   // VCOM 1
    command(0xC7, {0x90});                         // VCOM 2
    command(0x36, {0xC8});                         // Scan direction and colour order
    command(0xF2, {0x00});                         // One gamma curve for all colours
    command(0xB0, {0xC2});                         // RGB signals
    command(0xB6, {0x0A, 0xA7, 0x27, 0x04});       // Display function
    command(0x2A, {0x00, 0x00, 0x00, 0xEF});       // Columns
    command(0x2B, {0x00, 0x00, 0x01, 0x3F});       // Rows
    command(0xF6, {0x01, 0x00, 0x06});             // Pixels come by the RGB interface
    command(0x2C);                                 // Memory write
    pause(200);
    command(0x26, {0x01}); // Gamma curve, and its two corrections
    command(0xE0, {0x0F, 0x29, 0x24, 0x0C, 0x0E, 0x09, 0x4E, 0x78, 0x3C, 0x09, 0x13, 0x05, 0x17, 0x11, 0x00});
    command(0xE1, {0x00, 0x16, 0x1B, 0x04, 0x11, 0x07, 0x31, 0x33, 0x42, 0x05, 0x0C, 0x0A, 0x28, 0x2F, 0x0F});
    command(0x11); // Sleep out
    pause(200);
    command(0x29); // Display on
    command(0x2C);
}

constexpr std::uint32_t halves(std::uint32_t high, std::uint32_t low) {
    return high << 16 | low;
}

void scanOut(const console::Frame& frame) {
    layer1::CFBAR.write(reinterpret_cast<std::uintptr_t>(frame.pixels.data()));
}

/// Allowed only while the layer is off, or in the vertical blank.
void loadColours(const console::Frame& frame) {
    std::uint32_t index = 0;
    for (const Rgb colour : frame.colours)
        layer1::CLUTWR.write(index++ << 24 | colour.packed());
}

/// From there, at least four lines, or 180 microseconds, are left of the vertical blank.
bool isBelowPicture() {
    return (ltdc::CPSR.read() & ltdc::CPSR_CYPOS) > kPorchBottom + kScreenHeight;
}

void startLayer() {
    layer1::WHPCR.write(halves(kPorchRight + kScreenWidth, kPorchRight + 1));
    layer1::WVPCR.write(halves(kPorchBottom + kScreenHeight, kPorchBottom + 1));
    layer1::PFCR.write(layer1::PFCR_L8);
    layer1::CACR.write(255);
    layer1::BFCR.write(layer1::BFCR_CONSTANT_ALPHA);
    layer1::CFBLR.write(halves(kScreenWidth, kScreenWidth + 3));
    layer1::CFBLNR.write(kScreenHeight);
    scanOut(frames[0]);
    loadColours(frames[0]);
    layer1::CR.write(layer1::CR_LEN | layer1::CR_CLUTEN);
    ltdc::SRCR.write(ltdc::SRCR_IMR);
}

} // namespace

void startDisplay() {
    for (const Pin pin : kVideoPinsOnAf14)
        pin.makeAlternate(14);
    for (const Pin pin : kVideoPinsOnAf9)
        pin.makeAlternate(9);
    enableClock(rcc::APB2ENR, rcc::APB2ENR_LTDCEN);
    ltdc::SSCR.write(halves(9, 1));
    ltdc::BPCR.write(halves(kPorchRight, kPorchBottom));
    ltdc::AWCR.write(halves(kPorchRight + kScreenWidth, kPorchBottom + kScreenHeight));
    ltdc::TWCR.write(halves(279, 327));
    ltdc::GCR.set(ltdc::GCR_LTDCEN);
    startLayer();
    startPanel();
}

console::Frame& hiddenFrame() {
    return frames[hidden];
}

void swapFrames() {
    barrier();
    scanOut(frames[hidden]);
    if (frames[0].colours == frames[1].colours) {
        ltdc::SRCR.write(ltdc::SRCR_VBR);
    } else {
        // The colour table has no shadow that a reload could bring in, so the swap is made by hand along with it.
        waitUntil(kLongestWait, isBelowPicture);
        loadColours(frames[hidden]);
        ltdc::SRCR.write(ltdc::SRCR_IMR);
    }
    waitUntil(kLongestWait, [] { return ltdc::SRCR.read() == 0; });
    hidden ^= 1;
}

} // namespace sw::firmware
