#pragma once

#include <string>
#include <string_view>

namespace amble {

/// As one Zstandard frame.
std::string compress(std::string_view bytes);
/// Undoes compress(). Errors call the file `name`.
std::string decompress(std::string_view frame, const std::string& name);

} // namespace amble
