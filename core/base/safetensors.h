#pragma once

#include <cstdint>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace amble {

/// A tensor whose bytes someone else owns.
struct TensorView {
    std::string type; ///< As the format spells it: F32, F16, I64, I32, U8 and so on.
    std::vector<std::int64_t> shape;
    std::string_view bytes;

    template <typename T>
    [[nodiscard]] std::vector<T> copy() const {
        std::vector<T> values(bytes.size() / sizeof(T));
        bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(T));
        return values;
    }
};

/// The contents of a safetensors file: data and text only, so reading one never runs code.
struct Safetensors {
    std::map<std::string, TensorView> tensors;
    std::map<std::string, std::string> metadata;

    /// Adds a checksum to the metadata.
    [[nodiscard]] std::string encode() const;
    /// What encode() puts before the tensors' bytes, which follow in order.
    [[nodiscard]] std::string header() const;
    /// The views point into `bytes`. Errors call the file `name`. With `verify`, a checksum is checked if present.
    static Safetensors decode(std::string_view bytes, const std::string& name, bool verify = true);
};

} // namespace amble
