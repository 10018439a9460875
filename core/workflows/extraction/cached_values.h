#pragma once

// A list of plain values in a file of the cache, with a signature of what they were computed from.

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/safetensors.h"
#include "core/system/files.h"

#include <optional>

namespace amble {

template <typename T>
void cacheValues(const Path& file, const std::string& signature, const std::vector<T>& values) {
    const std::string_view bytes = bytesOf<T>(values);
    writeCacheFile(
        file, Safetensors{{{"values", {"U8", {std::ssize(bytes)}, bytes}}}, {{"signature", signature}}}.encode());
}

/// None where the file is absent, damaged or of another signature.
template <typename T>
std::optional<std::vector<T>> cachedValues(const Path& file, const std::string& signature) {
    try {
        const std::string bytes = readFile(file);
        Safetensors contents = Safetensors::decode(bytes, toText(file));
        if (contents.metadata["signature"] != signature)
            return {};
        return contents.tensors["values"].copy<T>();
    } catch (const Error&) {
        return {};
    }
}

} // namespace amble
