#pragma once

#include "core/base/error.h"
#include "core/system/files.h"

#include <nlohmann/json.hpp>

namespace amble {

/// Parses a file and hands it to `read`. Whatever is wrong with it becomes an error that names the file.
template <typename Read>
auto readJsonFile(const Path& file, Read read) {
    try {
        return read(nlohmann::json::parse(readFile(file)));
    } catch (const nlohmann::json::exception& failure) {
        throw Error(Fault::BadInput, "{} is damaged: {}", toText(file), failure.what());
    }
}

inline void writeJsonFile(const Path& file, const nlohmann::json& value) {
    writeFile(file, value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

} // namespace amble
