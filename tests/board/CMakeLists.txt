if(NOT TARGET firmware)
    message(FATAL_ERROR "The tests run the firmware, which needs arm-none-eabi-g++. `./dev test` installs it.")
endif()
find_path(UNICORN_INCLUDE_DIR unicorn/unicorn.h REQUIRED)
find_library(UNICORN_LIBRARY unicorn REQUIRED)

sectorwright_module(emulator USES console PRIVATE fmt::fmt ${UNICORN_LIBRARY})
target_include_directories(emulator SYSTEM PRIVATE ${UNICORN_INCLUDE_DIR})
target_compile_definitions(emulator PUBLIC SECTORWRIGHT_FIRMWARE_DIR="${SECTORWRIGHT_FIRMWARE_DIR}")
add_dependencies(emulator firmware)

add_executable(emulate window/main.cpp)
target_link_libraries(emulate PRIVATE emulator formats Qt6::Widgets)
set_target_properties(emulate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
