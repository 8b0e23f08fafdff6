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
    std::string_view argument;
    bool argumentStays = false;
};
constexpr int kSetIdentification = 121;
constexpr int kTranslucentLine = 208;
constexpr int kSet3dFloor = 160;
constexpr auto kIdCarriers = std::to_array<IdCarrier>({{1, "arg3"},
                                                       {5, "arg4"},
                                                       {kSetIdentification, "arg0"},
                                                       {181, "arg2"},
                                                       {kTranslucentLine, "arg0", true},
                                                       {215, "arg0"},
                                                       {222, "arg0", true}});

/// Returns whether all of the line's meaning carried over.
bool convertHexenLine(Linedef& line) {
    constexpr std::array<std::string_view, 8> kActivations{"playercross", "playeruse",    "monstercross", "impact",
                                                           "playerpush",  "missilecross", "playeruse",    "impact"};
    const int special = line.extras.number("special");
    const bool packedArguments = (special == kSetIdentification && line.extras.number("arg1") != 0) ||
                                 (special == kTranslucentLine && line.extras.number("arg3") != 0) ||
                                 (special == kSet3dFloor && line.extras.number("arg4") != 0);
    Extras extras = line.extras;
    if (const auto* carrier = std::ranges::find(kIdCarriers, special, &IdCarrier::special);
        carrier != kIdCarriers.end()) {
        const int high = special == kSetIdentification ? 256 * extras.number("arg4") : 0;
        extras = extras.withNumber("id", extras.number(carrier->argument) + high);
        if (!carrier->argumentStays)
            extras = extras.withNumber(carrier->argument, 0);
        if (special == kSetIdentification)
            extras = extras.withNumber("special", 0).withNumber("arg1", 0).withNumber("arg4", 0);
    }

    const auto setIf = [&](bool set, std::string_view key) {
        if (set)
            extras = extras.with(key, "true");
    };
    const unsigned activation = (line.flags & kHexenActivation) >> kHexenActivationShift;
    setIf(special != 0 || activation != 0, kActivations[activation]);
    setIf(activation == 6, "passuse");
    setIf(activation == 7, "missilecross");
    setIf((line.flags & kHexenRepeats) != 0, "repeatspecial");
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
