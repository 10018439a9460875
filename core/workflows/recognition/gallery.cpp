#include "core/workflows/recognition/gallery.h"

#include "core/base/error.h"
#include "core/workflows/recognition/observe.h"

#include <numeric>
#include <ranges>
#include <set>

namespace amble {
namespace {

constexpr std::size_t mostMatches = 5;
constexpr std::size_t mostPeopleToCalibrate = 200;

/// Embeds the enrolled walks that `embeddings` lacks, and stores the results where the project can be written.
/// Returns what could not be.
std::vector<LeftOut> complete(std::map<int, std::vector<float>>& embeddings, const std::vector<Enrolment>& all,
                              Project& project, const Embedder& embedder, Progress& progress) {
    std::map<std::string, std::vector<const Enrolment*>> byVideo;
    std::vector<LeftOut> leftOut;
    for (const Enrolment& enrolment : all) {
        if (embeddings.contains(enrolment.id))
            continue;
        if (enrolment.video.hash.empty())
            leftOut.push_back({enrolment.person, enrolment.video.name});
        else
            byVideo[enrolment.video.hash].push_back(&enrolment);
    }
    if (byVideo.empty())
        return leftOut;
    std::vector<ObservedVideo> videos;
    const auto scratch = std::make_shared<QTemporaryDir>();
    for (const auto& [hash, enrolments] : byVideo) {
        videos.push_back({.record = enrolments.back()->video, .scratch = scratch});
        for (const Enrolment* enrolment : enrolments)
            videos.back().walks.push_back({enrolment->id, enrolment->boxes}); // the track's number carries the id
    }
    observe(project, embedder, videos, false, progress);
    const bool writable = project.writable();
    for (const ObservedVideo& video : videos) {
        if (video.problem)
            leftOut.push_back({byVideo.at(video.record.hash).front()->person, video.record.name, video.problem});
        for (const ObservedWalk& walk : video.walks) {
            embeddings[walk.track] = walk.embedding.mean();
            if (writable)
                Enrolments(project).setEmbedding(walk.track, embedder.identity(), embeddings[walk.track]);
        }
    }
    return leftOut;
}

} // namespace

std::string describe(Verdict::Kind kind) {
    return std::array{"too short", "unknown", "named", "uncalibrated"}[std::size_t(kind)];
}

Gallery::Gallery(Project& project, const Embedder& embedder, Progress& progress) {
    const std::vector<Enrolment> all = Enrolments(project).all();
    m_embeddings = Enrolments(project).embeddings(embedder.identity());
    m_leftOut = complete(m_embeddings, all, project, embedder, progress);

    const std::set<std::string> trained(embedder.run.classes.begin(), embedder.run.classes.end());
    std::map<std::string, std::size_t> places;
    std::map<std::string, int> videos;
    std::vector<UnseenWalk> unseen;
    Vectors sums;
    for (const Enrolment& enrolment : all) {
        const std::vector<float>& embedding = m_embeddings[enrolment.id];
        if (embedding.empty())
            continue;
        if (!m_people.empty() && embedding.size() != sums.front().size())
            throw Error(Fault::BadInput, "The gallery of {} is damaged: its embeddings differ in length.",
                        toText(project.folder()));
        const std::size_t place = places.try_emplace(enrolment.person, places.size()).first->second;
        if (place == m_people.size())
            m_people.push_back({enrolment.person});
        sums.resize(m_people.size());
        addTo(sums[place], embedding);
        m_people[place].enrolments.push_back(enrolment.id);
        if (place < mostPeopleToCalibrate && !trained.contains(enrolment.person))
            unseen.push_back({int(place),
                              videos.try_emplace(enrolment.video.hash, int(videos.size())).first->second,
                              embedding});
    }
    m_means.reserve(sums.empty() ? 0 : sums.size() * sums.front().size());
    for (std::vector<float>& sum : sums)
        std::ranges::copy(withLength(std::move(sum)), std::back_inserter(m_means));
    m_calibration = embedder.run.calibration.with(Calibration::of({unseen}));
    m_threshold = m_calibration.threshold(m_people.size());
}

std::string caveatOf(const Gallery& gallery) {
    std::vector<std::string> lines;
    for (const auto& [person, source, error] : gallery.leftOut())
        lines.push_back(error ? phrase("Walks that were enrolled from {} are left out: {}", source, *error)
                              : phrase("{} was enrolled from {} under another run. Enrol them again for this one.",
                                       person, source));
    if (!lines.empty())
        return join(lines, "\n");
    const std::optional<float> threshold = gallery.threshold();
    if (gallery.people().empty())
        return phrase("Nobody is enrolled.");
    if (!threshold)
        return phrase(
            "No names are given until the threshold can be set, which takes {} people whom the run was not "
            "fitted on. Enrol more people, or train the default recipe on that many.",
            Calibration::leastPeople);
    if (*threshold > 0.95F)
        return phrase(
            "Different people look so alike to this run that hardly anyone will be named. Train on more people, "
            "filmed as these are.");
    return {};
}

Verdict Gallery::judge(const WalkEmbedding& walk) const {
    const std::vector<float> embedding = walk.mean();
    if (embedding.empty())
        return {};
    Verdict verdict{Verdict::Kind::Unknown};
    if (m_people.empty())
        return verdict;
    if (embedding.size() * m_people.size() != m_means.size())
        throw Error(Fault::BadInput, "The gallery is damaged: its embeddings are not this run's.");

    const auto best = largestProducts(m_means, embedding, mostMatches);
    for (const auto& [score, place] : best)
        verdict.matches.push_back({m_people[place].name, score,
                                   std::ranges::max(m_people[place].enrolments, {},
                                                    [&](int id) { return dot(embedding, m_embeddings.at(id)); })});

    const auto mean = std::span(m_means).subspan(best.front().second * embedding.size(), embedding.size());
    const std::size_t length = mean.size() / walk.parts;
    for (std::size_t start = 0; start < mean.size(); start += length)
        verdict.parts.push_back(dot(std::span(embedding).subspan(start, length), mean.subspan(start, length)));
    for (std::size_t i = 0; i < walk.windows.size(); ++i)
        verdict.moments.emplace_back(walk.frames[i], dot(walk.windows[i], mean));

    const auto scores = best | std::views::keys;
    verdict.threshold = m_calibration.thresholdFor(std::vector(scores.begin(), scores.end()), m_people.size());
    if (!verdict.threshold) {
        verdict.kind = Verdict::Kind::Uncalibrated;
        return verdict;
    }
    const float lead = best.front().first - *verdict.threshold;
    verdict.kind = lead >= 0 ? Verdict::Kind::Named : Verdict::Kind::Unknown;
    verdict.confidence = 1 / (1 + std::exp(-1.7F * lead / float(m_calibration.spread() + 1e-6)));
    return verdict;
}

} // namespace amble
