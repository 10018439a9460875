#include "core/workflows/library/view_lists.h"

#include "core/base/phrase.h"
#include "core/project/table.h"
#include "core/system/files.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace amble {

void addListedViews(ImportPlan& plan) {
    std::map<std::pair<int, int>, ImportPlan::Item*> items; // by person and sequence
    std::set<Path> packs;
    const auto number = [](const std::string& text) { return QString::fromStdString(text).toInt(); };
    for (ImportPlan::Item& item : plan.items) {
        items[{number(labelOf(item.labels, "person")), number(labelOf(item.labels, "sequence"))}] = &item;
        packs.insert(item.source.path.parent_path().parent_path().parent_path());
    }
    static const QRegularExpression listName(R"(-A-(\d+)_)");
    bool any = false;
    for (const Path& pack : packs)
        for (const QFileInfo& folder : QDir(toQt(pack)).entryInfoList({"*IDList*"}, QDir::Dirs))
            for (const QFileInfo& list : QDir(folder.filePath()).entryInfoList({"IDList_*.csv"}, QDir::Files)) {
                const std::string view = listName.match(list.fileName()).captured(1).toStdString();
                const Path file = fromQt(list.filePath());
                for (const Row& row :
                     view.empty() ? std::vector<Row>() : parseDelimited(readTextFile(file), ',', toText(file)))
                    if (const auto item =
                            row.size() < 4 ? items.end() : items.find({number(row[0]), number(row[1])});
                        item != items.end()) {
                        item->second->stretches.push_back({{number(row[2]), number(row[3])}, {{"view", view}}});
                        any = true;
                    }
            }
    if (!any)
        plan.notes.emplace_back(
            phrase("No list of views was found beside the silhouettes, so each pass is one walk with no view."));
}

} // namespace amble
