#pragma once

#include "core/project/table.h"

namespace amble {

/// The sheets of an xlsx file that are not hidden, as text. A whole number keeps the zeros that its format pads it
/// with, a date is written as 2024-01-31, and a merged cell's value fills its column.
std::vector<std::vector<Row>> readWorkbook(const Path& file);

} // namespace amble
