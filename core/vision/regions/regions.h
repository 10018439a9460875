#pragma once

#include "core/base/safetensors.h"
#include "core/base/text.h"

#include <opencv2/core/mat.hpp>

#include <memory>

namespace amble {

/// Why a frame of a walk is not among its regions. The cache stores these numbers.
enum class Drop : std::uint8_t {
    Trimmed = 1,
    Jump = 2,
    AtEdge = 3,
    Empty = 4,
    Resampled = 5,
    NoNextFrame = 6,
    Hidden = 7,
    Frozen = 8,
    SlowMotion = 9
};

/// A phrase that completes "Dropped: ".
std::string describe(Drop reason);

/// What a network sees of one walk: a picture for each step. A video with fewer frames than steps repeats its
/// pictures, which are stored once.
class Regions {
public:
    /// `pictures` are float images of one size; `frames` says which frame each shows. Those of one frame must be
    /// equal.
    static std::string encode(const std::vector<cv::Mat>& pictures, const std::vector<int>& frames,
                              const std::map<int, Drop>& dropped, bool mirrored = false);
    /// Takes what encode() made.
    explicit Regions(std::string bytes);
    /// Maps a file of the same. `verify` reads all of it to check its checksum.
    static Regions open(const Path& file, bool verify);

    [[nodiscard]] int steps() const { return int(m_frames.size()); }
    /// pictures × height × width × channels half floats.
    [[nodiscard]] const TensorView& values() const { return m_values; }
    /// For each step, which of those pictures it shows.
    [[nodiscard]] const std::vector<std::int64_t>& order() const { return m_order; }
    /// One step's half floats.
    [[nodiscard]] std::string_view bytesOfStep(int step) const;
    /// One step as a float image.
    [[nodiscard]] cv::Mat picture(int step) const;
    [[nodiscard]] const std::vector<int>& frames() const { return m_frames; }
    [[nodiscard]] const std::map<int, Drop>& dropped() const { return m_dropped; }
    /// Whether the pictures are the mirror images of the video's.
    [[nodiscard]] bool mirrored() const { return m_mirrored; }

private:
    Regions() = default;
    void read(std::string_view bytes, const std::string& name, bool verify);

    std::shared_ptr<const void> m_storage;
    TensorView m_values;
    std::vector<std::int64_t> m_order;
    std::vector<int> m_frames;
    std::map<int, Drop> m_dropped;
    bool m_mirrored = false;
};

} // namespace amble
