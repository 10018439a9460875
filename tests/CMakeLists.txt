find_program(FFMPEG_PROGRAM ffmpeg REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support STATIC ${support})
amble_conventions(test_support)
target_link_libraries(test_support PUBLIC amble_pipelines Qt6::Test)
target_compile_definitions(test_support PRIVATE
    FFMPEG_PROGRAM="${FFMPEG_PROGRAM}" AMBLE_PROGRAM="$<TARGET_FILE:amble>" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(test_support programs)

function(amble_test source)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    amble_conventions(${name})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    add_test(NAME ${name} COMMAND ${name})
    # Tests see none of the user's models, settings or display.
    set(home "${CMAKE_CURRENT_BINARY_DIR}/home")
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;AMBLE_MODELS=${home}/models;XDG_CONFIG_HOME=${home};XDG_DATA_HOME=${home};QTEST_FUNCTION_TIMEOUT=800000")
endfunction()

file(GLOB plain CONFIGURE_DEPENDS core/tst_*.cpp)
foreach(source IN LISTS plain)
    amble_test(${source} Qt6::Network opencv_video)
endforeach()
file(GLOB with_torch CONFIGURE_DEPENDS torch/tst_*.cpp)
foreach(source IN LISTS with_torch)
    amble_test(${source} LibTorch::LibTorch)
endforeach()

if(AMBLE_GUI)
    file(GLOB with_window CONFIGURE_DEPENDS window/tst_*.cpp)
    foreach(source IN LISTS with_window)
        amble_test(${source} amble_ui)
    endforeach()

    add_executable(screenshots window/screenshots.cpp)
    amble_conventions(screenshots)
    set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(screenshots PRIVATE amble_ui Qt6::Test)
endif()
