// The LTDC with its first layer, whose registers take effect at a reload.
#pragma once

#include "emulator/clock_model.h"
#include "emulator/pin_model.h"

#include <algorithm>
#include <span>

namespace sw::emulator {

class LtdcModel {
public:
    LtdcModel(ClockModel& clocks, const PinModel& pins, std::span<const std::uint8_t> sram)
        : clocks_(clocks), pins_(pins), sram_(sram) {}

    std::uint32_t read(std::uint32_t offset) {
        requirePixelClock();
        if (offset == kPosition)
            return nextLine();
        if (offset != kReload)
            return active_.at(offset / 4);
        awaited_ = reloadPending_;
        return reloadPending_ ? 2 : 0;
    }

    void write(std::uint32_t offset, std::uint32_t value) {
        requirePixelClock();
        if (offset == kReload) {
            require(!reloadPending_, "a frame is swapped in before the last one was shown");
            require(!bits(value, 0) || picture_.empty() || inBlank(), "a frame is swapped outside the vertical blank");
            require(bits(value, 0) || !inBlank(), "the colour table changes a frame before the picture");
            reloadPending_ = bits(value, 1) != 0 || inBlank();
            if (bits(value, 0))
                active_ = written_;
        } else if (offset == kColourTable) {
            require(!bits(active(kLayer), 0) || inBlank(), "the colour table is loaded while its layer is being shown");
            colours_[value >> 24] = bits(value, 0, 24);
        } else {
            written_.at(offset / 4) = value;
            if (offset < kLayer)
                active_[offset / 4] = value;
        }
    }

    /// Whether the firmware is waiting for the vertical blank.
    bool awaited() const { return awaited_; }

    /// Reloads the layer, and scans a frame out.
    void verticalBlank() {
        require(std::ranges::equal(shown_, asShown_), "a frame is drawn on while it is on the screen");
        active_ = written_;
        reloadPending_ = awaited_ = false;
        line_ = 0;
        checkSignals();
        checkLayer();
        constexpr std::size_t size = std::size_t{240} * 320;
        const std::uint32_t start = active(0xAC) - 0x2000'0000;
        require(start <= sram_.size() - size, "the LTDC cannot reach its frame");
        shown_ = sram_.subspan(start, size);
        asShown_.assign(shown_.begin(), shown_.end());
        picture_.resize(size);
        std::ranges::transform(shown_, picture_.begin(), [this](std::uint8_t index) { return colours_[index]; });
    }

    const Picture& picture() const { return picture_; }

private:
    static constexpr std::uint32_t kReload = 0x24, kPosition = 0x44, kLayer = 0x84, kColourTable = 0xC4;
    static constexpr std::uint32_t kLastShownLine = 323;

    /// The scan moves on only while it is watched: to the picture's last line, and then past it.
    std::uint32_t nextLine() {
        line_ = line_ < kLastShownLine ? kLastShownLine : kLastShownLine + 1;
        return line_;
    }
    bool inBlank() const { return line_ > kLastShownLine; }

    std::uint32_t active(std::uint32_t offset) const { return active_[offset / 4]; }
    bool holds(std::uint32_t offset, std::uint32_t high, std::uint32_t low) const {
        return active(offset) == (high << 16 | low);
    }
    void requirePixelClock() { require(clocks_.pixelClock() > 0, "the LTDC is used before the pixel clock runs"); }

    void checkSignals() {
        for (const char* pin : {"C10", "A11", "A12", "G6", "A6", "B10", "B11", "C7", "D3", "D6", "G11", "A3", "B8",
                                "B9", "C6", "A4", "G7", "F10"})
            pins_.requireFunction(pin, 14);
        for (const char* pin : {"B0", "B1", "G10", "G12"})
            pins_.requireFunction(pin, 9);
        require(bits(active(0x18), 0) && bits(active(0x18), 28, 4) == 0, "the LTDC is off, or a signal is inverted");
        require(clocks_.pixelClock() == 6 && holds(0x08, 9, 1) && holds(0x0C, 29, 3) && holds(0x10, 269, 323) &&
                    holds(0x14, 279, 327),
                "the video timing does not suit the panel");
    }

    void checkLayer() const {
        require(active(kLayer) == 0x11 && active(0x94) == 5, "the layer is not on, in L8 with its colour table");
        require(holds(0x88, 269, 30) && holds(0x8C, 323, 4) && holds(0xB0, 240, 243) && active(0xB4) == 320,
                "the layer does not cover the screen");
        require(active(0x98) == 255 && (active(0xA0) == 0x405 || active(0xA0) == 0x607), "the layer is not opaque");
    }

    ClockModel& clocks_;
    const PinModel& pins_;
    std::span<const std::uint8_t> sram_;
    std::array<std::uint32_t, kColourTable / 4> written_{};
    std::array<std::uint32_t, kColourTable / 4> active_{};
    std::array<std::uint32_t, 256> colours_{};
    std::uint32_t line_ = 0;
    bool reloadPending_ = false;
    bool awaited_ = false;
    std::span<const std::uint8_t> shown_;
    std::vector<std::uint8_t> asShown_;
    Picture picture_;
};

} // namespace sw::emulator
