#include "core/project/name_pattern.h"

#include "core/base/error.h"
#include "core/project/edits.h"
#include "core/system/files.h"

namespace amble {

NamePattern NamePattern::fromTemplate(const std::string& pattern) {
    static const QRegularExpression token(R"(\{\s*([A-Za-z_]\w*)\s*\}(?=(\*)?)|.)");
    QString regex;
    for (const auto& found : token.globalMatch(QString::fromStdString(trimmed(pattern)))) {
        const QString text = found.captured();
        if (found.hasCaptured(1))
            regex += "(?<" + found.captured(1) + (found.hasCaptured(2) ? R"(>[\p{L}\p{M}\p{N}]+))" : ">[^/]+?)");
        else if (text == "{" || text == "}")
            throw Error(Fault::Usage, "The pattern '{}' has a stray {}. Write a label as {{person}}.", pattern,
                        text.toStdString());
        else if (text == "*" || text == "?")
            regex += text == "*" ? "[^/]*" : "[^/]";
        else
            regex += QRegularExpression::escape(text == "\\" ? "/" : text);
    }
    NamePattern result = fromRegex(regex.toStdString());
    if (!result.m_regex.isValid() || result.m_regex.captureCount() == 0)
        throw Error(Fault::Usage,
                    "The pattern '{}' must name each of its labels once, as in '{{person}}_{{view}}'.", pattern);
    return result;
}

NamePattern NamePattern::fromRegex(const std::string& regex) {
    NamePattern result;
    result.m_regex = QRegularExpression(QString::fromStdString("(?:^|/)(?:" + regex + ")$"),
                                        QRegularExpression::CaseInsensitiveOption);
    return result;
}

std::optional<Labels> NamePattern::match(const Path& path) const {
    const auto found = m_regex.match(toQt(path).normalized(QString::NormalizationForm_C));
    if (!found.hasMatch())
        return {};
    Labels labels;
    for (const QString& name : m_regex.namedCaptureGroups())
        if (!name.isEmpty())
            edits::setLabel(labels, name.toStdString(), found.captured(name).toStdString());
    return labels;
}

} // namespace amble
