#include "png_project.h"

#include "level/resources.h"
#include "plan_art/doom_image.h"
#include "support/freedoom.h"
#include "support/scratch_folder.h"

#include <QDir>

namespace sw::bench {
namespace {

constexpr int kPngTextures = 5000;
constexpr int kFillerSize = 256;
constexpr int kFillersInFolder = 100;

/// With colours that the palette lacks, as a picture that was painted in true colour has.
QImage offPalette(QImage image) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, image.pixel(x, y) ^ ((x * 7 + y * 3) % 4 * 0x010101));
    return image;
}

void savePng(const QImage& image, const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    if (!file.dir().mkpath(".") || !image.save(file.filePath()))
        throw std::runtime_error("cannot write " + path);
}

std::string makePngProject(const test::ScratchFolder& folder) {
    const formats::LevelFile& game = test::freedoomFile(2);
    const std::shared_ptr<const Assets> assets = game.assets();
    const Resources& resources = *assets->resources();
    const auto imageOf = [&](const PictureInfo& info, Surface surface) {
        return offPalette(ui::toImage(*resources.picture(info.name, surface), resources.palette()));
    };
    const std::string root = folder / "mod";
    for (const Surface surface : {Surface::Wall, Surface::Flat})
        for (const PictureInfo& info : resources.list(surface))
            savePng(
                imageOf(info, surface),
                fmt::format("{}/{}/{}.png", root, surface == Surface::Wall ? "textures" : "flats", info.name.text()));
    const auto walls = resources.list(Surface::Wall);
    for (std::size_t index = walls.size(); index < kPngTextures; ++index)
        savePng(imageOf(walls[index % walls.size()], Surface::Wall).scaled(kFillerSize, kFillerSize),
                fmt::format("{}/textures/set{}/more{}.png", root, index / kFillersInFolder, index));
    std::filesystem::create_directory(root + "/maps");
    folder.save("mod/maps/map12.wad", {{test::must(game.load(test::must(game.find("MAP12"))))}});
    return root;
}

} // namespace

const std::string& pngProject() {
    static const test::ScratchFolder folder;
    static const std::string root = makePngProject(folder);
    return root;
}

} // namespace sw::bench
