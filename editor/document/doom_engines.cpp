#include "document/doom_engines.h"

#include "document/stored_keys.h"
#include "formats/assets/lump_stack.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVersionNumber>

namespace sw::editor {
namespace {

/// Engines of one line take the same options.
enum class Lineage : std::uint8_t { Chocolate, PrBoom, Dsda, Other };

struct KnownEngine {
    const char* program;
    const char* port; ///< The fullest profile that it plays.
    const char* game; ///< The one family that it plays, if it does not play all that the port does.
    Lineage lineage;
    bool loadsArchives = false; ///< dsda-doom takes a zip from version 0.26 on, but only for the WADs in it.
};

/// In the order in which they are preferred.
constexpr auto kEngines =
    std::to_array<KnownEngine>({{"dsda-doom", "dsda", "", Lineage::Dsda},
                                {"chocolate-doom", "vanilla", "doom", Lineage::Chocolate},
                                {"chocolate-heretic", "vanilla", "heretic", Lineage::Chocolate},
                                {"chocolate-hexen", "vanilla", "hexen", Lineage::Chocolate},
                                {"crispy-doom", "limit-removing", "doom", Lineage::Chocolate},
                                {"crispy-heretic", "limit-removing", "heretic", Lineage::Chocolate},
                                {"crispy-hexen", "limit-removing", "hexen", Lineage::Chocolate},
                                {"woof", "mbf21", "doom", Lineage::PrBoom},
                                {"prboom-plus", "boom", "doom", Lineage::PrBoom},
                                {"gzdoom", "zdoom", "", Lineage::Other, true},
                                {"eternity", "dsda", "", Lineage::Other, true},
                                {"odamex", "dsda", "doom", Lineage::Other}});

constexpr int kVersionPatienceMs = 3000;

/// Null for a program of the user's own, which is taken to play anything.
const KnownEngine* knownAs(const QString& path) {
    const auto* found = std::ranges::find_if(
        kEngines, [&](const KnownEngine& engine) { return QFileInfo(path).fileName().startsWith(engine.program); });
    return found == kEngines.end() ? nullptr : found;
}

bool dsdaReadsUdmf(const QString& path) {
    QProcess process;
    process.start(path, {"-v"});
    process.waitForFinished(kVersionPatienceMs);
    const QString version = QRegularExpression("v([0-9.]+)").match(process.readAllStandardOutput()).captured(1);
    return version.isEmpty() || QVersionNumber::fromString(version) >= QVersionNumber(0, 26);
}

bool canPlay(const QString& path, const SectorLevel& level) {
    const KnownEngine* engine = knownAs(path);
    if (!engine)
        return true;
    const profile::Library& library = *level.dialect().target.library;
    profile::Choice choice = level.profile().choice;
    choice.port = engine->port;
    const MapFormat format = level.dialect().format;
    if ((*engine->game != '\0' && library.familyOf(choice.game) != engine->game) ||
        !library.settings(choice).has("formats", QString(nameOf(format).data()).toLower().toStdString()))
        return false;
    return format != MapFormat::Udmf || engine->lineage != Lineage::Dsda || dsdaReadsUdmf(path);
}

/// Each of the built-in ports has all that those before it have.
bool hasPortOf(const QString& path, const SectorLevel& level) {
    const std::vector<profile::Library::Item>& ports = level.dialect().target.library->ports();
    const auto placeOf = [&](std::string_view port) {
        return std::ranges::find(ports, port, &profile::Library::Item::name);
    };
    const KnownEngine* engine = knownAs(path);
    return engine && placeOf(engine->port) >= placeOf(level.profile().choice.port);
}

/// Empty where the WAD or the user knows better. A patch may need more than the map shows, so a guess then says
/// nothing.
QString complevelOf(const Launch& launch, const SectorLevel& level) {
    const QStringList extra = toQStrings(launch.settings.arguments);
    const bool wadKnows = launch.hasComplevel || launch.hasPatch;
    if (extra.contains("-complevel") || extra.contains("-cl") || (wadKnows && !level.dialect().target.portTold))
        return {};
    return QString::fromStdString(std::string(level.profile().settings.text("complevel")));
}

} // namespace

QStringList findDoomEngines() {
    QStringList found;
    for (const KnownEngine& engine : kEngines) {
        QString path = QStandardPaths::findExecutable(engine.program);
        if (path.isEmpty())
            path = QStandardPaths::findExecutable(engine.program, {"/usr/local/games", "/usr/games"});
        if (!path.isEmpty())
            found << path;
    }
    return found;
}

Result<QString> engineFor(const SectorLevel& level, const QString& chosen, const QStringList& installed) {
    if (!chosen.isEmpty() && canPlay(chosen, level))
        return chosen;
    QStringList able = installed;
    able.removeIf([&](const QString& path) { return !canPlay(path, level); });
    if (const auto best = std::ranges::find_if(able, [&](const QString& path) { return hasPortOf(path, level); });
        best != able.end())
        return *best;
    if (!able.empty())
        return able.front();
    if (installed.empty() && chosen.isEmpty())
        return refused("No Doom engine was found. Install dsda-doom or chocolate-doom");
    const MapFormat format = level.dialect().format;
    return refused("No installed engine can play a map for {} in the {} format. Install {}", level.profile().gameTitle,
                   nameOf(format),
                   format == MapFormat::Udmf ? "GZDoom, or dsda-doom 0.26 or later" : "dsda-doom or GZDoom");
}

bool loadsArchives(const QString& engine, const SectorLevel& level) {
    const KnownEngine* known = knownAs(engine);
    return known ? known->loadsArchives : level.profile().settings.has("reads", "png");
}

QStringList argumentsOf(const Launch& launch, const SectorLevel& level) {
    const KnownEngine* engine = knownAs(launch.engine);
    const Lineage lineage = engine ? engine->lineage : Lineage::Other;
    QStringList arguments{"-iwad", launch.iwad};
    QStringList files;
    QStringList patches;
    for (const QString& file : launch.files)
        (formats::isDehackedFile(file.toStdString()) ? patches : files) << file;
    if (!patches.empty())
        arguments << "-deh" << patches;
    // These find a PWAD's sprites and flats only if it is merged, and its patch only if they are told to.
    if (!files.empty())
        arguments << (lineage == Lineage::Chocolate ? "-merge" : "-file") << files;
    if (lineage == Lineage::Chocolate && launch.hasPatch)
        arguments << "-dehlump";
    // They would show their errors in a window of their own.
    if (lineage == Lineage::Chocolate || lineage == Lineage::Dsda)
        arguments << (lineage == Lineage::Dsda ? "-no_message_box" : "-nogui");
    if (const QString complevel = complevelOf(launch, level);
        (lineage == Lineage::Dsda || lineage == Lineage::PrBoom) && !complevel.isEmpty())
        arguments << "-complevel" << complevel;
    // It tells Raven's games by the names of their IWADs, which a free one does not have.
    if (const std::string family = level.dialect().target.library->familyOf(level.profile().choice.game);
        lineage == Lineage::Dsda && (family == "heretic" || family == "hexen"))
        arguments << "-" + QString::fromStdString(family);
    arguments << "-warp" << launch.warp << "-skill" << QString::number(launch.settings.skill);
    if (!launch.settings.monsters)
        arguments << "-nomonsters";
    return arguments + toQStrings(launch.settings.arguments);
}

} // namespace sw::editor
