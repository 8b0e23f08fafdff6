// The board's save sectors, for a console that runs in the editor.
#pragma once

#include "pack/save_flash.h"

#include <array>
#include <vector>

namespace sw::editor {

class SavesInMemory final : public pack::SaveFlash {
public:
    std::uint32_t read(int sector, std::uint32_t word) const override { return sectors_[sector][word]; }
    void program(int sector, std::uint32_t word, std::uint32_t value) override { sectors_[sector][word] &= value; }
    void erase(int sector) override { sectors_[sector] = erased(); }

private:
    using Words = std::vector<std::uint32_t>;
    static Words erased() { return Words(pack::kSaveSectorWords, pack::kErasedWord); }

    std::array<Words, pack::kSaveSectors> sectors_{erased(), erased()};
};

} // namespace sw::editor
