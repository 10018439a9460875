file(GLOB cli CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(amble ${cli})
amble_conventions(amble)
target_link_libraries(amble PRIVATE amble_pipelines CLI11::CLI11 indicators::indicators nlohmann_json::nlohmann_json)
target_compile_definitions(amble PRIVATE AMBLE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(amble PRIVATE <CLI/CLI.hpp> <nlohmann/json.hpp>)
# Parsing arguments takes no time to run, and much to optimise.
target_compile_options(amble PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_custom_target(programs DEPENDS amble)
