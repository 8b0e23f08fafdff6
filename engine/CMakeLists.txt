# Each file of resources/ that matches becomes its name and a string literal, so the programs need no file beside them.
function(sectorwright_embed target pattern output)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${pattern})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(literals "")
    foreach(path ${files})
        cmake_path(GET path STEM name)
        file(READ ${path} text)
        string(APPEND literals "{\"${name}\", R\"${target}(${text})${target}\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/modules/${target}/${output} CONTENT "@literals@" @ONLY)
endfunction()

sectorwright_module(common FREESTANDING)
sectorwright_module(render FREESTANDING USES common)
sectorwright_module(rules FREESTANDING)
sectorwright_module(world FREESTANDING USES common rules)
target_compile_options(world PRIVATE -fwrapv) # Doom's sums wrap round, and demos depend on it.
sectorwright_module(pacman FREESTANDING USES common)
sectorwright_module(pack FREESTANDING USES world)
sectorwright_module(console FREESTANDING USES render world pacman pack)

sectorwright_module(geometry)
sectorwright_module(profile USES rules fmt::fmt)
sectorwright_embed(profile games/*.profile built_in_profiles.inc)
sectorwright_module(level USES common geometry profile tl::expected fmt::fmt)
sectorwright_module(edit USES level)
sectorwright_module(check USES level edit limits pacman playtest solve)
sectorwright_module(operations USES check edit)
sectorwright_module(bsp USES level PRIVATE Threads::Threads)
target_compile_options(bsp PRIVATE $<$<CONFIG:Release>:-O3>) # Vectorises the scoring of partitions.
sectorwright_module(limits USES bsp world PRIVATE Threads::Threads)
target_compile_options(limits PRIVATE -fwrapv $<$<CONFIG:Release>:-O3>) # It counts with Doom's sums, in tight loops.
sectorwright_module(playtest USES bsp world)
sectorwright_module(solve USES playtest)
find_path(HIGHWAY_HEADERS hwy/highway.h REQUIRED)
sectorwright_module(raster USES render bsp playtest PRIVATE Threads::Threads)
target_include_directories(raster SYSTEM PRIVATE ${HIGHWAY_HEADERS})
set_source_files_properties(raster/simd_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # It includes itself.
target_compile_options(raster PRIVATE $<$<CONFIG:Release>:-O3>) # Vectorises the pixel kernels.
sectorwright_module(formats USES level bsp limits pack playtest solve PRIVATE Qt6::Gui nlohmann_json::nlohmann_json simdjson::simdjson ZLIB::ZLIB ${ZIP_LIBRARY} ${ZSTD_LIBRARY})
sectorwright_embed(formats prefabs/*.level built_in_prefabs.inc)
sectorwright_module(project USES check formats PRIVATE Qt6::Core)
