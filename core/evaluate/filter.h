#pragma once

#include "core/base/text.h"

#include <set>

namespace amble {

/// A condition on labels, such as `condition=nm & sequence=01..04` or `view!=000,180`.
///
/// Terms joined by `&` must all hold, and `|` separates alternatives. A term lists values with commas. `a..b` is a
/// range in natural order, and `*x` is any value that ends in x. Double quotes keep a value as it is. An empty
/// filter passes everything.
class Filter {
public:
    Filter() = default;
    explicit Filter(const std::string& text);

    [[nodiscard]] bool empty() const { return m_alternatives.empty(); }
    [[nodiscard]] bool passes(const Labels& labels) const;
    /// Throws, listing what there is, if a term asks for a label or for values that nothing has.
    void requireKnown(const std::vector<Labels>& all) const;

    /// A filter that does not spell out one `value` of the label `name`, and passes the same others. A range that
    /// ends
    /// in that value becomes a list of the `known` values in it.
    static std::string without(const std::string& text, const std::string& name, const std::string& value,
                               const std::vector<std::string>& known);
    /// The term that picks exactly these values.
    static std::string term(const std::string& name, const std::vector<std::string>& values);

private:
    struct Value {
        std::string text;
        bool literal = false;

        [[nodiscard]] bool covers(const std::string& value) const;
        /// Whether it spells out this normalised name, alone or as the end of a range.
        [[nodiscard]] bool names(const std::string& name) const;
    };
    struct Term {
        std::string name;
        bool negated = false;
        std::vector<Value> values;
    };

    static std::vector<Term> parseTerms(const std::string& text);

    std::vector<std::vector<Term>> m_alternatives;
};

/// The values that a label takes, in natural order.
std::vector<std::string> valuesOf(const std::vector<Labels>& all, const std::string& name);
std::set<std::string> labelNamesOf(const std::vector<Labels>& all);

} // namespace amble
