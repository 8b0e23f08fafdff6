sectorwright_module(common FREESTANDING)
sectorwright_module(render FREESTANDING USES common)
sectorwright_module(world FREESTANDING USES common)
sectorwright_module(pacman FREESTANDING USES common)
sectorwright_module(pack FREESTANDING USES common)
sectorwright_module(console FREESTANDING USES render world pacman pack)

sectorwright_module(geometry)
sectorwright_module(level USES common geometry tl::expected fmt::fmt)
# Each catalogue becomes a string literal, so the programs need no file beside them.
foreach(name things line-specials sector-types)
    set(catalogue ${PROJECT_SOURCE_DIR}/resources/catalogues/${name}.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
    file(READ ${catalogue} text)
    file(CONFIGURE OUTPUT catalogues/${name}.txt.inc CONTENT "R\"table(@text@)table\"" @ONLY)
endforeach()
target_include_directories(level PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catalogues)
sectorwright_module(edit USES level)
sectorwright_module(check USES level edit pacman)
sectorwright_module(bsp USES level PRIVATE Threads::Threads)
target_compile_options(bsp PRIVATE $<$<CONFIG:Release>:-O3>) # Vectorises the scoring of partitions.
find_path(HIGHWAY_HEADERS hwy/highway.h REQUIRED)
sectorwright_module(raster USES render bsp PRIVATE Threads::Threads)
target_include_directories(raster SYSTEM PRIVATE ${HIGHWAY_HEADERS})
set_source_files_properties(raster/simd_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # It includes itself.
target_compile_options(raster PRIVATE $<$<CONFIG:Release>:-O3>) # Vectorises the pixel kernels.
sectorwright_module(formats USES level bsp pack PRIVATE Qt6::Core nlohmann_json::nlohmann_json ZLIB::ZLIB)
