find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

sectorwright_module(support USES Catch2::Catch2 rapidcheck level)
target_compile_definitions(support PUBLIC SECTORWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(test_main OBJECT main.cpp)
target_compile_options(test_main PRIVATE -O0) # It is Catch2 alone, and slow to compile.
target_link_libraries(test_main PUBLIC support)

# Makes the folder `name` a test program.
function(sectorwright_test_program name)
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/*.cpp)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE test_main ${ARGN})
    target_compile_options(test_${name} PRIVATE -Og) # Assertions are slow to optimise further.
    list(LENGTH sources count)
    if(count GREATER 2)
        target_precompile_headers(test_${name} PRIVATE support/catch.h <algorithm> <filesystem> <map> <fmt/core.h>)
    endif()
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# The same, and has CTest run it.
function(sectorwright_tests name)
    sectorwright_test_program(${name} ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

set(stop_source_options -Wno-maybe-uninitialized) # At -Og, g++ 12 sees that in std::stop_source.

sectorwright_tests(geometry geometry)
sectorwright_tests(profile profile pack)
sectorwright_tests(level level)
sectorwright_tests(edit edit check formats operations)
target_compile_options(test_edit PRIVATE ${stop_source_options})
sectorwright_tests(bsp bsp edit raster formats)
sectorwright_tests(render raster bsp console formats Qt6::Gui)
add_library(tic_tracer MODULE world/preload/tic_tracer.cpp)
# dsda-doom is built without sanitizers, and so must be what is loaded into it.
target_compile_options(tic_tracer PRIVATE -fno-sanitize=all)
target_link_options(tic_tracer PRIVATE -fno-sanitize=all)
sectorwright_tests(world solve edit formats Qt6::Core)
target_compile_definitions(test_world PRIVATE SECTORWRIGHT_TIC_TRACER="$<TARGET_FILE:tic_tracer>")
add_dependencies(test_world tic_tracer)
target_compile_options(test_world PRIVATE ${stop_source_options})
target_compile_options(test_bsp PRIVATE ${stop_source_options})
sectorwright_tests(pacman pacman bsp check formats)
target_compile_options(test_pacman PRIVATE ${stop_source_options})
sectorwright_tests(pack pack console raster formats Qt6::Core ZLIB::ZLIB)
sectorwright_tests(formats formats edit check console project Qt6::Gui ZLIB::ZLIB ${ZSTD_LIBRARY})
set_tests_properties(formats PROPERTIES COST 100) # The longest starts first.
sectorwright_tests(check check formats Qt6::Core)
sectorwright_tests(limits check formats Qt6::Core)
sectorwright_tests(console console formats)
target_compile_definitions(test_pack PRIVATE SECTORWRIGHT_COMPILER="${CMAKE_CXX_COMPILER}")
add_subdirectory(fuzz)

if(SECTORWRIGHT_PROGRAMS)
    find_package(Qt6 REQUIRED COMPONENTS Gui Test Widgets)
    sectorwright_tests(cli edit formats operations raster Qt6::Gui)
    target_compile_definitions(test_cli PRIVATE SECTORWRIGHT_CLI="$<TARGET_FILE:sectorwright-cli>"
        SECTORWRIGHT_COMPILER="${CMAKE_CXX_COMPILER}")
    target_compile_definitions(test_cli PRIVATE SECTORWRIGHT_CMAKE="${CMAKE_COMMAND}"
        SECTORWRIGHT_BINARY_DIR="${PROJECT_BINARY_DIR}" SECTORWRIGHT_VERSION="${PROJECT_VERSION}")
    add_dependencies(test_cli sectorwright-cli)

    add_subdirectory(board)
    sectorwright_tests(board edit emulator formats Qt6::Gui)

    if(LINUX) # It measures through /proc and a preloaded library.
        add_library(frame_timer MODULE bench/preload/frame_timer.cpp)
        add_library(tic_timer MODULE bench/preload/tic_timer.cpp)
        file(GLOB suites CONFIGURE_DEPENDS bench/*.cpp)
        add_executable(bench ${suites})
        target_link_libraries(bench PRIVATE support emulator formats measure ui Qt6::Test)
        target_compile_definitions(bench PRIVATE SECTORWRIGHT_CLI="$<TARGET_FILE:sectorwright-cli>"
            SECTORWRIGHT_EDITOR="$<TARGET_FILE:sectorwright>" SECTORWRIGHT_FRAME_TIMER="$<TARGET_FILE:frame_timer>"
            SECTORWRIGHT_TIC_TIMER="$<TARGET_FILE:tic_timer>")
        add_dependencies(bench frame_timer tic_timer sectorwright sectorwright-cli)
        set_target_properties(bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endif()

    sectorwright_test_program(ui ui ${OPENAL_LIBRARY} Qt6::Test)
    target_compile_options(test_ui PRIVATE ${stop_source_options})
    set_source_files_properties(ui/thread_sanitizer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    # These take longest, so two halves of their files run side by side. Each half needs the focus of its own display.
    file(GLOB early CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/ui ui/[a-l]*_test.cpp)
    list(TRANSFORM early REPLACE "(.*)\\.cpp" "[#\\1]")
    list(JOIN early "~[.]," in_early)
    list(JOIN early "~" not_in_early)
    add_test(NAME ui-early COMMAND test_ui --filenames-as-tags "${in_early}~[.]")
    add_test(NAME ui-late COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1920x1200x24"
                                  $<TARGET_FILE:test_ui> --filenames-as-tags "~${not_in_early}~[.]")
    set_tests_properties(ui-early ui-late PROPERTIES COST 200 ENVIRONMENT RC_PARAMS=seed=1)
    target_compile_definitions(test_ui PRIVATE SECTORWRIGHT_EDITOR="$<TARGET_FILE:sectorwright>"
        SECTORWRIGHT_CLI="$<TARGET_FILE:sectorwright-cli>")
    add_dependencies(test_ui sectorwright sectorwright-cli)
    target_precompile_headers(test_ui PRIVATE <QAction> <QMainWindow> <QMessageBox> <QTest> <thread>)
endif()
