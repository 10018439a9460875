#include "core/exchange/fields.h"

#include "core/base/error.h"
#include "core/project/edits.h"
#include "core/project/table.h"
#include "core/system/files.h"

#include <QFile>

#include <cmath>
#include <set>

namespace amble {
namespace {

/// Attributes that the tools set themselves. A label of such a name travels behind the prefix.
const std::set<std::string> reserved{"score",    "track_id", "keyframe",   "occluded", "outside",
                                     "rotation", "is_crowd", "visibility", "ignored"};
constexpr std::string_view labelPrefix = "label:";

} // namespace

std::optional<double> numberIn(std::string text) {
    std::ranges::replace(text, ',', '.');
    bool isNumber = false;
    const double value = QByteArrayView(text).toDouble(&isNumber);
    constexpr double largest = 2e9;
    return isNumber && std::abs(value) < largest ? std::optional(value) : std::nullopt;
}

double requireNumber(const std::string& text, const std::string& where) {
    if (const auto number = numberIn(trimmed(text)))
        return *number;
    throw Error(Fault::BadInput, "{}: '{}' is not a number.", where, text.substr(0, 40));
}

int requireWhole(const std::string& text, const std::string& where) {
    const double number = requireNumber(text, where);
    if (number != std::floor(number))
        throw Error(Fault::BadInput, "{}: '{}' is not a whole number.", where, text);
    return int(number);
}

bool hasExtension(const Path& file, std::initializer_list<const char*> extensions) {
    return std::ranges::count(extensions, lowerAscii(toText(file.extension()))) > 0;
}

std::string startOf(const Path& file) {
    QFile in(file);
    std::string start = in.open(QIODevice::ReadOnly) ? in.read(4096).toStdString() : "";
    std::erase_if(start, [](unsigned char c) { return c == 0 || c > 127; });
    return start;
}

std::string stemOf(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return toText(toPath(trimmed(name)).stem());
}

std::map<int, std::vector<std::string>> fieldsOf(const std::string& text, const std::string& source) {
    const auto count = [&](char c) { return std::ranges::count(text, c); };
    // Where another sign separates the fields, commas are decimal ones, and about as many.
    char separator = count(',') > 0 && 2 * count(',') >= count(' ') ? ',' : ' ';
    for (const char each : {'|', '\t', ';'})
        if (count(each) > 0 && 2 * count(each) >= count(','))
            separator = each;
    std::map<int, std::vector<std::string>> lines;
    for (int number = 1; Row& row : parseDelimited(text, separator, source)) {
        if (separator == ' ')
            std::erase(row, "");
        while (!row.empty() && row.back().empty())
            row.pop_back();
        if (!row.empty() && !row.front().starts_with('#'))
            lines[number] = std::move(row);
        ++number;
    }
    return lines;
}

std::map<int, std::vector<std::string>> readFields(const Path& file) {
    return fieldsOf(readTextFile(file), toText(file));
}

std::vector<std::string> readNames(const Path& file) {
    std::vector<std::string> names;
    for (const std::string& line : split(readTextFile(file), '\n'))
        if (!trimmed(line).empty())
            names.push_back(trimmed(line));
    return names;
}

Labels attributesOf(const Mark& mark, bool tracking) {
    Labels all{{"score", std::format("{}", mark.score)}};
    for (const auto& [name, value] : mark.attributes)
        all[reserved.contains(name) || name.starts_with(labelPrefix) ? std::string(labelPrefix) + name : name] =
            value;
    if (tracking)
        all.insert({{"track_id", std::to_string(mark.track.value_or(-1))},
                    {"keyframe", mark.keyframe ? "True" : "False"}});
    return all;
}

void setAttribute(Mark& mark, const std::string& name, const std::string& value, const std::string& where) {
    const std::string key = lowerAscii(trimmed(name));
    if (trimmed(value).empty() || key.empty() || key == labelPrefix)
        return;
    if (key == "score")
        mark.score = float(requireNumber(value, where));
    else if (key == "track_id")
        mark.track = requireWhole(value, where);
    else if (key == "keyframe")
        mark.keyframe = mark.byHand = isTrue(value);
    else if (key == "occluded")
        mark.occluded = isTrue(value);
    else if (!reserved.contains(key))
        edits::setLabel(mark.attributes, key.starts_with(labelPrefix) ? key.substr(labelPrefix.size()) : key,
                        value);
}

bool isTrue(const std::string& text) {
    return std::set<std::string>{"1", "true", "yes"}.contains(lowerAscii(trimmed(text)));
}

} // namespace amble
