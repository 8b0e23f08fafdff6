# A project of its own, since it has another compiler. The main build runs it through sub_build.cmake.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_TOOLCHAIN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/toolchain.cmake)
project(SectorwrightFirmware LANGUAGES CXX)

option(SECTORWRIGHT_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SECTORWRIGHT_WERROR})
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Spelt out in the compile commands, where clang-tidy finds them.
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})

# Without fused multiply-adds, a frame is the same as on the desktop.
add_compile_options(-O2 -g -ffp-contract=off -fno-math-errno -fno-exceptions -fno-rtti
                    -ffunction-sections -fdata-sections
                    -Wall -Wextra -Wshadow -Wdouble-promotion -Wno-missing-field-initializers -Wno-psabi)
cmake_path(SET engine NORMALIZE ${PROJECT_SOURCE_DIR}/../../engine)
include_directories(${engine})

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(firmware ${sources})
# Hosted, the compiler would turn its loops into calls to themselves.
set_source_files_properties(runtime.cpp PROPERTIES COMPILE_OPTIONS -ffreestanding)
foreach(module common render world pacman pack console)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${engine}/${module}/*.cpp)
    add_library(${module} OBJECT ${sources})
    target_link_libraries(firmware PRIVATE ${module})
endforeach()
target_compile_options(world PRIVATE -fwrapv)

# No C or C++ library is linked, so any use of the heap or of libm fails the link.
set(script ${PROJECT_SOURCE_DIR}/stm32f429.ld)
target_link_options(firmware PRIVATE -nostdlib -T${script} LINKER:--gc-sections,-Map=firmware.map)
target_link_libraries(firmware PRIVATE gcc)
set_target_properties(firmware PROPERTIES SUFFIX .elf LINK_DEPENDS ${script})
add_custom_command(TARGET firmware POST_BUILD
    COMMAND ${CMAKE_OBJCOPY} -O binary firmware.elf firmware.bin
    COMMAND ${CMAKE_OBJCOPY} -O ihex firmware.elf firmware.hex
    BYPRODUCTS firmware.bin firmware.hex firmware.map)
