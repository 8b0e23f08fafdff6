#include "document/resource_watch.h"

#include "document/open_project.h"
#include "document/resource_choice.h"
#include "document/stored_keys.h"
#include "formats/archive/archive.h"
#include "formats/level_file.h"
#include "formats/wad/wad.h"

namespace sw::editor {
namespace {

/// The map's WAD as another program has left it, or null if that is as the editor knows it.
std::shared_ptr<const formats::LevelFile> changedWad(const StackRequest& request) {
    const Result<formats::LevelFile> now = request.file->reopen();
    if (!now || !now->wad() || now->wad()->bytes() == request.file->wad()->bytes())
        return nullptr;
    return std::make_shared<const formats::LevelFile>(*now);
}

} // namespace

ResourceWatch::ResourceWatch(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), watch_([this] { look(); }) {
    const auto renew = [this] {
        follow();
        look();
    };
    connect(&workspace, &Workspace::changed, this, [this, renew](Changes what) {
        if (what & Change::Document)
            renew();
        else if (what & Change::Settings)
            follow();
    });
    connect(&workspace, &Workspace::documentMoved, this, renew);
    connect(&workspace.project(), &OpenProject::changed, this, renew);
}

void ResourceWatch::follow() {
    const Document& document = workspace_.document();
    if (!document.resources())
        return watch_.follow({});
    const StackRequest request = stackRequestOf(workspace_, document);
    std::vector<std::string> paths = request.choice.resources;
    paths.push_back(request.choice.iwad);
    if (!request.path.empty())
        paths.push_back(formats::modAround(request.path));
    if (request.file) {
        paths.push_back(request.path);
        ownStamps_.try_emplace(request.path, formats::stampOfFile(request.path));
    }
    std::erase(paths, "");
    watch_.follow(toQStrings(paths));
}

void ResourceWatch::look() {
    const Document& document = workspace_.document();
    if (!document.resources())
        return;
    const StackRequest request = stackRequestOf(workspace_, document);
    const std::uint64_t stamp = request.file ? formats::stampOfFile(request.path) : 0;
    const bool ownTouched = request.file && ownStamps_[request.path] != stamp;
    const std::shared_ptr<const Assets> shown = document.origin().assets;
    reread_.request(
        [=](const std::stop_token&) -> std::optional<StackRead> {
            if (const auto wad = ownTouched ? changedWad(request) : nullptr)
                return readStack({request.path, wad, request.game, request.choice});
            return rereadStack(request, *shown);
        },
        [this, shown, stamp, path = request.path](const std::optional<StackRead>& read) {
            ownStamps_[path] = stamp;
            if (read)
                workspace_.commands().post(*this, [this, shown, read] { take(shown, *read); });
        });
}

void ResourceWatch::take(const std::shared_ptr<const Assets>& old, const StackRead& read) {
    for (const auto& document : workspace_.documents())
        if (document->origin().assets == old) {
            replaceAssets(workspace_, *document, read.assets);
            return announceLeftOut(workspace_, read);
        }
    // Those were replaced meanwhile, perhaps by ones that are older than these.
    look();
}

void announceLeftOut(Workspace& workspace, const StackRead& read) {
    QStringList lines = toQStrings(read.leftOut);
    if (!lines.empty())
        lines << QObject::tr("The level is shown without that. See Project › Resources.");
    if (!read.iwadFault.empty())
        lines << QString::fromStdString(read.iwadFault) << QObject::tr("The IWAD is chosen automatically instead.");
    if (!lines.empty())
        Q_EMIT workspace.announced(lines.join('\n'), true);
}

} // namespace sw::editor
