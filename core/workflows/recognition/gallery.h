#pragma once

#include "core/classic/gallery_adapter.h"
#include "core/project/enrolments.h"
#include "core/workflows/recognition/embedder.h"

namespace amble {

/// An enrolled person who is proposed for a walk.
struct Candidate {
    std::string person;
    float score = 0;   ///< The cosine between the walk's embedding and the mean of the person's.
    int enrolment = 0; ///< Their walk that is most like it.
};

struct Verdict {
    enum class Kind : std::uint8_t { TooShort, Unknown, Named, Uncalibrated, Poor };
    Kind kind = Kind::TooShort;
    std::vector<Candidate> matches; ///< Best first. Under `Named`, the first is the answer.
    std::optional<float> threshold; ///< The score that this walk needs for a name.
    float quality = 0;
    WalkQuality::Flaw flaw = WalkQuality::Flaw::None;
    /// From 0 to 1, and a half at the threshold. It orders results, and is no probability.
    float confidence = 0;
    /// What each strip of the body, from the head down, adds to the best match's score.
    std::vector<float> parts;
    /// That match's score for each window, with the window's middle frame.
    std::vector<std::pair<int, float>> moments;
};
/// "too short", "unknown", "named", "uncalibrated" or "poor".
std::string describe(Verdict::Kind kind);

/// Enrolled walks that a run cannot embed.
struct LeftOut {
    std::string person;
    std::string source;
    /// Why the video cannot be read. There is none for a camera or stream, which never can be again.
    std::optional<std::string> error;
};

/// The enrolled people as one run sees them. It does not change; make another after enrolling.
class Gallery {
public:
    /// Walks that were enrolled under another run are embedded now, from their videos. Those that cannot be are
    /// left out, and leftOut() lists them.
    Gallery(Project& project, const Embedder& embedder, Progress& progress);

    struct Person {
        std::string name;
        std::vector<int> enrolments;
    };
    [[nodiscard]] const std::vector<Person>& people() const { return m_people; }
    [[nodiscard]] const Calibration& calibration() const { return m_calibration; }
    [[nodiscard]] std::optional<float> threshold() const {
        return m_calibration.threshold(m_people.size(), m_allowedFpir);
    }
    [[nodiscard]] double allowedFpir() const { return m_allowedFpir; }
    [[nodiscard]] const std::vector<LeftOut>& leftOut() const { return m_leftOut; }

    [[nodiscard]] Verdict judge(const WalkEmbedding& walk) const;

private:
    std::vector<Person> m_people;
    std::vector<float> m_means;                     ///< For each of them, end to end.
    std::map<int, std::vector<float>> m_embeddings; ///< As they are stored.
    Calibration m_calibration;
    double m_allowedFpir;
    GalleryAdapter m_adapter;
    std::vector<LeftOut> m_leftOut;
};

constexpr double leastAllowedFpir = 0.001;
constexpr double mostAllowedFpir = 0.5;
/// Sets the share of strangers that the project's galleries may name.
void storeAllowedFpir(Project& project, double share);

/// Why the gallery gives no names, or names fewer than it could, in words. It is empty if all is well.
std::string caveatOf(const Gallery& gallery);

} // namespace amble
