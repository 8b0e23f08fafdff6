#include "formats/wad/udmf.h"

namespace sw::formats {
namespace {

/// The flags of a binary record that UDMF has names for.
struct KnownBits {
    std::uint16_t known = 0;
    std::uint16_t original = 0; ///< Those of them that the original game has.
    std::uint16_t reserved = 0; ///< Old editors set every unknown bit, so with this one only the original ones count.
};
constexpr KnownBits kDoomLineBits{0x3FF, 0x1FF, 0x800};
constexpr KnownBits kDoomThingBits{0xFF, 0x1F, 0x100};
constexpr KnownBits kHexenThingBits{0x7FF};

/// The Hexen format has no field for a line's id, so these specials carry it in an argument.
struct IdCarrier {
    int special = 0;
    std::size_t argument = 0;
    bool argumentStays = false;
};
constexpr int kSetIdentification = 121;
constexpr int kTranslucentLine = 208;
constexpr int kSet3dFloor = 160;
constexpr auto kIdCarriers = std::to_array<IdCarrier>(
    {{1, 3}, {5, 4}, {kSetIdentification, 0}, {181, 2}, {kTranslucentLine, 0, true}, {215, 0}, {222, 0, true}});

/// Returns whether all of the line's meaning carried over.
bool convertHexenLine(Linedef& line) {
    constexpr std::array<std::string_view, 8> kActivations{"playercross", "playeruse",    "monstercross", "impact",
                                                           "playerpush",  "missilecross", "playeruse",    "impact"};
    const int special = line.special;
    const bool packedArguments = (special == kSetIdentification && line.arguments[1] != 0) ||
                                 (special == kTranslucentLine && line.arguments[3] != 0) ||
                                 (special == kSet3dFloor && line.arguments[4] != 0);
    Extras extras = line.extras;
    if (const auto* carrier = std::ranges::find(kIdCarriers, special, &IdCarrier::special);
        carrier != kIdCarriers.end()) {
        const int high = special == kSetIdentification ? 256 * line.arguments[4] : 0;
        line.tag = static_cast<std::uint16_t>(line.arguments[carrier->argument] + high);
        if (!carrier->argumentStays)
            line.arguments[carrier->argument] = 0;
        if (special == kSetIdentification) {
            line.special = 0;
            line.arguments = {};
        }
    }

    const auto setIf = [&](bool set, std::string_view key) {
        if (set)
            extras = extras.with(key, "true");
    };
    const unsigned activation = profile::bitsOf(line.flags, 0x1C00);
    setIf(special != 0 || activation != 0, kActivations[activation]);
    setIf(activation == 6, "passuse");
    setIf(activation == 7, "missilecross");
    setIf((line.flags & 0x200) != 0, "repeatspecial");
    setIf((line.flags & 0x2000) != 0, "monsteractivate");
    setIf((line.flags & 0x4000) != 0, "blockplayers");
    setIf((line.flags & 0x8000) != 0, "blockeverything");
    line.extras = extras;
    line.flags &= kDoomLineBits.original;
    return !packedArguments;
}

/// Returns whether no bit was lost.
bool keepKnownBits(std::uint16_t& flags, KnownBits bits) {
    const std::uint16_t kept = flags & ((flags & bits.reserved) != 0 ? bits.original : bits.known);
    return std::exchange(flags, kept) == kept;
}

} // namespace

Level asUdmf(const Level& level, Warnings& warnings) {
    const SectorLevel source = level.asSectors();
    Dialect dialect = source.dialect();
    if (dialect.format == MapFormat::Udmf)
        return level;
    const bool hexen = dialect.format == MapFormat::Hexen;
    dialect.format = MapFormat::Udmf;
    if (!dialect.target.portTold)
        dialect.target.port.clear();
    // The "hexen" namespace would switch off the specials that ports have added to the format.
    dialect.udmfNamespace = hexen ? "zdoom" : "doom";
    Records records = source.records();
    records.dialect = std::make_shared<const Dialect>(std::move(dialect));

    std::size_t lines = 0;
    std::size_t things = 0;
    for (const auto& entry : source.lines()) {
        Linedef& line = records.lines.modify(entry.first);
        lines += (hexen ? convertHexenLine(line) : keepKnownBits(line.flags, kDoomLineBits)) ? 0 : 1;
    }
    for (const auto& entry : source.things()) {
        std::uint16_t& flags = records.things.modify(entry.first).flags;
        things += keepKnownBits(flags, hexen ? kHexenThingBits : kDoomThingBits) ? 0 : 1;
    }
    if (lines > 0)
        warnings.push_back(
            fmt::format("{} ({} of the lines)",
                        hexen ? "flags and ids in the arguments of specials 121, 160 and 208 were not converted"
                              : "flag bits that have no name in UDMF were left out",
                        lines));
    if (things > 0)
        warnings.push_back(fmt::format("flag bits that have no name in UDMF were left out ({} of the things)", things));
    if (level.maze())
        warnings.emplace_back("the maze became sectors, and any tunnels were walled up");
    return {source.with(std::move(records)), level.name};
}

} // namespace sw::formats
