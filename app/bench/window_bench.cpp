#include "app/bench/bench.h"
#include "core/base/error.h"
#include "core/base/statistics.h"
#include "core/project/edits.h"
#include "core/system/files.h"
#include "core/workflows/training/demo.h"
#include "ui/annotate/annotate_page.h"
#include "ui/annotate/region_inspector.h"
#include "ui/annotate/viewer.h"
#include "ui/dataset/walk_browser.h"
#include "ui/identify/identify_page.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QDialog>

namespace amble::bench {
namespace {

/// What the window last reported as failed. No exception may pass through Qt's event loop, so it waits here.
QString& failure() {
    static QString message;
    return message;
}

/// Runs the event loop until `done`, and returns the longest that it went without a turn, in milliseconds.
double runUntil(const std::function<bool()>& done) {
    const Stopwatch total;
    Stopwatch sinceTurn;
    double longest = 0;
    QTimer heartbeat;
    heartbeat.setTimerType(Qt::PreciseTimer);
    heartbeat.callOnTimeout([&] { longest = std::max(longest, 1000 * std::exchange(sinceTurn, {}).seconds()); });
    heartbeat.start(5);
    while (!done()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (!failure().isEmpty())
            throw Error(Fault::BadInput, "{}", failure().toStdString());
        if (total.seconds() > 3600)
            throw Error(Fault::Missing, "The window did not answer.");
    }
    return longest;
}

void idle(double seconds) {
    runUntil([seconds, clock = Stopwatch()] { return clock.seconds() > seconds; });
}

Document& openIn(MainWindow& window, const Path& folder, const QString& workspace) {
    window.resize(1366, 720);
    window.show();
    if (!window.openProject(toQt(folder), Project::Mode::OpenOrCreate))
        throw Error(Fault::Storage, "Cannot open {}.", toText(folder));
    window.workbench()->showWorkspace(workspace);
    Document& document = window.workbench()->document();
    QObject::connect(&document, &Document::failed, [](const QString& message) { failure() = message; });
    return document;
}

/// From asking for a frame to having painted it, at the pace of a held key.
void measureSteps(Player& player, const std::vector<int>& painted, QJsonObject& results) {
    const auto reach = [&] { runUntil([&] { return !painted.empty() && painted.back() == player.frame(); }); };
    for (const int direction : {1, -1}) {
        player.seek(player.video().frames / 2 + (direction < 0 ? player.video().frames / 3 : 0));
        reach();
        std::vector<double> times;
        for (int i = 0; i < std::min(120, player.video().frames / 3); ++i) {
            idle(0.03);
            const Stopwatch clock;
            player.step(direction);
            reach();
            times.push_back(1000 * clock.seconds());
        }
        results[direction > 0 ? "step_forward_median_ms" : "step_back_median_ms"] = median(times);
        results[direction > 0 ? "step_forward_worst_ms" : "step_back_worst_ms"] = std::ranges::max(times);
    }
}

void measureEdit(MainWindow& window, Player& player, QJsonObject& results) {
    if (player.annotation().walks.empty())
        return;
    const Walk walk = player.annotation().walks.begin()->second;
    const int frame = walk.frames.first + walk.frames.count() / 2;
    const auto* clip = window.findChild<Filmstrip*>("filmstrip");
    player.open(player.video().id, frame, walk.track);
    runUntil([&] { return !clip->strip().cells.empty(); });
    idle(0.5);
    const void* before = clip->strip().cells.data();
    const Stopwatch clock;
    player.edit({}, [&](Annotation& annotation) {
        Box box = annotation.tracks.at(walk.track).at(frame).box;
        box.x += 3;
        edits::setKeyframe(annotation, walk.track, frame, box);
    });
    runUntil([&] { return !clip->strip().cells.empty() && clip->strip().cells.data() != before; });
    results["regions_after_edit_ms"] = 1000 * clock.seconds();
}

} // namespace

void measureAnnotating(const Path& video, const Path& scratch, QJsonObject& results) {
    MainWindow window;
    Document& document = openIn(window, scratch / "street", "annotate");
    Player& player = window.findChild<AnnotatePage*>()->player();
    std::vector<int> painted;
    QObject listener;
    QObject::connect(window.findChild<Viewer*>(), &Viewer::painted, &listener,
                     [&](int frame) { painted.push_back(frame); });
    Progress progress;
    document.startImport(planImport({.paths = {video}}, progress));
    runUntil([&] { return !painted.empty(); });

    const Stopwatch extraction;
    document.startExtraction({});
    results["longest_stall_extracting_ms"] = runUntil([&] { return !document.jobs().busy(); });
    results["extraction_frames_per_second"] = player.video().frames / extraction.seconds();
    idle(1);

    painted.clear();
    player.setPlaying(true);
    const Stopwatch playback;
    runUntil([&] { return !player.playing() || playback.seconds() > 10; });
    player.setPlaying(false);
    const auto shown = double(std::set(painted.begin(), painted.end()).size());
    results["playback_frames_per_second"] = shown / playback.seconds();
    results["playback_share_of_frames_shown"] = shown / (painted.back() + 1);
    measureSteps(player, painted, results);
    measureEdit(window, player, results);
}

void measureLiveInWindow(const Path& video, const Path& scratch, QJsonObject& results) {
    MainWindow window;
    openIn(window, enrolWalkers(scratch), "identify");
    auto* page = window.findChild<IdentifyPage*>();
    page->watch(toQt(video));
    if (auto* offer = page->findChild<QDialog*>()) // to download missing models, which nobody could answer
        offer->reject();
    results["window_live_longest_stall_ms"] = runUntil([&] { return page->view().source.ended; });
    results["window_live_frames_dropped"] = qint64(page->view().source.dropped);
}

void measurePipelineInWindow(const ImportOptions& videos, const std::string& testWhere, const Path& scratch,
                             QJsonObject& results) {
    Progress progress;
    MainWindow window;
    const Stopwatch clock;
    Document& document = openIn(window, scratch / "window-pipeline", "dataset");
    document.startImport(planImport(videos, progress));
    document.startExtraction({});
    double stall = runUntil([&] { return !document.jobs().busy(); });
    results["window_pipeline_extracted_seconds"] = clock.seconds();
    if (!testWhere.empty()) {
        window.workbench()->showWorkspace("train");
        document.startTraining({.split = {.testWhere = testWhere}});
        stall = std::max(stall, runUntil([&] { return !document.trainings().busy(); }));
        results["window_pipeline_trained_seconds"] = clock.seconds();
    }
    results["window_pipeline_longest_stall_ms"] = stall;
}

void measureTraining(const Path& scratch, QJsonObject& results) {
    Progress progress;
    renderDemoVideos(scratch / "videos", {.people = 4}, progress);
    MainWindow window;
    Document& document = openIn(window, scratch / "walkers", "train");
    document.startImport(planImport({.paths = {scratch / "videos"}, .pattern = "{person}_*"}, progress));
    document.startExtraction({.settings = {{"detector", "motion"}}});
    runUntil([&] { return !document.jobs().busy(); });
    document.startTraining({});
    document.startTraining({.recipe = "wrn-ex3d-v3", .settings = {{"training.batch", 32}}, .mostSteps = 8});
    results["longest_stall_training_ms"] = runUntil([&] { return !document.trainings().busy(); });
    for (const Run& run : Run::all(document.project()))
        results[QString::fromStdString("samples_per_second_" + run.recipe)] = run.samplesPerSecond;
}

void measureLargeProject(const Path& scratch, QJsonObject& results) {
    // As large data sets come: one walk to a video, with three labels.
    constexpr int walks = 100'000;
    Project project(scratch / "large", Project::Mode::OpenOrCreate);
    project.atomically([&] {
        for (int i = 0; i < walks; ++i) {
            const std::string name = std::format("{:05}/{:02}/{:03}", i / 20, i % 2, i / 2 % 10 * 15);
            Annotation annotation{
                {{"person", name.substr(0, 5)}, {"sequence", name.substr(6, 2)}, {"view", name.substr(9)}}};
            annotation.add(
                Walk{annotation.add(Track{.boxes = std::vector(30, TrackBox{{0, 0, 10, 30}})}), {0, 29}});
            const int video = project.store({.name = name,
                                             .hash = std::format("{:032}", i),
                                             .relativePath = "../silhouettes/" + name,
                                             .absolutePath = toText(scratch / "silhouettes" / name),
                                             .frames = 30,
                                             .fps = 25});
            project.apply({Change::between(video, {}, annotation)});
        }
    });
    MainWindow window;
    const Stopwatch opening;
    openIn(window, scratch / "large", "dataset");
    QApplication::processEvents();
    window.repaint();
    results["open_100000_walks_ms"] = 1000 * opening.seconds();
    const Stopwatch filtering;
    window.findChild<WalkBrowser*>()->setFilter("view=090 & sequence=01");
    window.repaint();
    results["filter_100000_walks_ms"] = 1000 * filtering.seconds();
}

} // namespace amble::bench
