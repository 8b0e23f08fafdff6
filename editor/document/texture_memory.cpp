#include "document/texture_memory.h"

#include <QSettings>

namespace sw::editor {
namespace {

constexpr std::size_t kRecentTextures = 40;

QString keyOfTextures(const char* list, Surface surface) {
    return QString("materials/%1-%2").arg(list, surface == Surface::Wall ? "textures" : "flats");
}

// A name is bytes, which Latin-1 keeps whatever they are.
std::vector<PictureName> storedTextures(const QString& key) {
    std::vector<PictureName> names;
    for (const QString& text : QSettings().value(key).toStringList())
        names.emplace_back(text.toLatin1().toStdString());
    return names;
}

void storeTextures(const QString& key, const std::vector<PictureName>& names) {
    QStringList texts;
    for (const PictureName& name : names)
        texts << QString::fromLatin1(name.text().c_str());
    QSettings().setValue(key, texts);
}

} // namespace

std::vector<PictureName> recentTextures(Surface surface) {
    return storedTextures(keyOfTextures("recent", surface));
}

void noteRecentTexture(const PictureName& name, Surface surface) {
    std::vector<PictureName> names = recentTextures(surface);
    if (!names.empty() && names.front() == name)
        return;
    std::erase(names, name);
    names.insert(names.begin(), name);
    names.resize(std::min(names.size(), kRecentTextures));
    storeTextures(keyOfTextures("recent", surface), names);
}

std::vector<PictureName> favouriteTextures(Surface surface) {
    return storedTextures(keyOfTextures("favourite", surface));
}

void toggleFavouriteTexture(const PictureName& name, Surface surface) {
    std::vector<PictureName> names = favouriteTextures(surface);
    if (std::erase(names, name) == 0)
        names.push_back(name);
    storeTextures(keyOfTextures("favourite", surface), names);
}

} // namespace sw::editor
