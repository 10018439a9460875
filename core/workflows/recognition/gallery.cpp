#include "core/workflows/recognition/gallery.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/workflows/recognition/observe.h"

#include <numeric>
#include <ranges>
#include <set>

namespace amble {
namespace {

constexpr std::size_t mostMatches = 5;
constexpr std::size_t mostPeopleToCalibrate = 200;
constexpr std::size_t mostWalksToAdapt = 200;
constexpr std::size_t mostFolds = 5;
constexpr auto fpirSetting = "allowed_fpir";

double allowedFpirOf(Project& project) {
    const std::string stored = project.setting(fpirSetting);
    return stored.empty() ? usualFpir
                          : Settings(toText(project.folder()), {{fpirSetting, parseSetting(stored)}})
                                .number(fpirSetting, usualFpir, leastAllowedFpir, mostAllowedFpir);
}

/// Fitted on some walks of each person who is not `leftOut`.
GalleryAdapter adapterFor(const std::vector<Vectors>& people, const std::function<bool(std::size_t)>& leftOut) {
    const std::size_t each = std::max<std::size_t>(4, mostWalksToAdapt / std::max<std::size_t>(1, people.size()));
    std::vector<Vectors> chosen;
    for (std::size_t i = 0; i < people.size() && chosen.size() * each < mostWalksToAdapt; ++i)
        if (const std::size_t count = std::min(each, people[i].size()); !leftOut(i) && count > 1) {
            Vectors& walks = chosen.emplace_back();
            for (std::size_t k = 0; k < count; ++k)
                walks.push_back(people[i][k * people[i].size() / count]);
        }
    return GalleryAdapter(chosen);
}

/// How each person's walks score against the others, as a stranger's would: under an adapter that has not seen
/// them.
Calibration calibrateOn(const std::vector<Vectors>& people, bool adapt) {
    const std::size_t folds = std::min(mostFolds, people.size());
    std::vector<Vectors> scores(folds);
    parallelFor(folds, coreCount(), [&](std::size_t fold, int) {
        const GalleryAdapter adapter =
            adapterFor(people, [&](std::size_t i) { return !adapt || i % folds == fold; });
        const auto means = people |
                           std::views::transform([&](const Vectors& walks) { return adapter(meanOf(walks)); }) |
                           std::ranges::to<Vectors>();
        for (std::size_t i = fold; i < people.size(); i += folds)
            for (const std::vector<float>& walk : people[i]) {
                const std::vector<float> stranger = adapter(walk);
                std::vector<float>& row = scores[fold].emplace_back();
                for (std::size_t other = 0; other < people.size(); ++other)
                    if (other != i)
                        row.push_back(dot(stranger, means[other]));
            }
    });
    const Vectors rows(std::from_range, scores | std::views::join);
    return adapt ? Calibration::withinWalks(rows, int(people.size()))
                 : Calibration::ofScores(rows | std::views::join | std::ranges::to<std::vector>(),
                                         int(people.size()));
}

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
                Enrolments(project).setEmbedding(walk.track, embedder.run.identity(), embeddings[walk.track]);
        }
    }
    return leftOut;
}

} // namespace

std::string describe(Verdict::Kind kind) {
    return std::array{"too short", "unknown", "named", "uncalibrated", "poor"}[std::size_t(kind)];
}

Gallery::Gallery(Project& project, const Embedder& embedder, Progress& progress)
    : m_allowedFpir(allowedFpirOf(project)) {
    const std::vector<Enrolment> all = Enrolments(project).all();
    m_embeddings = Enrolments(project).embeddings(embedder.run.identity());
    m_leftOut = complete(m_embeddings, all, project, embedder, progress);

    const std::set<std::string> trained(embedder.run.classes.begin(), embedder.run.classes.end());
    std::map<std::string, std::size_t> places;
    std::map<std::size_t, Vectors> unseen;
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
            unseen[place].push_back(embedding);
    }
    const std::vector<Vectors> others(std::from_range, std::move(unseen) | std::views::values);
    const bool adapt = embedder.recipe.classic.adapt;
    m_adapter = adapterFor(others, [&](std::size_t) { return !adapt; });
    m_means.reserve(sums.empty() ? 0 : sums.size() * sums.front().size());
    for (std::vector<float>& sum : sums)
        std::ranges::copy(m_adapter(std::move(sum)), std::back_inserter(m_means));
    m_calibration = embedder.run.calibration.with(calibrateOn(others, adapt));
}

void storeAllowedFpir(Project& project, double share) {
    if (std::isnan(share) || share < leastAllowedFpir || share > mostAllowedFpir)
        throw Error(Fault::Usage, "The share of strangers must lie between {} and {}.", leastAllowedFpir,
                    mostAllowedFpir);
    project.setSetting(fpirSetting, std::format("{}", share));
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
            "fitted on. Enrol more people, or use the run starter.",
            Calibration::leastPeople);
    if (*threshold > 0.95F)
        return phrase(
            "Different people look so alike to this run that hardly anyone will be named. Train on more people, "
            "filmed as these are.");
    return {};
}

Verdict Gallery::judge(const WalkEmbedding& walk) const {
    const std::vector<float> embedding = m_adapter(walk.mean());
    if (embedding.empty())
        return {};
    Verdict verdict{.kind = walk.quality.poor() ? Verdict::Kind::Poor : Verdict::Kind::Unknown,
                    .quality = walk.quality.score,
                    .flaw = walk.quality.flaw};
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
        verdict.moments.emplace_back(walk.frames[i], dot(m_adapter(walk.windows[i]), mean));

    std::vector<float> cohort;
    for (std::size_t place = 0; place < std::min(m_people.size(), mostPeopleToCalibrate); ++place)
        if (place != best.front().second)
            cohort.push_back(
                dot(embedding, std::span(m_means).subspan(place * embedding.size(), embedding.size())));
    verdict.threshold = m_calibration.threshold(m_people.size(), m_allowedFpir, cohort);
    if (walk.quality.poor())
        return verdict;
    if (!verdict.threshold) {
        verdict.kind = Verdict::Kind::Uncalibrated;
        return verdict;
    }
    const float lead = best.front().first - *verdict.threshold;
    verdict.kind = lead >= 0 ? Verdict::Kind::Named : Verdict::Kind::Unknown;
    verdict.confidence = 1 / (1 + std::exp(-1.7F * lead / float(m_calibration.deviation + 1e-6)));
    return verdict;
}

} // namespace amble
