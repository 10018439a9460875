#include "core/base/settings.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace amble {

Settings::Settings(std::string where, std::map<std::string, Setting> values)
    : m_where(std::move(where)), m_values(std::move(values)) {}

Setting& Settings::read(Field field, const Setting& fallback) {
    Setting& value = m_values.try_emplace(field.name, fallback).first->second;
    if (std::ranges::find(m_fields, field.name, &Field::name) == m_fields.end())
        m_fields.push_back(std::move(field));
    return value;
}

bool Settings::flag(const std::string& name, bool fallback) {
    if (const auto* value = std::get_if<bool>(&read({.name = name}, fallback)))
        return *value;
    throw Error(Fault::Usage, "{}: {} must be true or false.", m_where, name);
}

int Settings::integer(const std::string& name, int fallback, int least, int most) {
    const auto* value =
        std::get_if<std::int64_t>(&read({name, double(least), double(most)}, std::int64_t(fallback)));
    if (!value || *value < least || *value > most)
        throw Error(Fault::Usage, "{}: {} must be a whole number from {} to {}.", m_where, name, least, most);
    return int(*value);
}

double Settings::number(const std::string& name, double fallback, double least, double most) {
    Setting& stored = read({name, least, most}, fallback);
    if (const auto* whole = std::get_if<std::int64_t>(&stored))
        stored = double(*whole);
    if (const auto* value = std::get_if<double>(&stored); value && *value >= least && *value <= most)
        return *value;
    throw Error(Fault::Usage, "{}: {} must be a number from {} to {}.", m_where, name, least, most);
}

std::string Settings::text(const std::string& name) {
    if (const auto* value = std::get_if<std::string>(&read({.name = name}, std::string())))
        return *value;
    throw Error(Fault::Usage, "{}: {} must be a text in quotes.", m_where, name);
}

std::string Settings::choice(const std::string& name, const std::vector<std::string>& choices) {
    auto* value = std::get_if<std::string>(&read({.name = name, .choices = choices}, choices.front()));
    if (value) {
        *value = lowerAscii(trimmed(*value));
        if (std::ranges::contains(choices, *value))
            return *value;
    }
    throw Error(Fault::Usage, "{}: {} must be one of {}.{}", m_where, name, join(choices),
                value ? didYouMean(*value, choices) : "");
}

void Settings::rejectUnread() const {
    const std::vector<std::string> known = namesOf(m_fields);
    for (const auto& [name, value] : m_values)
        if (!std::ranges::contains(known, name))
            throw Error(Fault::Usage, "{}: there is no setting '{}'.{}", m_where, name, offerNames(name, known));
}

std::string Settings::signature() const {
    std::string text;
    for (const auto& [name, value] : m_values)
        text += name + "=" + std::visit([](const auto& v) { return std::format("{}", v); }, value) + ";";
    return text;
}

} // namespace amble
