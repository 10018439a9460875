#include "core/workflows/extraction/handover.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/safetensors.h"
#include "core/system/files.h"

namespace amble {

void writeHandover(const Path& file, const std::string& signature, const std::vector<Track>& tracks) {
    Safetensors contents{.metadata = {{"settings", signature}}};
    std::vector<int> firsts;
    for (const Track& track : tracks) {
        const std::string_view bytes = bytesOf<TrackBox>(track.boxes);
        contents.tensors[std::to_string(firsts.size())] = {"U8", {std::ssize(bytes)}, bytes};
        firsts.push_back(track.first);
    }
    contents.tensors["firsts"] = {"I32", {std::ssize(firsts)}, bytesOf<int>(firsts)};
    writeCacheFile(file, contents.encode());
}

std::optional<std::vector<Track>> readHandover(const Path& file, const std::string& signature) {
    try {
        const std::string bytes = readFile(file);
        Safetensors contents = Safetensors::decode(bytes, toText(file));
        if (contents.metadata["settings"] != signature)
            return {};
        std::vector<Track> tracks;
        for (const int first : contents.tensors["firsts"].copy<int>())
            tracks.push_back({first, contents.tensors[std::to_string(tracks.size())].copy<TrackBox>()});
        return tracks;
    } catch (const Error&) {
        return {};
    }
}

} // namespace amble
