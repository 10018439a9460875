amble_layer(base FOLDER core/base
    PUBLIC Threads::Threads PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxHash)
amble_layer(system FOLDER core/system USES base
    PUBLIC Qt6::Core pugixml::pugixml PRIVATE CURL::libcurl PkgConfig::libarchive PkgConfig::zstd)
amble_layer(media FOLDER core/media USES system
    PUBLIC opencv_core opencv_imgproc PRIVATE opencv_imgcodecs PkgConfig::FFmpeg)
amble_layer(vision FOLDER core/vision PARTS runtime imaging segmentation flow detection tracking regions
    USES media PUBLIC opencv_dnn PRIVATE opencv_flann opencv_geometry opencv_video opencv_imgcodecs)
amble_layer(synthetic FOLDER core/synthetic USES vision PRIVATE opencv_geometry opencv_video)
amble_layer(learn FOLDER core/learn PARTS data ops networks inference distributed training metric
    USES base PRIVATE LibTorch::LibTorch)
amble_layer(classic FOLDER core/classic USES base PUBLIC opencv_core PRIVATE opencv_ml opencv_flann)
amble_layer(evaluate FOLDER core/evaluate USES system)
amble_layer(methods FOLDER core/methods USES vision learn classic PRIVATE tomlplusplus::tomlplusplus)
amble_layer(project FOLDER core/project USES system PRIVATE SQLiteCpp PkgConfig::libzip)
amble_layer(exchange FOLDER core/exchange USES project PRIVATE nlohmann_json::nlohmann_json)
amble_layer(workflows FOLDER core/workflows PARTS library runs extraction reports training recognition curation transfer
    USES methods exchange evaluate synthetic PRIVATE nlohmann_json::nlohmann_json)

file(GLOB tables CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/starter.safetensors" "${PROJECT_SOURCE_DIR}/resources/*.toml" "${PROJECT_SOURCE_DIR}/resources/recipes/*.toml")
qt_add_resources(amble_methods tables PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${tables})
if(LINUX)
    target_link_options(amble_vision INTERFACE LINKER:--export-dynamic-symbol=sched_setaffinity) # see unpinned.h
endif()

# These define macros that must come before a library's headers.
set_source_files_properties(methods/toml_tables.cpp learn/distributed/process_group.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
amble_tune_learn(amble_learn)
