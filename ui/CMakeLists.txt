amble_layer(ui FOLDER ui USES workflows PUBLIC Qt6::Widgets PRIVATE Qt6::Svg QCustomPlot::QCustomPlot)
set_target_properties(amble_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(amble_ui PRIVATE <QtWidgets> <opencv2/core.hpp> <format>)
target_compile_options(amble_ui PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(amble_ui icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${icons} "${PROJECT_SOURCE_DIR}/resources/style.qss")

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(amble_ui translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
