#include "outputs.h"

#include "formats/files.h"
#include "formats/flash/board_export.h"
#include "formats/overwriting.h"
#include "messages.h"

namespace sw::cli {
namespace {

Result<void> reported(const Result<formats::Warnings>& written) {
    return written.map([](const formats::Warnings& warnings) {
        for (const std::string& warning : warnings)
            say("warning", warning);
    });
}

} // namespace

using formats::LevelFile;
using formats::OutputFormat;

Result<void> protectInput(const LevelFile& input, const std::string& output, bool keepsAll) {
    const Result<OutputFormat> format = formats::outputFormatOf(output);
    const bool sameKind =
        input.format() != LevelFile::Format::Pack && format == (input.wad() ? OutputFormat::Wad : OutputFormat::Level);
    if (formats::sameFile(input.path(), output) && !(sameKind && keepsAll))
        return badInput("{}: this is also an input, and would lose part of what it holds; write to another file",
                        output);
    return {};
}

Result<void> protectWad(const std::string& output, bool force, const formats::Wad* source) {
    if (const std::string data = force ? "" : formats::dataBesideMaps(output, source); !data.empty())
        return badInput("{}: this WAD holds {}, which would be lost; write to another file, or pass --force", output,
                        data);
    return {};
}

Result<void> checkBeforeWriting(std::span<const formats::OutputLevel> levels, const std::string& output, bool force,
                                bool iwadNamed, check::Scope scope) {
    const bool forDoom = formats::outputFormatOf(output) == OutputFormat::Wad;
    const bool errorsStop = !force && formats::outputFormatOf(output) != OutputFormat::Level;
    bool stopped = false;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const auto& colours = levels[index].colours;
        const check::Pictures pictures{forDoom && colours ? colours->resources() : nullptr, iwadNamed};
        for (const check::Problem& problem : check::findProblems(levels[index].level, pictures, scope)) {
            const bool stops = errorsStop && problem.severity == check::Severity::Error;
            say(stops ? "error" : "warning", levels[index].shownTitle(index) + ": " + problem.message);
            stopped = stopped || stops;
        }
    }
    if (stopped)
        return refused("{} was not written; mend the errors above, or pass --force", output);
    return {};
}

Result<void> writeOutput(std::span<const formats::OutputLevel> levels, const std::string& output,
                         formats::ByteView firmware) {
    return reported(firmware.empty() ? formats::writeLevels(levels, output, formats::Backup::Yes)
                                     : formats::writeForBoard(levels, output, firmware));
}

Result<void> writeWad(const LevelFile& source, std::span<const formats::ReplacedMap> maps, const std::string& output) {
    return reported(formats::writeWadWith(source, maps, output, formats::Backup::Yes));
}

} // namespace sw::cli
