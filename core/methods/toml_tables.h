#pragma once

#include "core/base/settings.h"

namespace amble {

/// A TOML document of plain values. The table named "" holds those above the first heading.
using Tables = std::map<std::string, Settings>;

/// Errors call the text `source`. Names of tables and keys are read in lower case.
Tables parseTables(const std::string& text, const std::string& source);
std::string formatTables(const Tables& tables);

/// Reads "true", "3" and "0.5" as TOML does, and anything else as text.
Setting parseSetting(const std::string& text);

/// The value as text; empty where it is not set.
std::string textOf(const Settings& settings, const std::string& name);

} // namespace amble
