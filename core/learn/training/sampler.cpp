#include "core/learn/training/sampler.h"

#include "core/base/random.h"
#include <set>

namespace amble {

Sampler::Sampler(std::vector<Window> windows, const TrainingOptions& options)
    : m_windows(std::move(windows)), m_size(options.batch), m_perClass(options.windowsPerClass),
      m_seed(~options.seed) {
    if (m_perClass > 0)
        for (const Window& window : m_windows)
            m_byClass[window.label].push_back(window);
}

std::vector<Window> Sampler::batch(std::int64_t step) {
    if (m_perClass > 0)
        return batchByClass(step);
    std::vector<Window> batch;
    for (std::int64_t place = step * m_size; std::ssize(batch) < m_size; ++place) {
        if (const std::int64_t pass = place / std::ssize(m_windows); pass != m_pass) {
            m_pass = pass;
            m_order = m_windows;
            Random(m_seed, pass).shuffle(m_order);
        }
        batch.push_back(m_order[place % std::ssize(m_windows)]);
    }
    return batch;
}

std::vector<Window> Sampler::batchByClass(std::int64_t step) const {
    Random random(m_seed, step);
    std::vector<const std::vector<Window>*> classes;
    for (const auto& [label, windows] : m_byClass)
        classes.push_back(&windows);
    random.shuffle(classes);
    std::vector<Window> batch;
    std::set<int> taken; // of the current class's windows, which repeat only once all are taken
    for (int i = 0; i < m_size; ++i) {
        const std::vector<Window>& windows = *classes[i / m_perClass % classes.size()];
        if (i % m_perClass == 0)
            taken.clear();
        int place = random.below(int(windows.size()));
        while (taken.size() < windows.size() && !taken.insert(place).second)
            place = random.below(int(windows.size()));
        batch.push_back(windows[place]);
    }
    return batch;
}

} // namespace amble
