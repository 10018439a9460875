#include "core/workflows/curation/review.h"

#include "core/base/parallel.h"
#include "core/base/phrase.h"
#include "core/vision/regions/walk_quality.h"
#include "core/vision/regions/walk_signals.h"
#include "core/workflows/curation/identity_switches.h"
#include "core/workflows/extraction/duplicates.h"
#include "core/workflows/library/open_video.h"
#include "core/workflows/training/train.h"
#include "core/workflows/training/walk_sequences.h"

#include <cmath>
#include <format>
#include <set>

namespace amble {
namespace {

constexpr double shortSeconds = 1.2; // about one gait cycle

struct Subject {
    WalkId id;
    const Walk& walk;
    const Track& track;
    double fps;
};

void checkScores(const Subject& subject, std::vector<Finding>& findings) {
    const FrameRange frames = subject.walk.frames;
    float sum = 0;
    int count = 0;
    int weakest = frames.first;
    float least = HUGE_VALF;
    for (int frame = frames.first; frame <= frames.last; ++frame)
        if (const TrackBox& box = subject.track.at(frame); box.origin != Origin::Carried) {
            sum += box.score;
            ++count;
            weakest = box.score < least ? frame : weakest;
            least = std::min(least, box.score);
        }
    if (const float mean = sum / float(count); count > 0 && mean < 0.6F)
        findings.push_back({subject.id, Doubt::Weak, 0.9F - mean, weakest, phrase("Mean score {:.2f}", mean)});
    if (const double seconds = frames.count() / subject.fps; seconds < shortSeconds)
        findings.push_back(
            {subject.id, Doubt::Short, float(0.7 - seconds / 3), frames.first, phrase("Lasts {:.1f} s", seconds)});
}

/// A sudden change of pace or size, in body heights.
void checkJumps(const Subject& subject, std::vector<Finding>& findings) {
    float worst = 0;
    int where = 0;
    for (int frame = subject.walk.frames.first + 1; frame < subject.walk.frames.last; ++frame) {
        const Box& a = subject.track.at(frame - 1).box;
        const Box& b = subject.track.at(frame).box;
        const Box& c = subject.track.at(frame + 1).box;
        const float jump =
            std::hypot(a.centreX() - 2 * b.centreX() + c.centreX(), a.centreY() - 2 * b.centreY() + c.centreY(),
                       a.height - 2 * b.height + c.height) /
            b.height;
        where = jump > worst ? frame : where;
        worst = std::max(worst, jump);
    }
    if (worst > 0.15F)
        findings.push_back({subject.id, Doubt::Jump, std::min(0.85F, 0.4F + worst), where,
                            phrase("By {:.0f}% of the body's height", 100 * worst)});
}

void checkNeighbour(const Subject& subject, int otherNumber, const Track& other, std::vector<Finding>& findings) {
    const FrameRange shared = subject.walk.frames.within(other.frames());
    int close = 0;
    for (int frame = shared.first; frame <= shared.last; ++frame) {
        // A second box on one person often holds only a part of them.
        const Box& box = subject.track.at(frame).box;
        close += intersection(box, other.at(frame).box).area() > 0.65F * box.area() ? 1 : 0;
    }
    if (10 * close > 6 * subject.walk.frames.count())
        findings.push_back({subject.id, Doubt::Duplicate, 0.9F, shared.first + shared.count() / 2,
                            phrase("Lies on track {}", otherNumber)});
}

/// From the regions that training reads. A project of more walks is a data set, whose makers have checked it.
std::vector<Finding> findPoorWalks(Project& project, const Snapshot& snapshot, Progress& progress) {
    constexpr std::size_t mostWalks = 5000;
    if (snapshot.walks.size() > mostWalks)
        return {};
    const Recipe recipe = recipeFor(project, {});
    const int maskChannel = recipe.input().maskChannel;
    const WalkSequences sequences(project, snapshot, recipe, progress);
    std::vector<Finding> findings(snapshot.walks.size());
    parallelFor(findings.size(), coreCount(), [&](std::size_t i, int) {
        progress.check();
        const SnapshotWalk& walk = snapshot.walks[i];
        if (sequences.steps(int(i)) < regionRate)
            return; // it is short, or cannot be read
        const auto quality = WalkQuality::of(sequences.regions(int(i)), maskChannel, walk.boxes,
                                             pictureSizeOf(snapshot.videos.at(walk.id.video)));
        if (quality.poor())
            findings[i] = {walk.id, Doubt::Poor, 0.6F - quality.score / 2, quality.worstFrame,
                           phrase("Quality {:.2f}: {}", quality.score, describe(quality.flaw))};
    });
    std::erase_if(findings, [](const Finding& finding) { return finding.doubt != Doubt::Poor; });
    return findings;
}

} // namespace

std::vector<Finding> reviewVideo(const VideoRecord& video, const Annotation& annotation) {
    std::vector<Finding> findings;
    for (const auto& [number, walk] : annotation.walks) {
        if (walk.excluded || walk.reviewed)
            continue;
        const Subject subject{{video.id, number}, walk, annotation.tracks.at(walk.track), video.fps};
        if (!walk.conflict.empty())
            findings.push_back({subject.id, Doubt::Conflict, 1, walk.frames.first, walk.conflict});
        checkScores(subject, findings);
        checkJumps(subject, findings);
        for (const auto& [otherNumber, other] : annotation.tracks)
            if (otherNumber != walk.track && !other.deleted)
                checkNeighbour(subject, otherNumber, other, findings);
    }

    return findings;
}

std::vector<Finding> reviewProject(Project& project, Progress& progress) {

    std::vector<Finding> findings;
    for (const VideoRecord& video : project.videos()) {
        progress.check();
        const Annotation annotation = project.annotation(video.id);
        findings.append_range(reviewVideo(video, annotation));
        // The search for poor walks notes a video that cannot be read.
        tryOnVideo(video.name,
                   [&] { findings.append_range(findIdentitySwitches(project, video, annotation, progress)); });
    }
    const Snapshot snapshot = Snapshot::of(project);
    const Catalogue catalogue = project.catalogue();
    for (const Finding& poor : findPoorWalks(project, snapshot, progress))
        if (catalogue.contains(poor.walk) && !catalogue.walk(poor.walk).reviewed)
            findings.push_back(poor);
    std::set<WalkId> reported;
    for (const auto& [copy, original] : findDuplicates(project, snapshot, progress))
        if (const SnapshotWalk& walk = snapshot.walks[copy];
            catalogue.contains(walk.id) && !catalogue.walk(walk.id).reviewed && reported.insert(walk.id).second)
            findings.push_back({walk.id, Doubt::Duplicate, 0.95F, walk.frames.first,
                                phrase("Shows the same pictures as {}",
                                       snapshot.videos.at(snapshot.walks[original].id.video).name)});
    return worstFirst(std::move(findings));
}

std::vector<Finding> worstFirst(std::vector<Finding> findings, const std::vector<Finding>& more) {
    findings.insert(findings.end(), more.begin(), more.end());
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return findings;
}

std::string describe(Doubt doubt) {
    return std::array{
        "conflict", "duplicate", "swap", "jump", "weak", "short", "label", "poor"}[std::size_t(doubt)];
}

} // namespace amble
