#pragma once

#include "core/project/project.h"

namespace amble {

/// Which value of a label each digit key gives. The project stores them, so that a key keeps its value.
class LabelKeys {
public:
    static constexpr std::size_t digits = 10;

    explicit LabelKeys(Project& project) : m_project(project) {}

    /// The value on each key, or nothing. Free keys first go to those of `values` that have none.
    std::vector<std::string> offer(const std::string& label, const std::vector<std::string>& values);
    /// Notes a use. A value without a key takes a free one, or else the longest unused.
    void use(const std::string& label, const std::string& value);
    /// Frees the value's key, and leaves the others where they are.
    void release(const std::string& label, const std::string& value);

private:
    struct Key {
        std::string value;
        int lastUse = 0;
    };
    std::vector<Key> load(const std::string& label);
    void store(const std::string& label, const std::vector<Key>& keys);

    Project& m_project;
};

} // namespace amble
