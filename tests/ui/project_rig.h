// The window with a folder for a project and its pictures.
#pragma once

#include "document/open_project.h"
#include "edit/properties.h"
#include "formats/archive/zip_writer.h"
#include "project/project_file.h"
#include "wad_rig.h"
#include "window_parts.h"

#include <QBuffer>
#include <QDir>
#include <QListWidget>

namespace sw::test {

inline std::string pictureFile(QRgb colour, const char* format = "PNG") {
    QImage image(64, 64, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer bytes;
    REQUIRE(image.save(&bytes, format));
    return bytes.data().toStdString();
}

inline Level sampleLevel(const char* name) {
    return must(firstLevelOf(fmt::format("{}/maps/{}.level", SECTORWRIGHT_SOURCE_DIR, name)));
}

/// The start looks at a wall of that texture.
inline SectorLevel hallOf(const char* wall, const char* floor = "FLOOR4_8") {
    return must(edit::changeSectors(texturedHall(), std::array{SectorId{0}, SectorId{1}},
                                    {.floorMaterial = doomTexture(floor), .wallMaterial = doomTexture(wall)}));
}

struct ProjectRig : Rig {
    QString at(const char* name) const { return QString::fromStdString(folder / name); }

    /// Makes the folders on the way.
    QString put(const char* name, std::string_view bytes) const {
        QDir().mkpath(QFileInfo(at(name)).path());
        return QString::fromStdString(folder.write(name, bytes));
    }
    QString putLevel(const char* name, const Level& level) const {
        QDir().mkpath(QFileInfo(at(name)).path());
        return QString::fromStdString(folder.save(name, {{level}}));
    }
    QString putZip(const char* name, const std::vector<formats::ZipFile>& files) const {
        return put(name, must(formats::newZip(files)));
    }

    /// `members` is the JSON between the head and the last brace.
    QString putProject(std::string_view members) const {
        return put("moon.swproject", fmt::format(R"({{"format": "sectorwright-project", "version": 1, {}}})", members));
    }
    void openProject(std::string_view members) { window().start({putProject(members)}); }
    project::Project stored() const { return must(project::readProject(folder / "moon.swproject")); }
    /// The names of the levels' files, as they are on disk.
    std::string storedFiles() const {
        std::string names;
        for (const project::ProjectLevel& level : stored().levels)
            names += (names.empty() ? "" : " ") + formats::stemOf(level.file);
        return names;
    }

    QListWidget& levels() { return dynamic_cast<QListWidget&>(widget("project.levels")); }
    QPoint middleOf(int row) { return levels().visualItemRect(levels().item(row)).center(); }
    void clickLevel(int row) { clickOn(*levels().viewport(), middleOf(row)); }
    void waitForProblems(int row, const char* words) {
        INFO(words);
        waitFor([&] { return levels().item(row)->data(Qt::AccessibleDescriptionRole).toString().contains(words); });
    }

    void dropOn(QWidget& widget, const QStringList& paths) {
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls << QUrl::fromLocalFile(path);
        REQUIRE(drop(*this, urls, widget.mapTo(&window(), widget.rect().center())));
    }

    /// Of what is straight ahead in the 3-D view.
    void waitForWall(QRgb colour) {
        const auto strongest = [](QRgb of) {
            const std::array parts{qRed(of), qGreen(of), qBlue(of)};
            const auto most = std::ranges::max_element(parts);
            return parts[0] + parts[1] + parts[2] < *most * 5 / 4 ? most - parts.begin() : -1;
        };
        waitFor([&] {
            const raster::Frame drawn = frame();
            return strongest(drawn.at(drawn.width() / 2, drawn.height() / 2)) == strongest(colour);
        });
    }
    bool knows(const char* name, Surface surface = Surface::Wall) {
        return document().resources() && document().resources()->has(doomName(name), surface);
    }

    ScratchFolder folder;
};

inline constexpr QRgb kPureRed = 0xFFFF0000;
inline constexpr QRgb kPureGreen = 0xFF00FF00;
inline constexpr QRgb kPureBlue = 0xFF0000FF;

} // namespace sw::test
