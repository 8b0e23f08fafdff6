find_package(Qt6 REQUIRED COMPONENTS OpenGL OpenGLWidgets Svg Widgets)
find_library(OPENAL_LIBRARY openal REQUIRED)
if(NOT DEFINED CMAKE_AUTOMOC)
    set(CMAKE_AUTOMOC ON)
endif()
# The moc of Qt 6.4 cannot parse the <concepts> of g++ 12, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

sectorwright_module(plan_art USES limits operations Qt6::Gui)
set_target_properties(plan_art PROPERTIES AUTOMOC OFF)
sectorwright_module(document USES bsp check console edit formats operations pacman plan_art playtest project world Qt6::Core Threads::Threads)
sectorwright_module(ui USES document raster Qt6::Widgets PRIVATE ${OPENAL_LIBRARY} Qt6::OpenGL Qt6::OpenGLWidgets Qt6::Svg)
if(LINUX)
    find_package(ALSA REQUIRED)
    target_link_libraries(ui PRIVATE ALSA::ALSA)
endif()
target_precompile_headers(document PRIVATE <QObject> <QString> <algorithm> <cmath> <functional> <map> <memory> <thread>
                          <fmt/core.h> <tl/expected.hpp>)
target_precompile_headers(ui PRIVATE <QAction> <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QMenu> <QPainter>
                          <QWidget> <algorithm> <cmath> <functional> <map> <thread> <fmt/core.h> <tl/expected.hpp>)

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*.level)
qt_add_resources(ui samples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${samples})
