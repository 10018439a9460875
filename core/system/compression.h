#pragma once

#include "core/base/safetensors.h"

#include <optional>

namespace amble {

/// As one Zstandard frame.
std::string compress(std::string_view bytes);
/// Undoes compress(). Errors call the file `name`.
std::string decompress(std::string_view frame, const std::string& name);

/// A safetensors file whose only tensor is these bytes, compressed.
std::string compressedFile(std::string_view bytes);
/// The bytes that compressedFile() was given. None for another kind of file.
std::optional<std::string> decompressedFile(const Safetensors& file, const std::string& name);

} // namespace amble
