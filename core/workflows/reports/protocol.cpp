#include "core/workflows/reports/protocol.h"

#include "core/base/error.h"
#include "core/methods/resources.h"
#include "core/methods/toml_tables.h"
#include "core/workflows/library/import_plan.h"
#include <QString>

namespace amble {

namespace {

std::vector<PublishedScore> publishedUnder(const Protocol& protocol) {
    Tables tables = parseTables(resourceText("published.toml"), "published.toml");
    std::vector<PublishedScore> scores;
    for (const std::string& condition : protocol.conditions)
        for (auto& [key, table] : tables)
            if (textOf(table, "protocol") == protocol.name)
                scores.push_back({textOf(table, "method"), condition, table.number(condition, 0, 0, 1)});
    return scores;
}

Protocol readProtocol(const std::string& name, Settings& table) {
    const auto condition = [&](const char* key) {
        return QString::fromStdString(textOf(table, key))
            .replace("{test_people}", QString::fromStdString(textOf(table, "test_people")))
            .toStdString();
    };
    Protocol protocol{name,
                      condition("test_where"),
                      condition("train_where"),
                      condition("gallery_where"),
                      textOf(table, "across"),
                      split(textOf(table, "conditions"), ','),
                      table.integer("people", 0, 0, INT_MAX)};
    std::erase(protocol.conditions, "");
    protocol.published = publishedUnder(protocol);
    return protocol;
}

const std::vector<Protocol>& protocols() {
    static const auto all = [] {
        std::vector<Protocol> list;
        for (auto& [name, table] : parseTables(resourceText("layouts.toml"), "layouts.toml"))
            if (!name.empty())
                list.push_back(readProtocol(name, table));
        return list;
    }();
    return all;
}

} // namespace

const Protocol& Protocol::named(const std::string& name) {
    const auto found = std::ranges::find(protocols(), lowerAscii(name), &Protocol::name);
    if (found == protocols().end())
        throw Error(Fault::Usage, "There is no protocol '{}'.{}", name, offerNames(name, layoutNames()));
    return *found;
}

const Protocol* Protocol::of(const Run& run) {
    const auto found = std::ranges::find_if(protocols(), [&](const Protocol& each) {
        return each.testWhere == run.split.testWhere && each.trainWhere == run.split.trainWhere &&
               each.galleryWhere == run.galleryWhere;
    });
    return found == protocols().end() || run.split.target != "person" ? nullptr : &*found;
}

} // namespace amble
