// The C types that every header of plain tables starts with.
#pragma once

#include <string_view>

namespace sw::formats {

/// Headers of different exports may meet in one file, and share these. So a change needs a new guard and new names.
inline constexpr std::string_view kPlainTypes = R"(#ifndef SW_PLAIN_TYPES_1
#define SW_PLAIN_TYPES_1

/* Mazes. Rows run from north to south, and each row from west to east. */

enum sw_cell {
    SW_EMPTY = 0,
    SW_WALL = 1,
    SW_PELLET = 2,
    SW_POWER_PELLET = 3,
    SW_PLAYER = 4,
    SW_GHOST = 5,
    SW_GHOST_DOOR = 6
};

enum sw_behaviour { SW_WAVE, SW_RANDOM, SW_CHASER, SW_AMBUSHER, SW_FLANKER, SW_SHY };

/* Speeds are in tenths of a cell a second. */
typedef struct { uint8_t behaviour, speed; } sw_ghost;
typedef struct { uint8_t lives, player_speed, lockstep, ghost_count; sw_ghost ghosts[8]; } sw_rules;

typedef struct {
    const char *title;
    uint16_t width, height;
    const uint8_t *cells; /* cells[row * width + column] is an sw_cell. */
    const sw_rules *rules;
} sw_maze;

/* Sector levels, in map units. Y points north, and angles are degrees anticlockwise from east. */

#define SW_NONE 0xFFFFu /* A missing side or material, or the root of a level without lines. */
#define SW_LEAF 0x8000u /* In a child or the root: the other bits name a subsector, not a node. */

typedef struct { int16_t x, y; } sw_vertex;
typedef struct { uint8_t red, green, blue; char name[9]; } sw_material;
typedef struct {
    int16_t floor, ceiling;
    uint16_t floor_material, ceiling_material, light, special, tag;
} sw_sector;
typedef struct { uint16_t sector, upper, middle, lower; int16_t offset_x, offset_y; } sw_side;
/* The front side is on the right, looking from the first vertex to the second. */
typedef struct { uint16_t from, to, front, back, flags, special, tag; } sw_line;
typedef struct { int16_t x, y, angle; uint16_t type, flags; } sw_thing;

/* A piece of a line, seen from its right. `behind` is the sector on its left, or SW_NONE for a wall. */
typedef struct { int16_t x1, y1, x2, y2; uint16_t line, side, behind; } sw_seg;
/* A convex part of one sector. */
typedef struct { uint16_t first_seg, seg_count, sector; } sw_subsector;
/* A line through two points parts the children. The box holds both of them. */
typedef struct {
    int16_t x1, y1, x2, y2;
    int16_t west, south, east, north;
    uint16_t right, left;
} sw_node;

typedef struct {
    const char *title;
    uint16_t root, depth; /* The depth is the most nodes on a path from the root. */
    uint16_t start;       /* The thing where the player starts, or SW_NONE. */
    const sw_vertex *vertices;      uint16_t vertex_count;
    const sw_material *materials;   uint16_t material_count;
    const sw_sector *sectors;       uint16_t sector_count;
    const sw_side *sides;           uint16_t side_count;
    const sw_line *lines;           uint16_t line_count;
    const sw_thing *things;         uint16_t thing_count;
    const sw_seg *segs;             uint16_t seg_count;
    const sw_subsector *subsectors; uint16_t subsector_count;
    const sw_node *nodes;           uint16_t node_count;
} sw_map;

#endif
)";

} // namespace sw::formats
