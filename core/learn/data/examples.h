#pragma once

#include "core/base/labelled_box.h"
#include "core/base/safetensors.h"
#include "core/base/settings.h"

#include <functional>
#include <memory>
#include <span>

namespace amble {

/// One step of a sequence is height × width × channels.
struct InputShape {
    int height = 0;
    int width = 0;
    int channels = 0;
    bool flow = false;    ///< The first two channels are horizontal and vertical flow, with zero for no motion.
    int maskChannel = -1; ///< The channel that is a silhouette.
};

/// A walk's regions.
struct Sequence {
    TensorView values; ///< pictures × height × width × channels half floats
    std::shared_ptr<const void> owner;
    std::span<const std::int64_t> order; ///< Each step's picture; may be empty where there is one for each.
};

/// Gives a sequence by its number. Sequences are asked for as they are needed, so they need not all fit in memory,
/// and by several threads at once.
using SequenceLoader = std::function<Sequence(int sequence)>;

/// The stretch of a sequence that a network sees at once.
struct Window {
    int sequence = 0;
    int start = 0;
    int length = 0;
    int label = 0;
    /// If above zero, only this many steps are seen: those that `draw` seeds, in no order.
    int sampled = 0;
    std::uint64_t draw = 0;

    [[nodiscard]] int steps() const { return sampled > 0 ? sampled : length; }
};

/// Gives the true boxes of a window of one frame, for training a detector.
using BoxLoader = std::function<std::vector<LabelledBox>(const Window&)>;

/// A recipe's [windows] table.
struct Windowing {
    explicit Windowing(Settings& settings);

    /// The longest window, which takes in a whole walk.
    static constexpr int whole = 1000;

    /// A sequence shorter than `length` is one window, and one shorter than `leastLength` has none.
    [[nodiscard]] std::vector<Window> cut(int sequence, int steps, int label) const;

    int length;
    int stride;
    int leastLength;
};

} // namespace amble
