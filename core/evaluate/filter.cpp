#include "core/evaluate/filter.h"

#include "core/base/error.h"
#include "core/system/names.h"

#include <algorithm>
#include <ranges>

namespace amble {
namespace {

std::vector<std::string> splitOutsideQuotes(const std::string& text, char separator) {
    std::vector<std::string> parts(1);
    bool quoted = false;
    for (const char c : text) {
        quoted = quoted != (c == '"');
        if (c == separator && !quoted)
            parts.emplace_back();
        else
            parts.back() += c;
    }
    return parts;
}

std::string inQuotes(const std::string& value) {
    std::string doubled;
    for (const char c : value)
        doubled.append(c == '"' ? 2 : 1, c);
    return value.find_first_of("\",&|*.") == std::string::npos ? value : '"' + doubled + '"';
}

std::string unquoted(const std::string& text) {
    std::string plain;
    for (std::size_t i = 1; i + 1 < text.size(); i += text[i] == '"' ? 2 : 1)
        plain += text[i];
    return plain;
}

} // namespace

Filter::Filter(const std::string& text) {
    if (!trimmed(text).empty())
        std::ranges::transform(splitOutsideQuotes(text, '|'), std::back_inserter(m_alternatives), parseTerms);
}

std::vector<Filter::Term> Filter::parseTerms(const std::string& text) {
    std::vector<Term> terms;
    for (const std::string& part : splitOutsideQuotes(text, '&')) {
        const auto mark = part.find('=');
        if (mark == std::string::npos || trimmed(part.substr(0, mark)).empty())
            throw Error(Fault::Usage, "'{}' is not a condition. Write one as label=value, such as scenario=d3.",
                        trimmed(part));
        const bool negated = part[mark - 1] == '!';
        Term term{lowerAscii(trimmed(part.substr(0, negated ? mark - 1 : mark))), negated};
        for (const std::string& typed : splitOutsideQuotes(part.substr(mark + 1), ',')) {
            const std::string value = trimmed(typed);
            const bool literal = value.size() > 1 && value.starts_with('"') && value.ends_with('"');
            const std::string given = literal ? unquoted(value) : value;
            term.values.push_back({given, literal});
            if (normalName(given) != given)
                term.values.push_back({normalName(given), literal});
        }
        terms.push_back(std::move(term));
    }
    return terms;
}

bool Filter::Value::covers(const std::string& value) const {
    if (value == text || literal || value.empty())
        return value == text;
    if (const auto dots = text.find(".."); dots != std::string::npos) {
        // With a letter behind each, 1 and 001 tie in natural order; only the letter then decides.
        return naturalLess(text.substr(0, dots) + "a", value + "b") &&
               naturalLess(value + "a", text.substr(dots + 2) + "b");
    }
    return text.starts_with('*') && value.ends_with(text.substr(1));
}

bool Filter::passes(const Labels& labels) const {
    const auto holds = [&](const Term& term) {
        const std::string value = labelOf(labels, term.name);
        return std::ranges::any_of(term.values, [&](const Value& wanted) { return wanted.covers(value); }) !=
               term.negated;
    };
    return empty() || std::ranges::any_of(m_alternatives,
                                          [&](const auto& terms) { return std::ranges::all_of(terms, holds); });
}

void Filter::requireKnown(const std::vector<Labels>& all) const {
    for (const Term& term : m_alternatives | std::views::join) {
        std::vector<std::string> values = valuesOf(all, term.name);
        if (values.empty()) {
            const auto names = labelNamesOf(all);
            throw Error(Fault::Usage, "No walk has the label '{}'.{} The labels are: {}.", term.name,
                        didYouMean(term.name, {names.begin(), names.end()}), join({names.begin(), names.end()}));
        }
        const auto known = [&](const Value& wanted) {
            return wanted.text.empty() ||
                   std::ranges::any_of(values, [&](const std::string& value) { return wanted.covers(value); });
        };
        if (!term.negated && std::ranges::none_of(term.values, known)) {
            values.resize(std::min<std::size_t>(values.size(), 30));
            throw Error(Fault::Usage, "No walk has {}={}. Its values include: {}.", term.name,
                        term.values.front().text, join(values));
        }
    }
}

bool Filter::Value::names(const std::string& name) const {
    const std::size_t dots = literal ? std::string::npos : text.find("..");
    return normalName(text) == name || (dots != std::string::npos && (normalName(text.substr(0, dots)) == name ||
                                                                      normalName(text.substr(dots + 2)) == name));
}

std::string Filter::without(const std::string& text, const std::string& name, const std::string& value,
                            const std::vector<std::string>& known) {

    bool changed = false;
    const auto rewritten = [&](const Term& each) {
        std::vector<std::string> values;
        for (const Value& one : each.values)
            if (each.name != name || !one.names(value)) {
                values.push_back(one.literal ? inQuotes(one.text) : one.text);
            } else {
                changed = true;
                const auto stays = [&](const std::string& other) {
                    return one.covers(other) && normalName(other) != value;
                };
                values.append_range(known | std::views::filter(stays) | std::views::transform(inQuotes));
            }
        return each.name + (each.negated ? "!=" : "=") + (values.empty() ? forgottenName : join(values, ","));
    };
    std::vector<std::string> alternatives;
    for (const std::vector<Term>& terms : Filter(text).m_alternatives)
        alternatives.push_back(join({std::from_range, terms | std::views::transform(rewritten)}, " & "));
    return changed ? join(alternatives, " | ") : text;
}

std::string Filter::term(const std::string& name, const std::vector<std::string>& values) {
    return name + "=" + join(values | std::views::transform(inQuotes) | std::ranges::to<std::vector>(), ",");
}

std::vector<std::string> valuesOf(const std::vector<Labels>& all, const std::string& name) {
    std::set<std::string> seen;
    for (const Labels& labels : all)
        seen.insert(labelOf(labels, name));
    seen.erase("");
    std::vector<std::string> values(seen.begin(), seen.end());
    std::ranges::sort(values, naturalLess);
    return values;
}

std::set<std::string> labelNamesOf(const std::vector<Labels>& all) {
    std::set<std::string> names;
    for (const Labels& labels : all)
        for (const auto& [name, value] : labels)
            names.insert(name);
    return names;
}

} // namespace amble
