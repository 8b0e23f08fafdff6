#include "document/resource_choice.h"

#include "document/open_project.h"
#include "document/stored_keys.h"
#include "formats/assets/lump_stack.h"
#include "formats/files.h"
#include "formats/overwriting.h"
#include "formats/wad/iwads.h"
#include "project/contents.h"

#include <QSettings>

namespace sw::editor {
namespace {

constexpr auto kUsualIwadKey = "doom/iwad";

bool bringsLumps(const Assets& assets, const std::string& path) {
    const formats::LumpStack* stack = assets.lumps();
    return stack && std::ranges::any_of(stack->lumps(), [&](const formats::StackLump& lump) {
               return stack->sources()[lump.source].path == path;
           });
}

} // namespace

QString usualIwad() {
    return QSettings().value(kUsualIwadKey).toString();
}

void setUsualIwad(const QString& choice) {
    QSettings().setValue(kUsualIwadKey, choice);
}

QString homeOfFile(const QString& file) {
    const std::string mod = file.isEmpty() ? "" : formats::modAround(file.toStdString());
    return mod.empty() ? file : QString::fromStdString(mod);
}

// The IWAD is stored first, and may be empty.
formats::ResourceChoice rememberedChoice(const QString& file) {
    const QSettings settings;
    // The folder around the file may have become a mod since.
    const QVariant own = settings.value(keyOfFile("resources", file));
    const QStringList stored = settings.value(keyOfFile("resources", homeOfFile(file)), own).toStringList();
    return {stored.value(0).toStdString(), toStdStrings(stored.mid(1))};
}

void rememberChoice(const QString& file, const formats::ResourceChoice& choice) {
    const QString key = keyOfFile("resources", homeOfFile(file));
    QSettings().remove(keyOfFile("resources", file));
    if (choice == formats::ResourceChoice())
        QSettings().remove(key);
    else
        QSettings().setValue(key, QStringList{QString::fromStdString(choice.iwad)} + toQStrings(choice.resources));
}

bool followsProject(const Workspace& workspace, const Document& document) {
    const QString& file = document.origin().sourcePath;
    return file.isEmpty() ? workspace.project().isOpen() && !document.resourceChoice : workspace.project().holds(file);
}

formats::ResourceChoice choiceFor(const Workspace& workspace, const QString& file) {
    if (!file.isEmpty() && !workspace.project().holds(file))
        return rememberedChoice(file);
    const project::Project& project = workspace.project().value();
    return {project::iwadOf(project), project.resources};
}

formats::ResourceChoice choiceOf(const Workspace& workspace, const Document& document) {
    const QString& file = document.origin().sourcePath;
    return file.isEmpty() && document.resourceChoice ? *document.resourceChoice : choiceFor(workspace, file);
}

void tellChoice(Document& document, const formats::ResourceChoice& choice) {
    if (const QString& file = document.origin().sourcePath; file.isEmpty())
        document.resourceChoice = std::make_shared<const formats::ResourceChoice>(choice);
    else
        rememberChoice(file, choice);
}

void carryChoice(const Workspace& workspace, Document& document, const QString& formerPath) {
    const QString& file = document.origin().sourcePath;
    if (file.isEmpty() || file == formerPath || document.isMaze())
        return;
    formats::ResourceChoice choice = choiceFor(workspace, formerPath);
    if (const auto own = std::exchange(document.resourceChoice, {}))
        choice = *own;
    const auto keep = [&](const std::string& path) {
        if (!path.empty() && std::ranges::count(choice.resources, path) == 0)
            choice.resources.push_back(path);
    };
    const std::string former = formerPath.toStdString();
    if (formats::holdsGame(former)) {
        const auto usual = formats::iwadFor(formats::gameOf(document.committed()), formats::findIwads());
        if (choice.iwad.empty() && usualIwad().isEmpty() && !(usual && formats::sameFile(usual->path, former)))
            choice.iwad = former;
    } else if (!former.empty()) {
        if (const std::string mod = formats::modAround(former); mod != formats::modAround(file.toStdString()))
            keep(mod);
        // A WAD that is saved as a WAD takes its lumps along.
        if (!document.origin().wad && formats::isExistingWad(former) && bringsLumps(*document.origin().assets, former))
            keep(former);
    }
    // A mod that it has joined keeps what its other maps are told.
    const bool modHasChoice = homeOfFile(file) != file && rememberedChoice(file) != formats::ResourceChoice();
    if (choice != formats::ResourceChoice() && !modHasChoice)
        rememberChoice(file, choice);
}

} // namespace sw::editor
