#include "core/project/table.h"

#include "core/base/error.h"
#include "core/project/workbook.h"
#include "core/system/files.h"
#include <ranges>

namespace amble {
namespace {

constexpr auto formulaSigns = "=+-@\t\r";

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
            for (std::string& cell : row)
                if (cell.starts_with('\'') && cell.find_first_of(formulaSigns, 1) == 1)
                    cell.erase(0, 1); // as formatCsv() puts it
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
    requireFileSize(file, largestTable, phrase("a table"));
    if (const std::string extension = lowerAscii(toText(file.extension()));
        extension.starts_with(".xls") || extension == ".ods") {
        for (std::vector<Row>& sheet : readWorkbook(file))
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

std::string formatCsv(const std::vector<Row>& rows, bool forFile) {
    std::string text = forFile ? "\xEF\xBB\xBF" : "";
    for (Row row : rows) {
        for (std::string& cell : row) {
            QString quoted = QString::fromStdString(cell);
            bool isNumber = false;
            quoted.toDouble(&isNumber);
            if (!isNumber && cell.find_first_of(formulaSigns) == 0)
                quoted.prepend('\'');
            const bool special = cell.find_first_of("\",;\r\n") != std::string::npos;
            cell = (special ? '"' + quoted.replace('"', "\"\"") + '"' : quoted).toStdString();
        }
        text += join(row, ",") + "\r\n";
    }
    return text;
}

std::string formatLatex(const std::vector<Row>& rows) {
    static const std::map<char, std::string> spelt{{'\\', "\\textbackslash{}"},
                                                   {'~', "\\textasciitilde{}"},
                                                   {'^', "\\textasciicircum{}"},
                                                   {'<', "\\textless{}"},
                                                   {'>', "\\textgreater{}"},
                                                   {'|', "\\textbar{}"},
                                                   {'[', "{[}"},
                                                   {'*', "{*}"},
                                                   {'\n', " "}};
    const auto escaped = [](const std::string& cell) {
        std::string text;
        for (const char sign : cell)
            text += spelt.contains(sign)
                        ? spelt.at(sign)
                        : std::string(std::string_view("#$%&_{}").contains(sign) ? "\\" : "") + sign;
        return text;
    };
    std::string text =
        std::format("\\begin{{tabular}}{{{}}}\n\\hline\n", std::string(rows.empty() ? 1 : rows[0].size(), 'l'));
    for (const Row& row : rows)
        text += join(row | std::views::transform(escaped) | std::ranges::to<Row>(), " & ") +
                (&row == rows.data() ? " \\\\\n\\hline\n" : " \\\\\n");
    return text + "\\hline\n\\end{tabular}\n";
}

} // namespace amble
