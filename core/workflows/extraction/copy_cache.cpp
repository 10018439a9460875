#include "core/workflows/extraction/copy_cache.h"

#include "core/workflows/extraction/cached_values.h"

#include <array>

namespace amble {
namespace {

/// A WalkPair that can be copied as bytes, which std::pair cannot.
using StoredPair = std::array<int, 2>;

} // namespace

void cacheCopies(const Path& file, const std::string& signature, const std::vector<WalkPair>& pairs) {
    std::vector<StoredPair> stored;
    stored.reserve(pairs.size());
    for (const auto& [copy, original] : pairs)
        stored.push_back({copy, original});
    try {
        cacheValues(file, signature, stored);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the next search is made again
    }
}

std::optional<std::vector<WalkPair>> cachedCopies(const Path& file, const std::string& signature, int walks) {
    const auto stored = cachedValues<StoredPair>(file, signature);
    if (!stored)
        return {};
    std::vector<WalkPair> pairs;
    for (const auto& [copy, original] : *stored) {
        if (original < 0 || copy <= original || copy >= walks)
            return {};
        pairs.emplace_back(copy, original);
    }
    return pairs;
}

} // namespace amble
