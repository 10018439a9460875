#include "core/vision/runtime/darknet_layout.h"

#include "core/base/error.h"
#include "core/system/files.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace amble {

std::vector<DarknetSection> DarknetSection::readLayers(const Path& file) {
    constexpr std::uintmax_t mostBytes = 1U << 20U;
    requireFileSize(file, mostBytes, phrase("a network's layout"));
    std::vector<DarknetSection> sections;
    for (int number = 0; const std::string& raw : split(readTextFile(file), '\n')) {
        ++number;
        const std::string line = trimmed(raw.substr(0, raw.find_first_of("#;")));
        const std::size_t equals = line.find('=');
        if (line.starts_with('[') && line.ends_with(']')) {
            DarknetSection& section = sections.emplace_back();
            section.m_file = toText(file);
            section.m_line = number;
            section.m_type = line.substr(1, line.size() - 2);
        } else if (equals != std::string::npos && !sections.empty()) {
            sections.back().m_values.try_emplace(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
        } else if (!line.empty()) {
            throw Error(Fault::BadInput, "{}, line {}: this is no Darknet layout.", toText(file), number);
        }
    }
    if (sections.size() < 2 || sections.front().type() != "net")
        throw Error(Fault::BadInput, "{} does not describe a detector.", toText(file));
    sections.erase(sections.begin());
    return sections;
}

int DarknetSection::integer(const std::string& key, int least, int most, std::optional<int> fallback) const {
    const std::vector<float> values = numbers(key);
    if (values.empty() && fallback)
        return *fallback;
    if (values.size() != 1 || values[0] != std::clamp(std::round(values[0]), float(least), float(most)))
        reject(key);
    return int(values[0]);
}

std::vector<float> DarknetSection::numbers(const std::string& key) const {
    std::vector<float> values;
    if (!m_values.contains(key))
        return values;
    for (const std::string& part : split(text(key), ',')) {
        const std::string digits = trimmed(part);
        const char* end = digits.data() + digits.size();
        if (const auto read = std::from_chars(digits.data(), end, values.emplace_back());
            read.ec != std::errc() || read.ptr != end || !(std::abs(values.back()) < 1e6F))
            reject(key);
    }
    return values;
}

void DarknetSection::reject(const std::string& key) const {
    throw Error(Fault::BadInput, "{}, line {}: Amble cannot use the layer [{}] with {}={}.", m_file, m_line, m_type,
                key, text(key));
}

} // namespace amble
