amble_layer(ui FOLDER ui USES pipelines PUBLIC Qt6::Widgets PRIVATE Qt6::Svg QCustomPlot::QCustomPlot)
set_target_properties(amble_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(amble_ui PRIVATE <QtWidgets> <opencv2/core.hpp> <fmt/format.h>)
target_compile_options(amble_ui PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(amble_ui icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${icons} "${PROJECT_SOURCE_DIR}/resources/style.qss")

# English needs a translation only for its plurals. The target update_translations adds new ones to the file.
qt_add_translations(amble_ui SOURCE_TARGETS amble_ui PLURALS_TS_FILE "${PROJECT_SOURCE_DIR}/translations/amble_en.ts"
    LUPDATE_OPTIONS -locations none -no-obsolete)
