#pragma once

#include "core/base/text.h"

#include <optional>

namespace amble {

/// One [section] of a Darknet .cfg file. A missing or senseless value is an error that names the file and the line.
class DarknetSection {
public:
    /// All sections of a file, after its leading [net].
    static std::vector<DarknetSection> readLayers(const Path& file);

    /// Without its brackets.
    [[nodiscard]] const std::string& type() const { return m_type; }
    [[nodiscard]] std::string text(const std::string& key) const { return labelOf(m_values, key); }
    /// Without a fallback, the key must be there.
    [[nodiscard]] int integer(const std::string& key, int least, int most, std::optional<int> fallback = {}) const;
    /// A list with commas. It is empty where the key is missing.
    [[nodiscard]] std::vector<float> numbers(const std::string& key) const;
    /// Throws, blaming the key's value.
    [[noreturn]] void reject(const std::string& key) const;

private:
    std::string m_file;
    int m_line = 0;
    std::string m_type;
    Labels m_values;
};

} // namespace amble
