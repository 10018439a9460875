# Gives a target the project's warnings and include root.
function(amble_conventions target)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${AMBLE_WERROR})
endfunction()

# Compiles a target's sources one folder at a time, as a unity build. The compiler and clang-tidy spend much of their time
# on headers, which they then read once for each folder.
function(amble_unity_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${AMBLE_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

# amble_layer(name FOLDER path [PARTS subfolder...] [USES layer...] [PUBLIC library...] [PRIVATE library...])
#
# Makes the library amble_<name> from every source under a folder. A layer may use only layers declared before it,
# and configuring fails if one of its files includes a header of a layer that it does not use. Likewise, a file in one of its
# PARTS may include only that part and those listed before it.
function(amble_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "FOLDER" "PARTS;USES;PUBLIC;PRIVATE")
    set(root "${PROJECT_SOURCE_DIR}/${layer_FOLDER}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/*.cpp" "${root}/*.h")
    add_library(amble_${name} STATIC ${sources})
    amble_conventions(amble_${name})
    amble_unity_by_folder(amble_${name})
    target_link_libraries(amble_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})

    set(visible ${layer_FOLDER})
    foreach(used IN LISTS layer_USES)
        if(NOT TARGET amble_${used})
            message(FATAL_ERROR "Layer ${name} uses ${used}, which is not an earlier layer.")
        endif()
        get_target_property(inherited amble_${used} AMBLE_VISIBLE)
        list(APPEND visible ${inherited})
        target_link_libraries(amble_${name} PUBLIC amble_${used})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(amble_${name} PROPERTIES AMBLE_VISIBLE "${visible}")

    list(JOIN visible "|" allowed)
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" includes REGEX "^#include \"")
        cmake_path(GET source PARENT_PATH part)
        cmake_path(GET part FILENAME part)
        list(FIND layer_PARTS "${part}" place)
        if(layer_PARTS AND place LESS 0)
            message(FATAL_ERROR "${source} is in none of its layer's parts.")
        elseif(layer_PARTS)
            list(SUBLIST layer_PARTS ${place} -1 later)
            list(POP_FRONT later)
            list(JOIN later "|" later)
            if(later AND includes MATCHES "\"${layer_FOLDER}/(${later})/")
                message(FATAL_ERROR "${source} includes the later part ${CMAKE_MATCH_1}.")
            endif()
        endif()
        list(FILTER includes EXCLUDE REGEX "^#include \"(${allowed})/")
        if(includes)
            message(FATAL_ERROR "${source} reaches outside its layer: ${includes}")
        endif()
    endforeach()
endfunction()

# How the sources of core/learn are compiled. LibTorch's headers take 20 s to read. Its kernels do the work, so the code
# that calls them needs little optimising, but for the two files that have loops of their own.
function(amble_tune_learn target)
    target_precompile_headers(${target} PRIVATE <torch/nn.h>)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
    set_source_files_properties("${root}/core/learn/ops/winograd.cpp" "${root}/core/learn/ops/silhouette_templates.cpp"
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O3>)
endfunction()
