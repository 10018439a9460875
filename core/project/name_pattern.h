#pragma once

#include "core/base/text.h"

#include <QRegularExpression>

#include <optional>

namespace amble {

/// Reads labels from the end of a path, in any letter case.
class NamePattern {
public:
    /// `{label}` stands for a value, `*` for anything and `?` for one character; `/` reaches into the folders
    /// above. A value that `*` follows ends at the first character that is no letter or digit.
    static NamePattern fromTemplate(const std::string& pattern);
    /// Each named group is a label.
    static NamePattern fromRegex(const std::string& regex);

    /// `path` comes without its extension.
    [[nodiscard]] std::optional<Labels> match(const Path& path) const;

private:
    QRegularExpression m_regex;
};

} // namespace amble
