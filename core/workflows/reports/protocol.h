#pragma once

#include "core/workflows/runs/run.h"

namespace amble {

/// A figure of someone else's.
struct PublishedScore {
    std::string method;

    std::string condition;
    double rank1 = 0;
};

/// How a public data set is usually split and scored, from resources/layouts.toml.
struct Protocol {
    /// Throws if there is none.
    static const Protocol& named(const std::string& name);
    /// The one whose split and gallery the run has, or null.
    static const Protocol* of(const Run& run);

    std::string name;
    std::string testWhere;
    std::string trainWhere;
    std::string galleryWhere;
    /// The label, if any, whose values are set against each other: the view.
    std::string across;
    /// Values of the label `condition`, in the order that papers print them.
    std::vector<std::string> conditions;
    /// How many are tested in the whole data set.
    int people = 0;
    std::vector<PublishedScore> published;
};

} // namespace amble
