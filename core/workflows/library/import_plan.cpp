#include "core/workflows/library/import_plan.h"

#include "core/base/error.h"
#include "core/methods/resources.h"
#include "core/methods/toml_tables.h"
#include "core/project/annotation.h"
#include "core/project/label_table.h"
#include "core/project/name_pattern.h"
#include "core/system/archive.h"
#include "core/workflows/library/view_lists.h"

namespace amble {
namespace {

struct Layout {
    std::vector<NamePattern> patterns;
    double fps = 0;
    bool listsViews = false;
};

const std::map<std::string, Layout>& layouts() {
    static const auto all = [] {
        std::map<std::string, Layout> list;
        for (auto& [name, table] : parseTables(resourceText("layouts.toml"), "layouts.toml"))
            if (!name.empty()) {
                list[name] = {
                    {}, table.number("fps", 25, minFrameRate, maxFrameRate), table.flag("lists_views", false)};
                for (const char* key : {"regex", "opengait_regex"})
                    if (const std::string regex = textOf(table, key); !regex.empty())
                        list[name].patterns.push_back(NamePattern::fromRegex(regex));
            }
        return list;
    }();
    return all;
}

std::optional<Labels> match(const std::vector<NamePattern>& patterns, const Source& source) {
    const Path path = sequencePathOf(source.path);
    for (const NamePattern& pattern : patterns) {
        if (const auto labels = pattern.match(path))
            return labels;
        // Archives often unpack with one more level of folders.
        if (const auto labels = pattern.match(path.parent_path()); labels && holdsImages(source.path))
            return labels;
    }
    return {};
}

const Layout* chooseLayout(const ImportOptions& options, const std::vector<Source>& sources, ImportPlan& plan) {
    if (!options.layout.empty()) {
        if (!layouts().contains(lowerAscii(options.layout)))
            throw Error(Fault::Usage, "There is no layout '{}'.{}", options.layout,
                        offerNames(options.layout, layoutNames()));
        return &layouts().at(lowerAscii(options.layout));
    }
    if (options.pattern.empty() && options.labelTable.empty() && !sources.empty())
        for (const auto& [name, layout] : layouts())
            if (std::ranges::all_of(
                    sources, [&](const Source& source) { return match(layout.patterns, source).has_value(); })) {
                plan.notes.push_back(phrase("The names follow the layout {}, which gives the labels.", name));
                return &layout;
            }
    return nullptr;
}

void applyPattern(const std::vector<NamePattern>& patterns, const std::string& what, ImportPlan& plan) {
    std::vector<std::string> misfits;
    for (auto& [source, labels, stretches] : plan.items) {
        if (const auto found = match(patterns, source))
            labels = mergedLabels(labels, *found);
        else
            misfits.push_back(source.name);
    }
    if (!misfits.empty() && misfits.size() == plan.items.size())
        throw Error(Fault::Usage,
                    "{} fits no name, such as {}. It must cover the whole name without its extension.", what,
                    misfits.front());
    if (!misfits.empty())
        plan.notes.push_back(phrase("{} does not fit, and gives no labels to: {}.", what, someOf(misfits)));
}

void applyTable(const Path& file, ImportPlan& plan) {
    LabelTable table(file);
    std::vector<std::string> unlisted;
    for (auto& [source, labels, stretches] : plan.items) {
        const Labels listed = table.labelsFor(source.path);
        labels = mergedLabels(labels, listed);
        if (listed.empty())
            unlisted.push_back(source.name);
    }
    if (!unlisted.empty())
        plan.notes.push_back(phrase("{} gives no labels to: {}.", toText(file), someOf(unlisted)));
    if (const auto unused = table.unusedRows(); !unused.empty())
        plan.notes.push_back(phrase("These rows of {} match no video: {}.", toText(file), join(unused)));
}

} // namespace

std::vector<std::string> layoutNames() {
    std::vector<std::string> names;
    for (const auto& [name, layout] : layouts())
        names.push_back(name);
    return names;
}

ImportPlan planImport(const ImportOptions& options, Progress& progress) {
    requireGivenRate(options.fps);
    ImportPlan plan;
    const std::vector<Source> sources = findSources(options.paths, plan.problems, progress);
    for (const Source& source : sources)
        plan.items.push_back({source});
    if (std::ranges::any_of(sources, isArchive, &Source::path)) {
        plan.afterUnpacking = options;
        std::erase_if(plan.afterUnpacking->paths, [&](const Path& given) {
            std::vector<std::string> reported;
            const auto own = findSources({given}, reported, progress);
            return own.empty() || isArchive(own.front().path);
        });
        plan.notes.push_back(
            phrase("Archives are unpacked into the project, and their files get their labels then."));
        return plan;
    }
    if (const Layout* layout = chooseLayout(options, sources, plan)) {
        applyPattern(layout->patterns, phrase("The layout") + " " + options.layout, plan);
        plan.rate = {layout->fps, "layout"};
        if (layout->listsViews)
            addListedViews(plan);
    }
    if (!options.pattern.empty())
        applyPattern({NamePattern::fromTemplate(options.pattern)},
                     phrase("The pattern") + " '" + options.pattern + "'", plan);
    if (!options.labelTable.empty())
        applyTable(options.labelTable, plan);
    if (options.fps)
        plan.rate = {*options.fps, "given"};
    return plan;
}

} // namespace amble
