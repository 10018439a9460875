#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace amble {

using Setting = std::variant<bool, std::int64_t, double, std::string>;

/// The `name` of each entry of a registry.
template <typename Entry>
std::vector<std::string> namesOf(const std::vector<Entry>& entries) {
    std::vector<std::string> names(entries.size());
    std::ranges::transform(entries, names.begin(), &Entry::name);
    return names;
}

/// The named values that configure one part, such as a network: one table of a recipe.
///
/// A part reads each value once, giving its default and range. Reading stores the default, so afterwards the table
/// is complete and says exactly what ran, and rejectUnread() finds misspelt names.
class Settings {
public:
    Settings() = default;
    /// `where` starts every error message, as in "my.toml, [training]".
    explicit Settings(std::string where, std::map<std::string, Setting> values = {});

    bool flag(const std::string& name, bool fallback);
    int integer(const std::string& name, int fallback, int least, int most);
    double number(const std::string& name, double fallback, double least, double most);
    std::string text(const std::string& name);
    /// The first choice is the default.
    std::string choice(const std::string& name, const std::vector<std::string>& choices);
    /// The same among the entries of a registry.
    template <typename Entry>
    const Entry& pick(const char* name, const std::vector<Entry>& entries) {
        return *std::ranges::find(entries, choice(name, namesOf(entries)), &Entry::name);
    }

    void set(const std::string& name, Setting value) { m_values[name] = std::move(value); }
    void setDefault(const std::string& name, const Setting& value) { m_values.try_emplace(name, value); }
    void erase(const std::string& name) {
        m_values.erase(name);
        std::erase_if(m_fields, [&](const Field& field) { return field.name == name; });
    }
    void rejectUnread() const;

    /// What a value may be; a form is built from these.
    struct Field {
        std::string name;
        double least = 0;
        double most = 0;
        std::vector<std::string> choices;
    };
    [[nodiscard]] const std::vector<Field>& fields() const { return m_fields; }
    [[nodiscard]] const std::map<std::string, Setting>& values() const { return m_values; }
    /// The values as one line of text, the same for equal settings.
    [[nodiscard]] std::string signature() const;

private:
    Setting& read(Field field, const Setting& fallback);

    std::string m_where;
    std::map<std::string, Setting> m_values;
    std::vector<Field> m_fields;
};

} // namespace amble
