#pragma once

#include "core/base/progress.h"
#include "core/learn/data/examples.h"

#include <memory>
#include <span>

namespace amble {

/// A recipe's [matcher] table.
struct MatcherOptions {
    explicit MatcherOptions(Settings& settings);

    double weight; ///< Its share of a walk's scores, beside the network's. Zero turns it off.
    /// "motion" goes by how flow and silhouette vary over the cycle, and not by the outline, which shows the
    /// clothes. "silhouette" goes by the outline and how it varies. "auto" is the second for imported silhouettes,
    /// whose flow tells nothing more.
    std::string cues;
    /// Whether "motion" also reads each half row as a whole, which a slanting view changes less than single pixels.
    bool pooled;
    double strideScaling; ///< 1 scales every walk's width to one length of step, and 0 not at all.
    int variations;       ///< Warped copies of each window, which teach "motion" what a change of view does.
    int mostWalks;        ///< With more training walks, it is not used.
};

/// Windows of body flow, described once so that several matchers can be fitted on them.
class CycleSamples {
public:
    CycleSamples(const SequenceLoader& sequences, std::vector<Window> windows, const MatcherOptions& options,
                 bool imported, std::uint64_t seed, Progress& progress);
    [[nodiscard]] const std::vector<Window>& windows() const { return m_windows; }

    [[nodiscard]] bool bySilhouette() const { return m_bySilhouette; }

private:
    friend class Matcher;
    struct Values;
    std::vector<Window> m_windows;
    double m_strideScaling;
    bool m_bySilhouette;
    bool m_pooled;
    std::shared_ptr<Values> m_values;
};

/// Embeds the gait cycle by a linear map for each strip of the body, which shrinks whatever varies within one
/// person. It learns nothing of who is who, so it serves people whom it has never seen, and it is fitted in closed
/// form. Threads may share one.
class Matcher {
public:
    /// Overlapping strips, each a quarter of the region's height, from the head down. An embedding has a part of
    /// equal length for each.
    static constexpr int parts = 7;

    /// `people` gives the person of each sample, or -1 to leave it out.
    Matcher(const CycleSamples& samples, std::span<const int> people);
    /// From what bytes() gave. Errors call the file `name`.
    Matcher(std::string_view bytes, const std::string& name);
    [[nodiscard]] std::string bytes() const;

    /// A vector of unit length for each window.
    [[nodiscard]] std::vector<std::vector<float>> embed(const Sequence& sequence,
                                                        std::span<const Window> windows) const;
    [[nodiscard]] std::vector<std::vector<float>> embed(const CycleSamples& samples) const;

private:
    struct Maps;
    std::shared_ptr<Maps> m_maps;
};

} // namespace amble
