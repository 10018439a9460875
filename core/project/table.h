#pragma once

#include "core/base/text.h"

#include <functional>

namespace amble {

using Row = std::vector<std::string>;

/// Splits delimited text as RFC 4180 has it, and trims each cell. An unclosed quote is an error that names
/// `source`.
std::vector<Row> parseDelimited(std::string_view text, char separator, const std::string& source);

constexpr std::uintmax_t largestTable = 256U << 20U;

struct Table {
    Row header;
    std::map<int, Row> rows; ///< By row number, counted from 1, and as wide as the header. No blank ones.
};

/// Reads CSV, TSV, or the first sheet of an xlsx file that has a header. The header is the first row that passes
/// `isHeader`, which also decides the separator. The header is empty if no row passes.
Table readTable(const Path& file, const std::function<bool(const Row&)>& isHeader);

/// CSV that a spreadsheet opens as UTF-8, from the mark that a file of it starts with. A cell that it would take
/// for a formula gets a leading apostrophe.
std::string formatCsv(const std::vector<Row>& rows, bool forFile = true);

/// A LaTeX tabular that needs no package. The cells stay text.
std::string formatLatex(const std::vector<Row>& rows);

} // namespace amble
