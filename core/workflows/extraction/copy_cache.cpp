#include "core/workflows/extraction/copy_cache.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/safetensors.h"
#include "core/system/files.h"

#include <ranges>

namespace amble {

void cacheCopies(const Path& file, const std::string& signature, const std::vector<WalkPair>& pairs) {
    const auto copies = pairs | std::views::keys | std::ranges::to<std::vector>();
    const auto originals = pairs | std::views::values | std::ranges::to<std::vector>();
    const Safetensors contents{{{"copies", {"I32", {std::ssize(pairs)}, bytesOf<int>(copies)}},
                                {"originals", {"I32", {std::ssize(pairs)}, bytesOf<int>(originals)}}},
                               {{"walks", signature}}};
    try {
        writeCacheFile(file, contents.encode());
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the next search is made again
    }
}

std::optional<std::vector<WalkPair>> cachedCopies(const Path& file, const std::string& signature, int walks) {
    try {
        const std::string bytes = readFile(file);
        Safetensors contents = Safetensors::decode(bytes, toText(file));
        if (contents.metadata["walks"] != signature)
            return {};
        std::vector<WalkPair> pairs;
        for (const auto [copy, original] :
             std::views::zip(contents.tensors["copies"].copy<int>(), contents.tensors["originals"].copy<int>())) {
            if (original < 0 || copy <= original || copy >= walks)
                return {};
            pairs.emplace_back(copy, original);
        }
        return pairs;
    } catch (const Error&) {
        return {};
    }
}

} // namespace amble
