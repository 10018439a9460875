find_program(FFMPEG_PROGRAM ffmpeg REQUIRED)

# The fuzzers' entry points, which an ordinary test also runs on seeded mutations.
add_library(fuzz_targets STATIC fuzz/targets.cpp)
amble_conventions(fuzz_targets)
target_link_libraries(fuzz_targets PUBLIC amble_workflows PRIVATE PkgConfig::libzip nlohmann_json::nlohmann_json)
target_compile_definitions(fuzz_targets PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
if(AMBLE_FUZZ)
    add_executable(fuzz fuzz/main.cpp)
    target_link_libraries(fuzz PRIVATE fuzz_targets)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
    return()
endif()
add_library(fuzz_main OBJECT fuzz/main.cpp) # so that it is compiled and linted with the rest
target_link_libraries(fuzz_main PRIVATE fuzz_targets)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support STATIC ${support})
amble_conventions(test_support)
amble_unity_by_folder(test_support)
target_link_libraries(test_support PUBLIC amble_workflows Qt6::Test Qt6::Network)
target_compile_definitions(test_support PRIVATE
    FFMPEG_PROGRAM="${FFMPEG_PROGRAM}" AMBLE_PROGRAM="$<TARGET_FILE:amble>" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(test_support programs)

# amble_test(source LINKS library... [HEADERS header...])
#
# Suites that name the same HEADERS share one precompiled copy of them.
function(amble_test source)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "LINKS;HEADERS")
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    amble_conventions(${name})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE ${test_LINKS})
    get_directory_property(first "FIRST_WITH_${test_HEADERS}")
    if(first)
        target_precompile_headers(${name} REUSE_FROM ${first})
    elseif(test_HEADERS)
        target_precompile_headers(${name} PRIVATE ${test_HEADERS})
        set_property(DIRECTORY PROPERTY "FIRST_WITH_${test_HEADERS}" ${name})
    endif()
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    add_test(NAME ${name} COMMAND ${name})
    # Tests see none of the user's models, settings or display, and none of each other's.
    set(home "${CMAKE_CURRENT_BINARY_DIR}/homes/${name}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 3000 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LANGUAGE=en;AMBLE_MODELS=${home}/models;XDG_CONFIG_HOME=${home};XDG_DATA_HOME=${home};QTEST_FUNCTION_TIMEOUT=2900000")
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS app/tst_*.cpp core/tst_*.cpp fuzz/tst_*.cpp)
foreach(source IN LISTS suites)
    if(source MATCHES "/core/learn/|/tst_darknet")
        amble_test(${source} LINKS test_support LibTorch::LibTorch)
    else()
        amble_test(${source} LINKS test_support opencv_geometry opencv_video SQLiteCpp fuzz_targets
            HEADERS support/support.h <format> <ranges>)
    endif()
endforeach()
# The longest start first, so that no core is left alone at the end.
set_tests_properties(tst_real_data PROPERTIES COST 1000)
set_tests_properties(tst_command_line PROPERTIES COST 600)

# device/run builds the same against a bare PyTorch, with no_files.cpp, which is here only to be compiled and linted.
add_executable(device_check device/device_check.cpp device/stand_in.cpp)
add_library(device_no_files OBJECT device/no_files.cpp)
amble_conventions(device_check)
amble_conventions(device_no_files)
set_target_properties(device_check PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(device_check PRIVATE allocator amble_learn LibTorch::LibTorch)
target_compile_options(device_check PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_test(NAME device_check COMMAND device_check)
add_test(NAME device_stand_in COMMAND device_check --stand-in)

# It takes the job code without the rest of the window, so that the thread sanitizer's build is short.
amble_test(ui/tst_jobs.cpp LINKS amble_media amble_project Qt6::Test)
target_sources(tst_jobs PRIVATE ../ui/common/worker.cpp ../ui/document/job_queue.cpp)

if(AMBLE_GUI)
    file(GLOB with_window CONFIGURE_DEPENDS ui/tst_*.cpp)
    list(FILTER with_window EXCLUDE REGEX "/tst_jobs")
    foreach(source IN LISTS with_window)
        amble_test(${source} LINKS test_support amble_ui HEADERS support/support.h <format> <ranges> <QtWidgets>)
    endforeach()
    set_tests_properties(tst_identify PROPERTIES COST 400)

    add_executable(screenshots ui/screenshots.cpp)
    amble_conventions(screenshots)
    set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(screenshots PRIVATE amble_ui Qt6::Test)
endif()
