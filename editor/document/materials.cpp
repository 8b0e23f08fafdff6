#include "document/materials.h"

#include "document/texture_memory.h"
#include "document/workspace.h"
#include "edit/surfaces.h"
#include "level/resources.h"
#include "level/stand_ins.h"
#include "level/switches.h"

namespace sw::editor {
namespace {

/// Whether an edit that brought it to such a surface would be accepted.
bool isAllowedOn(Surface surface, const Material& material, const Document& document) {
    const SectorLevel& level = document.sectors();
    Records trial = level.records();
    const SectorId sector = trial.sectors.add({.floorMaterial = surface == Surface::Flat ? material : Material()});
    if (surface == Surface::Wall)
        trial.sides.add({.sector = sector, .middle = material});
    return edit::checkSurfaces(level, level.with(std::move(trial)), document.resources()).has_value();
}

bool isPlainWall(const Material& material, const Document& document) {
    const PictureName name = withStandIn(material, Surface::Wall, document.profile()).pictureName(Surface::Wall);
    if (isSwitch(name, document.profile(), document.resources()))
        return false;
    const Picture* picture = document.resources() ? document.resources()->picture(name, Surface::Wall) : nullptr;
    return !picture || picture->opaque.empty();
}

} // namespace

bool isDoomMap(const Document& document) {
    if (document.isMaze())
        return false;
    return !document.committed().name.empty() || (document.resources() && usesTextures(document.sectors()));
}

Material asShipped(const Material& material, Surface surface, const Document& document) {
    if (!material || material.kind() == Material::Kind::Texture || !isDoomMap(document))
        return material;
    return Material::texture(withStandIn(material, surface, document.profile()).nameInWad(surface));
}

QString nameOf(const Material& material) {
    if (material.kind() == Material::Kind::Texture) {
        const std::string bytes = material.wholeName(Surface::Wall);
        return QByteArrayView(bytes).isValidUtf8() ? QString::fromStdString(bytes) : QString::fromLatin1(bytes.c_str());
    }
    QString name = QString::fromStdString(material.text());
    return name.replace(0, 1, name[0].toUpper());
}

QString shippedName(const Material& material, Surface surface, const Document& document) {
    return nameOf(asShipped(material, surface, document));
}

Material& materialOf(edit::ChosenMaterials& chosen, RoomPart part) {
    if (part == RoomPart::Walls)
        return chosen.wall;
    return part == RoomPart::Floor ? chosen.floor : chosen.ceiling;
}

void noteChosenMaterial(Workspace& workspace, const Material& material, RoomPart part) {
    Document& document = workspace.document();
    if (!material || document.isMaze())
        return;
    const Surface surface = surfaceOf(part);
    const edit::ChosenMaterials before = document.chosenMaterials;
    if (isAllowedOn(surface, material, document)) {
        if (material.kind() == Material::Kind::Texture)
            noteRecentTexture(material.pictureName(surface), surface);
        if (part != RoomPart::Walls || isPlainWall(material, document))
            materialOf(document.chosenMaterials, part) = material;
    }
    // A change of the settings redraws the whole plan, which one paste after another must not do.
    if (document.chosenMaterials != before || workspace.settings().material != material)
        workspace.changeSettings([&](Settings& settings) { settings.material = material; });
}

} // namespace sw::editor
