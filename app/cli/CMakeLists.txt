find_package(CLI11 REQUIRED)

sectorwright_module(measure USES bsp edit raster)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(sectorwright-cli ${sources})
target_link_libraries(sectorwright-cli PRIVATE check edit formats measure operations pacman plan_art playtest project raster CLI11::CLI11 Qt6::Gui)
# CLI11 is slow to optimise further. At -O0, the linker would give the whole program this file's slow std::string.
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_DEFINITIONS SECTORWRIGHT_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O1)
