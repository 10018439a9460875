#pragma once

// The result of the last search for copies, which each training run, fold and review would otherwise repeat.

#include "core/base/text.h"
#include "core/vision/regions/copy_search.h"

#include <optional>

namespace amble {

/// `signature` stands for the walks that were searched, in their order. A read-only project keeps nothing.
void cacheCopies(const Path& file, const std::string& signature, const std::vector<WalkPair>& pairs);
/// None where the file is absent, damaged or of other walks. `walks` is their number.
std::optional<std::vector<WalkPair>> cachedCopies(const Path& file, const std::string& signature, int walks);

} // namespace amble
