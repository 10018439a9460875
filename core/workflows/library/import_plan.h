#pragma once

#include "core/media/video.h"
#include "core/workflows/library/sources.h"

namespace amble {

struct ImportOptions {
    std::vector<Path> paths;
    std::string pattern;
    /// With no pattern and no layout, a layout that fits every source is used.
    std::string layout;
    Path labelTable;
    /// The true frame rate, in place of what the sources say.
    std::optional<double> fps;
};

/// What an import would do. Making a plan reads names only, and changes nothing.
struct ImportPlan {
    /// A walk that a data set's own lists define, by the numbers of its files.
    struct Stretch {
        FrameRange numbers;
        Labels labels;
    };
    struct Item {
        Source source;
        Labels labels;
        std::vector<Stretch> stretches;
    };
    std::vector<Item> items;
    std::optional<FrameRate> rate;
    std::vector<std::string> notes;
    std::vector<std::string> problems;
    /// Where some items are archives: the options for the real plan, which is made once they are unpacked. Its
    /// paths are those of the other items.
    std::optional<ImportOptions> afterUnpacking;
};

ImportPlan planImport(const ImportOptions& options, Progress& progress);

std::vector<std::string> layoutNames();

} // namespace amble
