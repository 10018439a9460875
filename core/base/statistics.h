#pragma once

#include <algorithm>
#include <vector>

namespace amble {

/// The value that the share `level` of `values` lies below; zero if there are none.
template <typename T>
T quantile(std::vector<T> values, double level) {
    if (values.empty())
        return {};
    const auto place =
        values.begin() + std::ptrdiff_t(std::min(level * double(values.size()), double(values.size() - 1)));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

template <typename T>
T median(std::vector<T> values) {
    return quantile(std::move(values), 0.5);
}

} // namespace amble
