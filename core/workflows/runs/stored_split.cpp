#include "core/workflows/runs/stored_split.h"

#include "core/base/phrase.h"
#include "core/methods/toml_tables.h"

namespace amble {

SplitOptions storedSplit(Project& project) {
    const Settings split = parseTables(project.setting("split"), phrase("The stored split")).at("");
    if (split.values().empty())
        return {};
    return {textOf(split, "target"), textOf(split, "test_where"), textOf(split, "train_where")};
}

void storeSplit(Project& project, const SplitOptions& split) {
    const Settings values(
        {}, {{"target", split.target}, {"test_where", split.testWhere}, {"train_where", split.trainWhere}});
    project.setSetting("split", formatTables({{"", values}}));
}

} // namespace amble
