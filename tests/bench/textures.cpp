// Opening Freedoom's largest map with its textures, and drawing it.
#include "bench.h"
#include "formats/assets/resource_stack.h"
#include "measure/measure.h"
#include "raster/renderer.h"
#include "raster/textured_scene.h"
#include "support/freedoom.h"

#include <sys/resource.h>

namespace sw::bench {
namespace {

constexpr std::string_view kTexturedMap = "MAP12";

bsp::LiveScene openWithTextures() {
    const formats::LevelFile file = test::must(formats::LevelFile::open(test::freedoomPath(2)));
    return bsp::LiveScene(test::must(file.load(test::must(file.find(kTexturedMap)))).asSectors(),
                          test::must(formats::resourcesFor(&file, "doom2")));
}

} // namespace

void textures() {
    raster::Renderer renderer;
    raster::Frame frame(1920, 1080);
    const double opening = measure::bestMs([&] {
        const bsp::LiveScene scene = openWithTextures();
        renderer.drawTextured({scene, kTexturedMap}, measure::startCamera(scene), frame);
    });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);

    fmt::print("| Freedoom 2, {} | Measured |\n|---|--:|\n", kTexturedMap);
    fmt::print("| From the file to the first textured frame | {:.0f} ms |\n", opening);
    fmt::print("| Peak memory of the process | {} MiB |\n", usage.ru_maxrss / 1024);
}

} // namespace sw::bench
