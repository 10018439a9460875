#include "core/project/workbook.h"

#include "core/base/error.h"
#include "core/system/files.h"
#include "core/system/xml.h"

#include <zip.h>

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <set>

namespace amble {
namespace {

constexpr std::int64_t mostCells = 20'000'000;

class Package {
public:
    explicit Package(const Path& file)
        : m_name(toText(file)), m_archive(zip_open(m_name.c_str(), ZIP_RDONLY, nullptr), zip_discard) {
        if (!exists(file))
            throw Error(Fault::Missing, "{} does not exist.", m_name);
        if (!m_archive)
            throw Error(Fault::BadInput,
                        "{} is no xlsx workbook, or it is damaged or has a password. Save it again as xlsx or CSV.",
                        m_name);
    }

    /// Empty where there is no such part.
    [[nodiscard]] pugi::xml_document part(const std::string& name) const {
        zip_stat_t entry{};
        if (zip_stat(m_archive.get(), name.c_str(), ZIP_FL_NOCASE, &entry) < 0)
            return {};
        if (entry.size > largestTable)
            throw Error(Fault::BadInput, "{} unpacks to more than the limit of {} MiB for a table.", m_name,
                        largestTable >> 20U);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> in(zip_fopen_index(m_archive.get(), entry.index, 0),
                                                                   zip_fclose);
        std::string bytes(entry.size, '\0');
        char beyond = 0; // the checksum is tested on reading past the end
        if (!in || zip_fread(in.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
            zip_fread(in.get(), &beyond, 1) != 0)
            throw Error(Fault::BadInput, "{} is damaged: {} cannot be unpacked.", m_name, name);
        return parseXml(bytes, m_name + ", " + name);
    }

private:
    std::string m_name;
    std::unique_ptr<zip_t, void (*)(zip_t*)> m_archive;
};

/// A string may be in runs of several fonts. Its <rPh> children are a guide to pronunciation, and no part of it.
std::string stringOf(pugi::xml_node item) {
    QString text = childNamed(item, "t").child_value();
    for (const pugi::xml_node run : childrenNamed(item, "r"))
        text += childNamed(run, "t").child_value();
    return text.replace("_x000D_", "").replace("_x005F_", "_").toStdString();
}

/// The row and column of a reference such as B7, counted from 0.
std::pair<int, int> placeOf(const QString& reference) {
    static const QRegularExpression form("^([A-Z]{1,3})([1-9][0-9]{0,6})$");
    const QRegularExpressionMatch match = form.match(reference);
    int column = 0;
    for (const QChar letter : match.captured(1))
        column = 26 * column + letter.unicode() - 'A' + 1;
    return {match.captured(2).toInt() - 1, column - 1};
}

class Workbook {
public:
    explicit Workbook(const Path& file) : m_file(file), m_package(file), m_book(m_package.part("xl/workbook.xml")) {
        if (!childNamed(m_book, "workbook"))
            throw Error(Fault::BadInput, "{} is no xlsx workbook. Save it again as xlsx or CSV.", toText(file));
        const pugi::xml_document strings = m_package.part("xl/sharedStrings.xml");
        std::ranges::transform(childrenNamed(strings.document_element(), "si"), std::back_inserter(m_strings),
                               stringOf);
        const pugi::xml_document styles = m_package.part("xl/styles.xml");
        std::map<int, QString> formats{{14, "d"}, {15, "d"}, {16, "d"}, {17, "d"},  {18, "h"},
                                       {19, "h"}, {20, "h"}, {21, "h"}, {22, "d h"}};
        for (const pugi::xml_node format :
             childrenNamed(childNamed(styles.document_element(), "numFmts"), "numFmt"))
            formats[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").as_string();
        static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.|general)");
        for (const pugi::xml_node style : childrenNamed(childNamed(styles.document_element(), "cellXfs"), "xf"))
            m_formats << formats[style.attribute("numFmtId").as_int()].toLower().remove(literal);
        m_from1904 = childNamed(m_book.document_element(), "workbookPr").attribute("date1904").as_bool();
    }

