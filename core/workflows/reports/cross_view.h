#pragma once

#include "core/project/table.h"
#include "core/workflows/reports/protocol.h"

namespace amble {

/// Rank-1 as gait papers give it: each probe is matched to the gallery of one view at a time, and its own view is
/// left out.
struct CrossViewScores {
    struct Condition {
        std::string name; ///< Empty where the probes have no such label.
        /// For each probe view, the mean over the other gallery views; not a number where there are no probes.
        std::vector<double> byView;
        double mean = 0;
    };

    const Protocol* protocol = nullptr;
    std::vector<std::string> views;
    std::vector<Condition> conditions;
    int people = 0; ///< Who were tested.

    /// Others' figures, where this is the whole of the protocol's test.
    [[nodiscard]] std::vector<PublishedScore> published() const;
    /// As "nm 0.951 / bg 0.872 / cl 0.704".
    [[nodiscard]] std::string headline() const;
    /// The table that papers print, in per cent: by condition and probe view, with published means below each row.
    [[nodiscard]] std::vector<Row> table(const std::string& runName) const;
};

/// One probe's results.
struct CrossViewProbe {
    std::string condition;
    std::string view;
    int person = 0;
    /// For each of the gallery's views, whether the nearest walk in it is the right person's.
    std::vector<bool> right;
};

/// None if no probe has a gallery of another view.
std::optional<CrossViewScores> scoreCrossView(const Protocol& protocol, const std::vector<CrossViewProbe>& probes,
                                              const std::vector<std::string>& galleryViews);

} // namespace amble
