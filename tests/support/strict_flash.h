// The save sectors as strictly as the chip has them, with a power switch. A test that includes this links `console`.
#pragma once

#include "pack/save_flash.h"

#include <random>
#include <span>
#include <stdexcept>
#include <vector>

namespace sw::test {

class StrictFlash final : public pack::SaveFlash {
public:
    /// What becomes of the write or erase during which the power goes.
    enum class Cut : std::uint8_t { NotBegun, HalfDone, BarelyBegun, Done };

    std::uint32_t read(int sector, std::uint32_t word) const override { return words[indexOf(sector, word)]; }

    void program(int sector, std::uint32_t word, std::uint32_t value) override {
        std::uint32_t& stored = words[indexOf(sector, word)];
        if (left_ < 0)
            return;
        if (stored != pack::kErasedWord)
            throw std::logic_error("a word of flash was programmed twice");
        stored = value | ~bitsDone();
        spend();
    }

    void erase(int sector) override {
        if (left_ < 0)
            return;
        for (std::uint32_t& word : std::span(words).subspan(indexOf(sector, 0), pack::kSaveSectorWords))
            word |= bitsDone();
        ++erases;
        spend();
    }

    /// That many writes and erases succeed, the next is cut, and later ones do nothing.
    void cutPowerAfter(int count, Cut cut) {
        left_ = count;
        cut_ = cut;
        random_.seed(count + 1);
    }
    void restorePower() { left_ = kNever; }
    /// As a flashing tool would read both sectors.
    std::span<const std::byte> dump() const { return std::as_bytes(std::span(words)); }

    std::vector<std::uint32_t> words =
        std::vector(std::size_t{pack::kSaveSectors} * pack::kSaveSectorWords, pack::kErasedWord);
    int operations = 0; ///< Writes and erases so far.
    int erases = 0;

private:
    static constexpr int kNever = 1 << 30;

    static std::size_t indexOf(int sector, std::uint32_t word) {
        if (sector < 0 || sector >= pack::kSaveSectors || word >= pack::kSaveSectorWords)
            throw std::logic_error("an address is outside the save sectors");
        return std::size_t{pack::kSaveSectorWords} * sector + word;
    }

    std::uint32_t bitsDone() {
        if (left_ > 0 || cut_ == Cut::Done)
            return ~0U;
        const auto bits = static_cast<std::uint32_t>(random_());
        return cut_ == Cut::HalfDone ? bits : cut_ == Cut::BarelyBegun && bits % 4 == 0 ? 1U << (bits >> 27) : 0;
    }

    void spend() {
        --left_;
        ++operations;
    }

    int left_ = kNever;
    Cut cut_ = Cut::Done;
    std::mt19937 random_;
};

} // namespace sw::test
