#include "pack/save_dump.h"

#include "pack/save_records.h"

namespace sw::pack {
namespace {

class DumpFlash final : public SaveFlash {
public:
    explicit DumpFlash(std::span<const std::byte> dump) : dump_(dump) {}

    std::uint32_t read(int sector, std::uint32_t word) const override {
        const std::size_t at = (std::size_t{kSaveSectorWords} * sector + word) * 4;
        std::uint32_t value = kErasedWord;
        if (at + 4 <= dump_.size())
            __builtin_memcpy(&value, dump_.data() + at, 4);
        return value;
    }
    void program(int /*sector*/, std::uint32_t /*word*/, std::uint32_t /*value*/) override {}
    void erase(int /*sector*/) override {}

private:
    std::span<const std::byte> dump_;
};

} // namespace

DumpKind kindOfDump(std::span<const std::byte> dump) {
    DumpFlash flash(dump);
    const SaveLog log(flash);
    return log.tooNew() ? DumpKind::TooNew : log.exists() ? DumpKind::Log : DumpKind::NoLog;
}

bool readSavedMaze(std::span<const std::byte> dump, int slot, SavedMaze& maze) {
    DumpFlash flash(dump);
    return loadMaze(SaveLog(flash), slot, maze);
}

} // namespace sw::pack
