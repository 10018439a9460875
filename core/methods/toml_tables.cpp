#include "core/methods/toml_tables.h"

#include "core/base/error.h"
#include "core/base/text.h"

// toml++ 3.4 asserts things that bad input such as `[$` breaks, and under NDEBUG lets the compiler assume them.
// With neither, such input reaches its usual errors.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include <sstream>

namespace amble {
namespace {

std::optional<Setting> settingOf(const toml::node& node) {
    if (const auto* value = node.as_boolean())
        return value->get();
    if (const auto* value = node.as_integer())
        return value->get();
    if (const auto* value = node.as_floating_point())
        return value->get();
    if (const auto* value = node.as_string())
        return value->get();
    return {};
}

Settings settingsOf(const toml::table& table, const std::string& where, bool top) {
    Settings settings(where);
    for (const auto& [key, node] : table) {
        if (const auto value = settingOf(node))
            settings.set(lowerAscii(key.str()), *value);
        else if (!top || !node.is_table())
            throw Error(Fault::BadInput, "{}: {} must be a number, a text, true or false.", where, key.str());
    }
    return settings;
}

} // namespace

Tables parseTables(const std::string& text, const std::string& source) {
    try {
        const toml::table document = toml::parse(text);
        Tables tables{{"", settingsOf(document, source, true)}};
        for (const auto& [key, node] : document)
            if (const auto* table = node.as_table())
                tables[lowerAscii(key.str())] =
                    settingsOf(*table, fmt::format("{}, [{}]", source, key.str()), false);
        return tables;
    } catch (const toml::parse_error& failure) {
        throw Error(Fault::BadInput, "{}, line {}: {}.", source, failure.source().begin.line,
                    failure.description());
    }
}

std::string formatTables(const Tables& tables) {
    toml::table document;
    for (const auto& [name, settings] : tables) {
        toml::table& table =
            name.empty() ? document : *document.insert(name, toml::table()).first->second.as_table();
        for (const auto& [key, value] : settings.values())
            std::visit([&](const auto& plain) { table.insert(key, plain); }, value);
    }
    std::ostringstream text;
    text << document << '\n';
    return text.str();
}

Setting parseSetting(const std::string& text) {
    try {
        return settingOf(*toml::parse("value = " + text).get("value")).value_or(text);
    } catch (const toml::parse_error&) {
        return text;
    }
}

std::string textOf(const Settings& settings, const std::string& name) {
    const auto found = settings.values().find(name);
    return found == settings.values().end()
               ? ""
               : std::visit([](const auto& v) { return fmt::to_string(v); }, found->second);
}

} // namespace amble
