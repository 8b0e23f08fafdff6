#include "document/stack_reading.h"

#include "document/open_files.h"
#include "document/open_project.h"
#include "document/resource_choice.h"
#include "formats/assets/lump_stack.h"
#include "formats/level_file.h"
#include "formats/wad/iwads.h"

#include <QFileInfo>

namespace sw::editor {
namespace {

/// Null if there is none to be read.
std::shared_ptr<const formats::LevelFile> fileOf(const StackRequest& request) {
    if (request.file || request.path.empty())
        return request.file;
    const Result<formats::LevelFile> opened = formats::LevelFile::open(request.path);
    return opened ? std::make_shared<const formats::LevelFile>(*opened) : nullptr;
}

StackRequest withUsualIwad(StackRequest request) {
    if (request.choice.iwad.empty())
        request.choice.iwad = usualIwad().toStdString();
    return request;
}

} // namespace

StackRequest stackRequestFor(const Workspace& workspace, const QString& path,
                             const std::shared_ptr<const formats::LevelFile>& file, const Level& level) {
    return withUsualIwad(
        {path.toStdString(), file, formats::gameOf(workspace.project().told(level, path)), choiceFor(workspace, path)});
}

StackRequest stackRequestOf(const Workspace& workspace, const Document& document) {
    return withUsualIwad({document.origin().sourcePath.toStdString(), document.origin().wad,
                          formats::gameOf(document.committed()), choiceOf(workspace, document)});
}

StackRead readStack(const StackRequest& request) {
    StackRead read;
    formats::ResourceChoice choice = request.choice;
    if (choice.iwad == kNoIwad)
        return read;
    const auto file = fileOf(request);
    auto assets = formats::resourcesFor(file.get(), request.game, choice);
    if (!assets) {
        std::erase_if(choice.resources, [&](const std::string& path) {
            const Result<void> added = formats::LumpStack().add(path);
            if (!added)
                read.leftOut.push_back(added.error().message);
            return !added;
        });
        assets = formats::resourcesFor(file.get(), request.game, choice);
    }
    if (!assets && !choice.iwad.empty()) {
        read.iwadFault = assets.error().message;
        assets = formats::resourcesFor(file.get(), request.game, {{}, choice.resources});
    }
    if (assets)
        read.assets = *assets;
    else
        read.leftOut.push_back(assets.error().message);
    return read;
}

std::optional<StackRead> rereadStack(const StackRequest& request, const Assets& shown) {
    const formats::LumpStack* before = shown.lumps();
    const bool untouched = before && before->stampNow() == before->stamp();
    formats::ResourceChoice present = request.choice;
    std::erase_if(present.resources,
                  [](const std::string& path) { return !QFileInfo::exists(QString::fromStdString(path)); });
    if (untouched && before->paths() == formats::stackPaths(fileOf(request).get(), request.game, present))
        return std::nullopt;
    StackRead read = readStack(request);
    // What was damaged may still be.
    if (const formats::LumpStack* now = read.assets->lumps(); untouched && now && now->paths() == before->paths())
        return std::nullopt;
    return read;
}

void replaceAssets(const Workspace& workspace, Document& document, const std::shared_ptr<const Assets>& assets) {
    const std::shared_ptr<const Assets> old = document.origin().assets;
    for (Document* each : documentsOfFile(workspace, document))
        if (each->origin().assets == old)
            each->setResources(assets);
}

} // namespace sw::editor
