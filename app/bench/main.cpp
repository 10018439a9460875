#include "app/bench/bench.h"

#include "core/system/files.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QJsonDocument>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace amble {
namespace {

/// `amble bench` passes the video, the one stage, the pattern and the test side. Any may be empty.
QJsonObject measureAll(const QStringList& arguments, const Path& scratch) {
    const Path video = fromQt(arguments.value(1));
    const QString only = arguments.value(2);
    QJsonObject results;
    const auto street = [&](bool handheld = false) {
        const Path rendered = scratch / (handheld ? "handheld.mp4" : "street.mp4");
        if (video.empty() && !exists(rendered))
            bench::renderStreet(rendered, handheld);
        return video.empty() ? rendered : video;
    };
    const auto videos = [&] {
        return ImportOptions{.paths = {street()}, .pattern = arguments.value(3).toStdString()};
    };
    const std::string testWhere = arguments.value(4).toStdString();
    const std::vector<std::pair<const char*, std::function<void()>>> stages{
        {"pipeline", [&] { bench::measurePipeline(videos(), testWhere, scratch, results); }},
        {"window-pipeline", [&] { bench::measurePipelineInWindow(videos(), testWhere, scratch, results); }},
        {"identifying", [&] { bench::measureIdentifying(street(true), scratch, results); }},
        {"live", [&] { bench::measureLive(street(true), scratch, results); }},
        {"window-live", [&] { bench::measureLiveInWindow(street(true), scratch, results); }},
        {"network", [&] { bench::measureNetwork(results); }},
        {"embedding", [&] { bench::measureEmbedding(results); }},
        {"seeking", [&] { bench::measureSeeking(street(), results); }},
        {"annotating", [&] { bench::measureAnnotating(street(), scratch, results); }},
        {"training", [&] { bench::measureTraining(scratch, results); }},
        {"opening", [&] { bench::measureLargeProject(scratch, results); }},
        {"search", [&] { bench::measureSearch(results); }},
        {"starting", [&] { bench::measureStart(results); }},
        {"flow", [&] { bench::measureFlowError(results); }}};
    for (const auto& [name, stage] : stages) {
        if (!only.isEmpty() && only != name)
            continue;
        std::cerr << "Measuring: " << name << '\n';
        stage();
    }
#ifdef __linux__
    if (rusage usage{}; getrusage(RUSAGE_SELF, &usage) == 0)
        results["peak_memory_mb"] = double(usage.ru_maxrss) / 1000;
#endif
    return results;
}

} // namespace
} // namespace amble

int main(int argc, char** argv) {
    using namespace amble;
    const QApplication application(argc, argv);
    const QTemporaryDir scratch;
    // The user's layout and recent projects stay as they are.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.path());
    try {
        qInstallMessageHandler(
            [](QtMsgType, const QMessageLogContext&, const QString&) {}); // about having no display
        setUpApplication();
        std::cout
            << QJsonDocument(measureAll(QApplication::arguments(), fromQt(scratch.path()))).toJson().toStdString();
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
