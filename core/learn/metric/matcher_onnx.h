#pragma once

#include "core/learn/metric/matcher.h"

namespace amble {

/// A matcher as a part of an ONNX model.
class OnnxMatcher {
public:
    explicit OnnxMatcher(const Matcher& matcher) : m_bytes(matcher.bytes()) {}

    /// A model that Model::onnx() gave, with the further input `cycles` and output `matcher`.
    [[nodiscard]] std::string addTo(std::string_view model) const;
    /// That input for one walk's windows, as floats.
    [[nodiscard]] Sequence prepare(const Sequence& sequence, std::span<const Window> windows) const;

private:
    std::string m_bytes;
};

} // namespace amble
