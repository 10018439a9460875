#pragma once

#include "core/base/text.h"

#include <functional>

namespace amble {

/// A parser, and a sound input to start from. It may throw Error; anything else is a fault.
struct FuzzTarget {
    std::string name;
    std::string seed;
    std::function<void(const std::string& bytes)> parse;
};
const std::vector<FuzzTarget>& fuzzTargets();

/// An xlsx file of one sheet, from the XML of its sheet, shared strings and styles.
void writeWorkbook(const Path& file, const std::vector<std::string>& parts);

} // namespace amble
