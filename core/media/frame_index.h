#pragma once

#include "core/base/text.h"

#include <cstdint>

namespace amble {

/// Which packet of a video file carries each frame, and where decoding can start.
struct FrameIndex {
    struct Entry {
        std::int64_t packet = 0;
        std::int64_t position = 0; ///< In the file. With the size and stamp, it finds the packet after a seek.
        std::int64_t size = 0;
        std::int64_t stamp = 0; ///< Decoding time, in the stream's units.
        std::int64_t frame = 0; ///< The first frame that is whole when decoding starts here.
    };

    std::vector<Entry> entries;        ///< Keyframes, in order.
    std::vector<std::int32_t> frameOf; ///< For each packet, its frame in display order, or -1.
    std::vector<double> times;         ///< For each frame, in seconds from the first.
    std::string damage;

    /// Reads the index from `cacheFile`, or else builds it and tries to leave it there.
    static FrameIndex of(const Path& video, const Path& cacheFile);
};

} // namespace amble
