#include "formats/mazes/tiled/tiled_writer.h"

#include "formats/mazes/maze_picture.h"
#include "formats/text/json.h"
#include "level/cell_names.h"

#include <QImage>
#include <QPainter>

#include <fmt/format.h>

namespace sw::formats {
namespace {

// Tiled's own export to CSV writes a tile's property "name" in place of its number.
constexpr std::string_view kTmxTile = R"(  <tile id="{0}" type="{1}">
   <properties>
    <property name="name" value="{1}"/>
   </properties>
  </tile>)";

constexpr std::string_view kTmjTile =
    R"(    {{"id": {0}, "type": "{1}", "properties": [{{"name": "name", "type": "string", "value": "{1}"}}]}})";

constexpr std::string_view kTmxMap = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}" infinite="0" backgroundcolor="#{floor:06x}" nextlayerid="2" nextobjectid="1">
 <properties>
  <property name="{key}" value="{settings}"/>
 </properties>
 <tileset firstgid="1" name="Sectorwright" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{count}">
  <image source="{picture}" width="{across}" height="{side}"/>
{tiles}
 </tileset>
 <layer id="1" name="Maze" width="{width}" height="{height}">
  <data encoding="csv">
{rows}
</data>
 </layer>
</map>
)";

constexpr std::string_view kTmjMap = R"({{
  "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
  "width": {width}, "height": {height}, "tilewidth": {side}, "tileheight": {side}, "backgroundcolor": "#{floor:06x}",
  "nextlayerid": 2, "nextobjectid": 1,
  "properties": [{{"name": "{key}", "type": "string", "value": {settings}}}],
  "tilesets": [{{"firstgid": 1, "name": "Sectorwright", "tilewidth": {side}, "tileheight": {side}, "margin": 0, "spacing": 0,
    "tilecount": {count}, "columns": {count}, "image": "{picture}", "imagewidth": {across}, "imageheight": {side}, "tiles": [
{tiles}
  ]}}],
  "layers": [{{"type": "tilelayer", "id": 1, "name": "Maze", "x": 0, "y": 0, "width": {width}, "height": {height},
    "opacity": 1, "visible": true, "data": [
{rows}
  ]}}]
}}
)";

std::vector<std::string> tileTexts(std::string_view pattern) {
    std::vector<std::string> tiles;
    tiles.reserve(kCellKinds);
    for (int id = 0; id < kCellKinds; ++id)
        tiles.push_back(fmt::format(fmt::runtime(pattern), id, kCellNames[id]));
    return tiles;
}

std::string tiledMapText(std::string_view pattern, const Maze& maze, const std::string& settings,
                         const std::string& tiles) {
    std::vector<std::string> rows;
    std::vector<int> gids(maze.width());
    for (int row = 0; row < maze.height(); ++row) {
        for (int column = 0; column < maze.width(); ++column)
            gids[column] = static_cast<int>(maze.at(column, row)) + 1;
        rows.push_back(fmt::to_string(fmt::join(gids, ",")));
    }
    const std::string allRows = fmt::to_string(fmt::join(rows, ",\n"));
    return fmt::format(fmt::runtime(pattern), fmt::arg("width", maze.width()), fmt::arg("height", maze.height()),
                       fmt::arg("side", kTilePixels), fmt::arg("count", kCellKinds),
                       fmt::arg("across", kCellKinds * kTilePixels), fmt::arg("picture", kTilesetPictureName),
                       fmt::arg("floor", kCellColours.front() & RGB_MASK), fmt::arg("key", kMazeSettingsKey),
                       fmt::arg("settings", settings), fmt::arg("tiles", tiles), fmt::arg("rows", allRows));
}

/// In a square of 16 units. All but the wall let a lower layer show, as an empty cell does when the map is read.
void drawTile(QPainter& painter, Cell cell) {
    constexpr int kDegree = 16;
    const QColor colour = QColor::fromRgba(kCellColours[static_cast<std::size_t>(cell)]);
    painter.setBrush(colour);
    switch (cell) {
    case Cell::Empty: break;
    case Cell::Wall: painter.drawRect(0, 0, 16, 16); break;
    case Cell::Pellet: painter.drawEllipse(6, 6, 4, 4); break;
    case Cell::PowerPellet: painter.drawEllipse(3, 3, 10, 10); break;
    case Cell::Player: painter.drawPie(1, 1, 14, 14, 35 * kDegree, 290 * kDegree); break;
    case Cell::GhostDoor: painter.drawRect(0, 6, 16, 4); break;
    case Cell::Ghost:
        painter.drawEllipse(2, 1, 12, 12);
        painter.drawPolygon(QPolygon({{2, 7}, {14, 7}, {14, 15}, {11, 12}, {8, 15}, {5, 12}, {2, 15}}));
        painter.setBrush(Qt::white);
        painter.drawEllipse(4, 5, 3, 4);
        painter.drawEllipse(9, 5, 3, 4);
        break;
    }
}

} // namespace

std::string tmxText(const Level& level) {
    const std::string settings = QString::fromStdString(mazeSettingsText(level)).toHtmlEscaped().toStdString();
    return tiledMapText(kTmxMap, *level.maze(), settings, fmt::to_string(fmt::join(tileTexts(kTmxTile), "\n")));
}

std::string tmjText(const Level& level) {
    return tiledMapText(kTmjMap, *level.maze(), jsonString(mazeSettingsText(level)),
                        fmt::to_string(fmt::join(tileTexts(kTmjTile), ",\n")));
}

Bytes tilesetPicture() {
    QImage sheet(kCellKinds * kTilePixels, kTilePixels, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int id = 0; id < kCellKinds; ++id) {
        drawTile(painter, static_cast<Cell>(id));
        painter.translate(kTilePixels, 0);
    }
    painter.end();
    return encodePng(sheet);
}

} // namespace sw::formats
