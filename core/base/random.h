#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace amble {

/// Seeded numbers that are the same under every standard library, which <random>'s distributions are not.
class Random {
public:
    /// Each `stream` of one seed is independent of the others.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : m_engine(seed * 0x9E3779B97F4A7C15ULL + stream) {}

    std::uint64_t bits() { return m_engine(); }
    /// From 0 up to, and not including, `count`.
    int below(int count) { return int(bits() % std::uint64_t(count)); }
    float between(float low, float high) { return low + (high - low) * float(bits() >> 40U) / float(1U << 24U); }

    /// Normal but for its tails, which end at about 3.5 deviations.
    float normal(float mean, float deviation) {
        float sum = 0;
        for (int i = 0; i < 4; ++i)
            sum += between(-1, 1);
        return mean + deviation * 0.866F * sum;
    }

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (int i = int(items.size()); i > 1; --i)
            std::swap(items[i - 1], items[below(i)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace amble
