#pragma once

#include "core/learn/data/examples.h"
#include "core/learn/training/training_options.h"

namespace amble {

/// Chooses each step's windows from the seed and the step's number alone.
///
/// By default it runs through all windows in an order that is shuffled for each pass. Where the options ask for
/// several windows per class, as metric losses need, it draws classes and then windows of each.
class Sampler {
public:
    Sampler(std::vector<Window> windows, const TrainingOptions& options);

    std::vector<Window> batch(std::int64_t step);

private:
    [[nodiscard]] std::vector<Window> batchByClass(std::int64_t step) const;

    std::vector<Window> m_windows;
    std::map<int, std::vector<Window>> m_byClass;
    int m_size;
    int m_perClass;
    std::uint64_t m_seed;
    std::int64_t m_pass = -1;
    std::vector<Window> m_order;
};

} // namespace amble
