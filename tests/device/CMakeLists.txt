# core/learn on its own, for a GPU server that has PyTorch and none of Amble's other libraries. See `run`.
# Such a server has older tools, so core/base and core/learn keep to what GCC 13 and CMake 3.25 know of C++23.
cmake_minimum_required(VERSION 3.25)
project(AmbleDeviceCheck LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../..")
list(APPEND CMAKE_MODULE_PATH "${root}/cmake")
include(Layers)
find_package(LibTorch REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/core/base/*.cpp" "${root}/core/learn/*.cpp")
list(FILTER sources EXCLUDE REGEX "/(hash|safetensors)\\.cpp$")
add_executable(device_check device_check.cpp no_files.cpp stand_in.cpp ${sources})
target_include_directories(device_check PRIVATE "${root}")
target_link_libraries(device_check PRIVATE LibTorch::LibTorch Threads::Threads)
amble_tune_learn(device_check)
