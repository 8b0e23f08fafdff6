#include "ui/files/picture_supply.h"

#include "document/open_project.h"
#include "document/resource_choice.h"
#include "document/resource_watch.h"
#include "edit/surfaces.h"
#include "formats/level_file.h"
#include "level/definitions.h"
#include "level/resources.h"
#include "ui/common/text.h"
#include "ui/files/iwad_choice.h"

namespace sw::ui {
namespace {

constexpr qsizetype kDamageShown = 3;

void announceDamage(editor::Workspace& workspace, const SectorLevel& known, std::set<std::string>& told) {
    const editor::Document& document = workspace.document();
    QStringList parts;
    const auto addNews = [&](const QString& heading, const auto& messages) {
        QStringList news;
        for (const std::string& message : messages)
            if (told.insert(message).second)
                news << toQString(message);
        if (!news.empty())
            parts << heading + '\n' + shortList(news, kDamageShown);
    };
    addNews(tr("Some of the resources are damaged, or were skipped:"),
            edit::damageIn(document.sectors(), *document.resources(), known));
    addNews(tr("Parts of the mod's definitions were skipped:"), document.origin().assets->definitions().notes);
    if (!parts.empty())
        Q_EMIT workspace.announced(parts.join('\n'), false);
}

bool needsPictures(const editor::Workspace& workspace) {
    const editor::Document& document = workspace.document();
    return document.origin().wad || workspace.settings().standIns ||
           workspace.settings().material.kind() == Material::Kind::Texture || usesTextures(document.sectors()) ||
           !editor::choiceOf(workspace, document).resources.empty();
}

class PictureSupply : public QObject {
public:
    PictureSupply(editor::Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
        connect(&workspace, &editor::Workspace::changed, this, [this](editor::Changes what) {
            // Later, so that all have heard of this change before the next.
            if (what.testAnyFlags(editor::Change::History | editor::Change::Settings))
                workspace_.commands().post(*this, [this] { follow(); });
        });
        connect(&workspace.project(), &editor::OpenProject::changed, this, [this] {
            tried_ = nullptr;
            workspace_.commands().post(*this, [this] { follow(); });
        });
    }

private:
    void follow() {
        const editor::Document& document = workspace_.document();
        if (document.isMaze())
            return;
        if (document.resources()) {
            if (searchedWith_.lock() != document.origin().assets || searchedProfile_ != &document.profile())
                searched_ = {};
            searchedWith_ = document.origin().assets;
            searchedProfile_ = &document.profile();
            announceDamage(workspace_, std::exchange(searched_, document.sectors()), told_);
        } else if (tried_ != document.origin().assets && needsPictures(workspace_)) {
            tried_ = document.origin().assets;
            provideResources(workspace_);
        }
    }

    editor::Workspace& workspace_;
    std::set<std::string> told_;
    // What was last searched for damaged pictures.
    SectorLevel searched_;
    std::weak_ptr<const Assets> searchedWith_;
    const profile::Profile* searchedProfile_ = nullptr;
    /// The empty colours of the last document that was tried, so that a failure or Cancel holds beyond the next edit.
    std::shared_ptr<const Assets> tried_;
};

} // namespace

void supplyPictures(editor::Workspace& workspace, QObject& owner) {
    new PictureSupply(workspace, &owner);
    new editor::ResourceWatch(workspace, &owner);
}

} // namespace sw::ui
