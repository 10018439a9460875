#include "core/project/table.h"

#include "core/base/error.h"
#include "core/system/files.h"

#include <freexl.h>

namespace amble {
namespace {

constexpr std::uintmax_t largestFile = 256U << 20U;
constexpr double mostCells = 5e7;

std::string cellText(const void* book, unsigned row, unsigned short column) {
    FreeXL_CellValue cell{};
    if (freexl_get_cell_value(book, row, column, &cell) != FREEXL_OK || cell.type == FREEXL_CELL_NULL)
        return {};
    if (cell.type == FREEXL_CELL_INT)
        return std::to_string(cell.value.int_value);
    return cell.type == FREEXL_CELL_DOUBLE ? fmt::to_string(cell.value.double_value)
                                           : trimmed(cell.value.text_value);
}

std::vector<std::vector<Row>> readSheets(const Path& file) {
    const void* book = nullptr;
    const int status = freexl_open_xlsx(toText(file).c_str(), &book);
    const std::unique_ptr<const void, decltype(&freexl_close)> closer(book, freexl_close);
    unsigned count = 0;
    if (status != FREEXL_OK || freexl_get_worksheets_count(book, &count) != FREEXL_OK)
        throw Error(Fault::BadInput, "{} is missing, damaged or not an xlsx workbook.", toText(file));
    std::vector<std::vector<Row>> sheets(count);
    for (unsigned sheet = 0; sheet < count; ++sheet) {
        unsigned rows = 0;
        unsigned short columns = 0;
        freexl_select_active_worksheet(book, static_cast<unsigned short>(sheet));
        freexl_worksheet_dimensions(book, &rows, &columns);
        if (double(rows) * columns > mostCells)
            throw Error(Fault::BadInput, "{} has a sheet of more than {} cells.", toText(file), mostCells);
        sheets[sheet].resize(rows);
        for (unsigned row = 0; row < rows; ++row)
            for (unsigned short column = 0; column < columns; ++column)
                sheets[sheet][row].push_back(cellText(book, row, column));
    }
    return sheets;
}

Table tableOf(std::vector<Row> rows, const std::function<bool(const Row&)>& isHeader, const Path& file) {
    Table table;
    const auto filled = [](const std::string& cell) { return !cell.empty(); };
    for (int i = 0; i < int(rows.size()); ++i) {
        Row& row = rows[i];
        if (table.header.empty()) {
            if (isHeader(row))
                table.header = row;
        } else if (std::ranges::any_of(row, filled) && row != table.header) {
            if (row.size() > table.header.size() &&
                std::any_of(row.begin() + std::ssize(table.header), row.end(), filled))
                throw Error(Fault::BadInput,
                            "{}, row {}: there are more cells than the header has. Put quotes around a value that "
                            "holds the separator.",
                            toText(file), i + 1);
            row.resize(table.header.size());
            table.rows[i + 1] = std::move(row);
        }
    }
    return table;
}

/// Appends the text of the quoted cell that opens at `at`, and returns the place of its closing quote.
std::size_t readQuoted(std::string_view text, std::size_t at, std::string& cell) {
    for (++at; at < text.size(); ++at) {
        if (text[at] == '"' && text.substr(at, 2) != "\"\"")
            return at;
        cell += text[at];
        at += text[at] == '"' ? 1 : 0;
    }
    return std::string_view::npos;
}

} // namespace

std::vector<Row> parseDelimited(std::string_view text, char separator, const std::string& source) {
    std::vector<Row> rows(1);
    std::string cell;
    bool blank = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"' && blank) {
            at = readQuoted(text, at, cell);
            if (at == std::string_view::npos)
                throw Error(Fault::BadInput, "{}, row {}: a quote is never closed.", source, rows.size());
            blank = false;
        } else if (c == separator || c == '\n' || c == '\r') {
            rows.back().push_back(trimmed(cell));
            cell.clear();
            blank = true;
            if (c != separator)
                rows.emplace_back();
            at += text.substr(at, 2) == "\r\n" ? 1 : 0;
        } else {
            cell += c;
            blank = blank && c == ' ';
        }
    }
    rows.back().push_back(trimmed(cell));
    return rows;
}

Table readTable(const Path& file, const std::function<bool(const Row&)>& isHeader) {
    if (is_regular_file(file) && file_size(file) > largestFile)
        throw Error(Fault::BadInput, "{} is larger than the limit of {} MiB for a table.", toText(file),
                    largestFile >> 20U);
    if (lowerAscii(toText(file.extension())) == ".xlsx") {
        for (auto& sheet : readSheets(file))
            if (Table table = tableOf(std::move(sheet), isHeader, file); !table.header.empty())
                return table;
        return {};
    }
    const std::string text = readTextFile(file);
    for (const char separator : {',', ';', '\t', '|'})
        if (Table table = tableOf(parseDelimited(text, separator, toText(file)), isHeader, file);
            !table.header.empty())
            return table;
    return {};
}

std::string formatCsv(const std::vector<Row>& rows) {
    std::string text = "\xEF\xBB\xBF";
    for (Row row : rows) {
        for (std::string& cell : row) {
            QString quoted = QString::fromStdString(cell);
            bool isNumber = false;
            quoted.toDouble(&isNumber);
            if (!isNumber && cell.find_first_of("=+-@\t\r") == 0)
                quoted.prepend('\'');
            const bool special = cell.find_first_of("\",;\r\n") != std::string::npos;
            cell = (special ? '"' + quoted.replace('"', "\"\"") + '"' : quoted).toStdString();
        }
        text += join(row, ",") + "\r\n";
    }
    return text;
}

} // namespace amble