    std::vector<std::vector<Row>> sheets() {
        const pugi::xml_document links = m_package.part("xl/_rels/workbook.xml.rels");
        std::vector<std::vector<Row>> all;
        std::set<std::string> seen;
        for (const pugi::xml_node sheet : childrenNamed(childNamed(m_book.document_element(), "sheets"), "sheet")) {
            const auto id = sheet.find_attribute(
                [](pugi::xml_attribute each) { return std::string_view(each.name()).ends_with(":id"); });
            const std::string target = links.document_element()
                                           .find_child_by_attribute("Id", id.as_string())
                                           .attribute("Target")
                                           .as_string();
            if (std::string_view(sheet.attribute("state").as_string("visible")) == "visible" &&
                seen.insert(target).second)
                all.push_back(rowsOf(m_package.part(target.starts_with('/') ? target.substr(1) : "xl/" + target)
                                         .document_element()));
        }
        return all;
    }

private:
    [[nodiscard]] std::string numberOf(double value, const QString& format) const {
        const bool day = format.contains('d') || format.contains('y');
        if (const bool time = format.contains('h'); (day || time) && std::abs(value) < 1e6) {
            const QDateTime start(m_from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30), {0, 0}, QTimeZone::UTC);
            return start.addSecs(std::llround(value * 86400))
                .toString(QString(day ? "yyyy-MM-dd " : "") + (time ? "HH:mm:ss" : ""))
                .trimmed()
                .toStdString();
        }
        const auto padding = format.count('0') == format.size() && value == std::floor(value)
                                 ? std::min<qsizetype>(format.size(), 30)
                                 : 0;
        return QString::number(value, 'g', 15)
            .rightJustified(padding, '0')
            .toStdString(); // spreadsheets show 15 digits
    }

    [[nodiscard]] std::string textOf(pugi::xml_node cell) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = childNamed(cell, "v").text();
        if (type == "inlineStr")
            return stringOf(childNamed(cell, "is"));
        if (type == "e" || (childNamed(cell, "f") && type != "str" && *value.get() == 0) ||
            (type == "s" && value.as_ullong() >= m_strings.size()))
            throw Error(Fault::BadInput,
                        "{}, cell {}: it holds an error, or a formula that has not been worked out. Save it again "
                        "from a spreadsheet.",
                        toText(m_file), cell.attribute("r").as_string());
        if (type == "s")
            return m_strings[value.as_ullong()];
        if (type == "b")
            return value.as_bool() ? "TRUE" : "FALSE";
        return type == "n" && *value.get() != 0
                   ? numberOf(value.as_double(), m_formats.value(cell.attribute("s").as_int()))
                   : value.get();
    }

    void put(std::vector<Row>& rows, int row, int column, std::string text) {
        m_cells += std::max<std::int64_t>(0, row + 1 - std::ssize(rows)) + std::ssize(text) / 32 + 1;
        m_cells += std::max<std::int64_t>(0, column + 1 - (row < std::ssize(rows) ? std::ssize(rows[row]) : 0));
        if (m_cells > mostCells)
            throw Error(Fault::BadInput, "{} has more than the limit of {} cells.", toText(m_file), mostCells);
        rows.resize(std::max<std::size_t>(rows.size(), row + 1));
        rows[row].resize(std::max<std::size_t>(rows[row].size(), column + 1));
        rows[row][column] = std::move(text);
    }

    std::vector<Row> rowsOf(pugi::xml_node sheet) {
        std::vector<Row> rows;
        int row = -1;
        for (const pugi::xml_node line : childrenNamed(childNamed(sheet, "sheetData"), "row")) {
            row = std::max(row + 1, placeOf(QString("A") + line.attribute("r").as_string()).first);
            int column = -1;
            for (const pugi::xml_node cell : childrenNamed(line, "c")) {
                column = std::max(column + 1, placeOf(cell.attribute("r").as_string()).second);
                if (std::string text = trimmed(textOf(cell)); !text.empty())
                    put(rows, row, column, std::move(text));
            }
        }
        for (const pugi::xml_node merged : childrenNamed(childNamed(sheet, "mergeCells"), "mergeCell")) {
            const QString range = merged.attribute("ref").as_string();
            const auto [top, left] = placeOf(range.section(':', 0, 0));
            const int bottom = std::min(placeOf(range.section(':', 1)).first, int(rows.size()) - 1);
            for (int below = top + 1; top >= 0 && below <= bottom && left < std::ssize(rows[top]); ++below)
                put(rows, below, left, rows[top][left]);
        }
        return rows;
    }

    Path m_file;
    Package m_package;
    pugi::xml_document m_book;
    std::vector<std::string> m_strings;
    QStringList m_formats; ///< By style.
    bool m_from1904 = false;
    std::int64_t m_cells = 0;
};

} // namespace

std::vector<std::vector<Row>> readWorkbook(const Path& file) {
    return Workbook(file).sheets();
}

} // namespace amble
