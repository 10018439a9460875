#include "core/learn/data/examples.h"

namespace amble {

Windowing::Windowing(Settings& settings)
    : length(settings.integer("length", 25, 1, whole)), stride(settings.integer("stride", 5, 1, 1000)),
      leastLength(std::min(length, settings.integer("least_length", 1000, 1, 1000))) {}

std::vector<Window> Windowing::cut(int sequence, int steps, int label) const {
    std::vector<Window> windows;
    const int span = std::min(length, steps);
    for (int start = 0; steps >= leastLength && start + span <= steps; start += stride)
        windows.push_back({sequence, start, span, label});
    return windows;
}

} // namespace amble
