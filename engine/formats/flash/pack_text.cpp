#include "formats/flash/pack_text.h"

#include "formats/flash/flash_image.h"
#include "formats/text/lines.h"
#include "level/letters.h"
#include "pack/records.h"

#include <QByteArray>
#include <fmt/core.h>

#include <iterator>
#include <numeric>

namespace sw::formats {
namespace {

constexpr std::size_t kBytesPerLine = 16;

enum class HexRecord : char { Data = 0, EndOfFile = 1, Segment = 2, SegmentEntry = 3, UpperAddress = 4, Entry = 5 };

Bytes bigEndian16(std::size_t value) {
    return {static_cast<char>(value >> 8), static_cast<char>(value)};
}

void putRecord(std::string& out, HexRecord type, std::size_t address, ByteView data) {
    const Bytes fields = static_cast<char>(data.size()) + bigEndian16(address) + static_cast<char>(type) + Bytes(data);
    unsigned sum = 0;
    out += ':';
    for (const unsigned char byte : fields) {
        fmt::format_to(std::back_inserter(out), "{:02X}", byte);
        sum += byte;
    }
    out += fmt::format("{:02X}\n", -sum & 0xFF);
}

class HexReader {
public:
    Result<void> read(std::string_view line) {
        if (ended)
            return badInput("there is more after the end-of-file record");
        if (line[0] != ':' || line.find_first_not_of("0123456789ABCDEFabcdef", 1) != std::string_view::npos)
            return badInput("an Intel HEX record is a colon and hexadecimal digits");
        const Bytes fields = QByteArray::fromHex(QByteArrayView(line.substr(1)).toByteArray()).toStdString();
        const auto byte = [&](std::size_t index) -> std::size_t { return static_cast<unsigned char>(fields[index]); };
        if (line.size() % 2 == 0 || fields.empty() || fields.size() != byte(0) + 5)
            return badInput("the record is not as long as it says");
        if (std::accumulate(fields.begin(), fields.end(), 0) % 256 != 0)
            return badInput("the record's checksum does not match its content");

        const auto type = static_cast<HexRecord>(fields[3]);
        switch (type) {
        case HexRecord::Data: return store(base_ + (byte(1) << 8 | byte(2)), ByteView(fields).substr(4, byte(0)));
        case HexRecord::EndOfFile: ended = true; return {};
        case HexRecord::Segment:
        case HexRecord::UpperAddress:
            if (byte(0) != 2)
                return badInput("an address record holds 2 bytes, not {}", byte(0));
            base_ = (byte(4) << 8 | byte(5)) << (type == HexRecord::Segment ? 4 : 16);
            return {};
        case HexRecord::SegmentEntry:
        case HexRecord::Entry: return {};
        }
        return badInput("Intel HEX has no record of type {:02X}", byte(3));
    }

    Bytes flash;
    bool ended = false;

private:
    Result<void> store(std::size_t address, ByteView data) {
        constexpr std::size_t kEnd = kFlashStart + 2 * std::size_t{kFlashBankSize};
        if (address < kFlashStart || address + data.size() > kEnd)
            return badInput("address 0x{:08X} is outside the board's flash, 0x{:08X} to 0x{:08X}", address, kFlashStart,
                            kEnd - 1);
        std::size_t at = address - kFlashStart;
        flash.resize(std::max(flash.size(), at + data.size()), kErasedByte);
        for (const char value : data) {
            if (flash[at] != kErasedByte && flash[at] != value)
                return badInput("an earlier line gave address 0x{:08X} another value", kFlashStart + at);
            flash[at++] = value;
        }
        return {};
    }

    std::size_t base_ = 0;
};

/// Never a keyword or a reserved name.
std::string identifierFor(std::string_view name) {
    std::string identifier = "pack_";
    for (const char letter : name) {
        if (isDigit(letter) || (toLowerChar(letter) >= 'a' && toLowerChar(letter) <= 'z'))
            identifier += letter;
        else if (identifier.back() != '_')
            identifier += '_';
    }
    return identifier.back() == '_' ? identifier + "data" : identifier;
}

} // namespace

std::string intelHex(ByteView bytes, std::uint32_t address) {
    std::string out;
    for (std::size_t offset = 0; offset < bytes.size(); offset += kBytesPerLine) {
        const std::size_t at = address + offset;
        if (offset == 0 || at % 0x10000 == 0)
            putRecord(out, HexRecord::UpperAddress, 0, bigEndian16(at >> 16));
        putRecord(out, HexRecord::Data, at, bytes.substr(offset, kBytesPerLine));
    }
    putRecord(out, HexRecord::EndOfFile, 0, {});
    return out;
}

Result<Bytes> parseIntelHex(std::string_view text) {
    // Old tools end a file with Ctrl+Z.
    constexpr std::string_view kBlank = " \t\x1A";
    HexReader reader;
    std::size_t number = 0;
    while (!text.empty()) {
        ++number;
        const std::string_view line = takeLine(text);
        const std::size_t first = line.find_first_not_of(kBlank);
        if (first == std::string_view::npos)
            continue;
        if (const Result<void> read = reader.read(line.substr(first, line.find_last_not_of(kBlank) + 1 - first)); !read)
            return failure(fmt::format("line {}", number), read);
    }
    if (!reader.ended)
        return badInput("line {}: the file is cut short: it has no end-of-file record", number);
    return std::move(reader.flash);
}

std::string cArray(ByteView bytes, std::string_view name) {
    std::string out = fmt::format(R"(/* A Sectorwright flash pack, for C11 or C++11. */
#ifndef SECTORWRIGHT_{0}_H
#define SECTORWRIGHT_{0}_H

#ifdef __cplusplus
alignas({1})
#else
_Alignas({1})
#endif
static const unsigned char {0}[{2}] = {{)",
                                  identifierFor(name), pack::kAlignment, bytes.size());
    for (std::size_t offset = 0; offset < bytes.size(); ++offset)
        fmt::format_to(std::back_inserter(out), "{}0x{:02x},", offset % kBytesPerLine == 0 ? "\n    " : " ",
                       static_cast<unsigned char>(bytes[offset]));
    return out + "\n};\n\n#endif\n";
}

bool isPackFile(ByteView bytes) {
    return bytes.starts_with("/* A Sectorwright flash pack") || recogniseFlash(bytes);
}

} // namespace sw::formats
