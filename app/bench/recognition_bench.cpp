#include "app/bench/bench.h"
#include "core/media/video_writer.h"
#include "core/synthetic/stage.h"
#include "core/vision/imaging/crop.h"
#include "core/workflows/library/import.h"
#include "core/workflows/recognition/recognise.h"
#include "core/workflows/recognition/watch.h"

#include <numbers>
#include <ranges>

namespace amble::bench {
namespace {

constexpr std::uint64_t walkers = 4;

} // namespace

Path enrolWalkers(const Path& scratch) {
    const Path folder = scratch / "enrolled";
    if (Project::existsIn(folder))
        return folder;
    Project project(folder, Project::Mode::OpenOrCreate);
    Progress progress;
    for (std::uint64_t i = 0; i < walkers; ++i)
        for (const bool leftward : {false, true}) {
            const Stage stage({640, 360}, 30, 2,
                              {{.walker = Walker::random(i), .outfit = i, .leftward = leftward}});
            const Path video = scratch / std::format("walker{}-{}.mp4", i, leftward);
            writeVideo(video, stage.frames(), stage.fps(), [&](int frame) { return stage.render(frame).picture; });
            runEnrol(project, {.sources = {.paths = {video}}}, std::to_string(i), {}, progress);
        }
    return folder;
}

void renderStreet(const Path& file, bool handheld) {
    std::vector<Pass> passes;
    for (std::uint64_t i = 0; i < walkers; ++i)
        passes.push_back(
            {Walker::random(i), i, double(i) - 1, i % 2 == 1, 0.25F + 0.04F * float(i), 0.6F + 0.11F * float(i)});
    const cv::Size size(1920, 1080);
    const Stage stage(size, 30, 1, passes);
    writeVideo(file, 300, stage.fps(), [&](int frame) {
        const double turn = 2 * std::numbers::pi * frame / stage.fps();
        const auto sway = [&](double phase) {
            return float(30 * std::sin(0.3 * turn + phase) + 5 * std::sin(3.1 * turn + phase));
        };
        const cv::Mat picture = stage.render(frame).picture;
        return handheld ? crop(picture, {sway(0), sway(2), float(size.width), float(size.height)}, size) : picture;
    });
}

void measureIdentifying(const Path& videos, const Path& scratch, QJsonObject& results) {
    const Path folder = enrolWalkers(scratch);
    const Stopwatch clock;
    Project project(folder);
    Progress progress;
    results["identify_walks"] =
        qint64(runIdentify(project, {.sources = {.paths = {videos}}}, progress).walks.size());
    results["identify_seconds"] = clock.seconds();
}

void measureLive(const Path& video, const Path& scratch, QJsonObject& results) {
    Project project(enrolWalkers(scratch));
    Progress progress;
    const auto embedder = std::make_shared<const Embedder>(Run::starter());
    std::map<int, double> appeared;
    std::map<int, double> matchedAfter;
    std::map<int, double> namedAfter;
    double worstLag = 0;
    runWatch(project, embedder, {std::make_shared<const Gallery>(project, *embedder, progress)},
             {.source = toText(video)}, progress, [&](const WatchView& view, WatchControl&) {
                 for (const Watched& person : view.people) {
                     const double since = appeared.try_emplace(person.number, view.frame.time).first->second;
                     if (!person.verdict.matches.empty())
                         matchedAfter.try_emplace(person.number, view.frame.time + view.lag - since);
                     if (person.verdict.kind == Verdict::Kind::Named)
                         namedAfter.try_emplace(person.number, view.frame.time + view.lag - since);
                 }
                 worstLag = std::max(worstLag, view.lag);
                 results["live_frames_dropped"] = qint64(view.source.dropped);
             });
    results["live_worst_lag_seconds"] = worstLag;
    results["live_tracks"] = qint64(appeared.size());
    for (const auto& [what, seconds] : {std::pair("matched", matchedAfter), std::pair("named", namedAfter)}) {
        results[QString("live_tracks_%1").arg(what)] = qint64(seconds.size());
        if (!seconds.empty())
            results[QString("live_%1_after_worst_seconds").arg(what)] =
                std::ranges::max(std::views::values(seconds));
    }
}

} // namespace amble::bench
