#pragma once

// Tracks that one process of a job has found, in a file of the cache, for the leader to store.

#include "core/base/text.h"
#include "core/base/track.h"

#include <optional>

namespace amble {

/// `signature` spells out the settings that found them.
void writeHandover(const Path& file, const std::string& signature, const std::vector<Track>& tracks);
/// None where the file is absent, damaged or of other settings.
std::optional<std::vector<Track>> readHandover(const Path& file, const std::string& signature);

} // namespace amble
