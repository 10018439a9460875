#pragma once

#include <string>
#include <vector>

namespace amble {

/// A file under resources/, which is compiled into the program.
std::string resourceText(const std::string& path);
/// The starter model, as safetensors.
inline std::string starterWeights() {
    return resourceText("starter.safetensors");
}

/// The names of the files in a folder under resources/, without their extensions.
std::vector<std::string> resourceNames(const std::string& folder);

} // namespace amble
